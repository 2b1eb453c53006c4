import type { StatusKind } from "@amulets/content";
import type { Action, Question } from "@amulets/engine";
import type { Arena } from "./arena.js";
import { type Bouts, type Card, plainEdge } from "./bouts.js";
import type { Counting } from "./counting.js";
import { bared, type Figure, figureOf, withStat, wornBy } from "./figure.js";
import type { GearTrials, KnownItem } from "./gear.js";
import { Memo } from "./memo.js";

const CARD: Card = { bouts: 10, trials: 6 };
const TRIALS: number = 3;
const POINTS_TRIED: number = 5;
const ALL_THROUGH: number = 100;
/** The edge granted to what is plainly meant as a gain, though no trial shows it: a charge, a point on the panel. */
const SLIGHT: number = 0.005;

/** What an action leaves a hero with. */
export interface Gain {
  /** For good. */
  readonly edge: number;
  /** The statuses that it ends. */
  readonly cures: readonly StatusKind[];
  /** The slot that it is best to choose, if the game asks for one. */
  readonly choice?: number | undefined;
}

/** What stats and statuses are worth, and so what an action does for a hero as it now is. */
export class GainTrials {
  readonly #stats: Memo<string, number> = new Memo();
  readonly #statuses: Memo<StatusKind, number> = new Memo();
  #asIs: number[] | undefined;

  constructor(
    private readonly arena: Arena,
    private readonly counting: Counting,
    private readonly bouts: Bouts,
    private readonly gear: GearTrials,
  ) {}

  /** The edge that one point gives. */
  stat(id: string): number {
    return this.#stats.of(id, () => {
      const { arena } = this;
      const edge =
        this.counting.stat(id) || this.#edgeOf(withStat(arena.newcomer, id, POINTS_TRIED)) / POINTS_TRIED;
      const stat = arena.behavior.stats.get(id)!;
      return edge || (stat.shown || id === "sight" ? SLIGHT : 0);
    });
  }

  /** The edge that it gives while it lasts. */
  status(kind: StatusKind): number {
    return this.#statuses.of(kind, () => {
      const { newcomer } = this.arena;
      return this.#edgeOf({ ...newcomer, statuses: [{ kind, turns: ALL_THROUGH }] });
    });
  }

  /** Plays an action alone in the arena, with each answer in turn if it asks for an item. */
  of(hero: Figure, action: Action | undefined, question?: Question): Gain {
    const { arena } = this;
    const world = arena.pose(bared(hero, arena.behavior), { question });
    const before = figureOf(world.hero);
    if (action !== undefined) world.act(action);
    const asks = world.question?.type === "choose_item";
    const choices = asks ? [...world.hero.pack, ...world.hero.worn].map((_, slot) => slot) : [undefined];
    const endsOf = (choice: number | undefined): Figure[] =>
      Array.from({ length: TRIALS }, (_, trial) => {
        world.rewind(trial);
        if (action !== undefined) world.act(action);
        if (choice !== undefined) world.act({ type: "choose", slot: choice });
        return figureOf(world.hero);
      });
    // Valuing may need the arena, so it waits until all has been played.
    const gains = choices.map(endsOf).map((ends, index) => ({
      edge: ends.reduce((sum, after) => sum + this.#between(before, after), 0) / TRIALS,
      cures: curesBetween(before, ends[0]!),
      choice: choices[index],
    }));
    return gains.reduce(
      (best, gain) => (gain.edge > best.edge ? gain : best),
      gains[0] ?? { edge: 0, cures: [] },
    );
  }

  #between(before: Figure, after: Figure): number {
    const [armor, later] = [before.equipment.armor, after.equipment.armor];
    const isArmorsDoing = armor?.bonus !== later?.bonus || armor?.cursed !== later?.cursed;
    const stats = this.counting.gain(before, after, (id) =>
      id === "defense" && isArmorsDoing ? 0 : this.stat(id),
    );
    const [was, is] = [wornBy(before), wornBy(after)];
    let gear = 0;
    for (const [index, item] of is.entries()) {
      const old = was[index];
      if (old?.kind !== item.kind) continue;
      gear += this.gear.counted(item as KnownItem) - this.gear.counted(old as KnownItem);
      gear += SLIGHT * (item.bonus - old!.bonus + (item.traits?.length ?? 0) - (old!.traits?.length ?? 0));
    }
    return stats + gear + SLIGHT * Math.max(0, stockOf(after) - stockOf(before));
  }

  #edgeOf(hero: Figure): number {
    this.#asIs ??= this.bouts.costs(this.arena.newcomer, CARD);
    return plainEdge(this.#asIs, this.bouts.costs(hero, CARD));
  }
}

/** Those that wouldn't have run out anyway. */
function curesBetween(before: Figure, after: Figure): StatusKind[] {
  return before.statuses
    .filter(
      ({ kind, turns }) => (turns > 2 || kind.timeless) && !after.statuses.some((left) => left.kind === kind),
    )
    .map(({ kind }) => kind);
}

function stockOf({ pack }: Figure): number {
  return pack.reduce((sum, { charges, bonus }) => sum + (charges === undefined ? 0 : charges + bonus), 0);
}
