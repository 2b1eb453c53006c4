import {
  type Behavior,
  familyOf,
  type ItemKind,
  type MonsterKind,
  slotOf,
  wornBundleOf,
  wornTraitsOf,
} from "@amulets/content";
import type { ItemView } from "@amulets/engine";
import type { Arena } from "./arena.js";
import { type Bouts, type Card, plainEdge } from "./bouts.js";
import { type Counting, logOf } from "./counting.js";
import { type Figure, figureOf, specimenOf, withWorn, wornBy } from "./figure.js";
import { idle, quietOf } from "./idling.js";
import { Memo } from "./memo.js";
import { type Need, turnsLeft } from "./needs.js";
import { Study } from "./studies.js";
import type { TemperTrials } from "./tempers.js";

const CARD: Card = { bouts: 16, trials: 4, isAllOut: true };
const IDLE_TURNS: number = 200;
/** Enough health that a wound takes all of an idle stretch to heal. */
const DEEP_WOUND: number = 200;
// What each thing that isn't a fight is worth, as an edge.
const ALWAYS_UNHEARD: number = 0.25;
const HEALING_DOUBLED: number = 0.07;
const SWEPT_AWAY: number = 0.4;
/** Less than this is a point of health more or less in a whole stretch, by chance. */
const A_BREATH: number = 0.015;
/** For gear whose good is too small or too rare to show. */
const ON_TRUST: number = 0.03;
const NOISE: number = 0.02;
const POINT_OF_A_SHOT: number = 0.02;
const PLAIN_KEYS: readonly string[] = "type id name family damage defense range blow found".split(" ");

export interface GearWorth {
  /** Over an empty slot. At 0.1, fights cost a tenth less. */
  readonly edge: number;
  /** How much faster it runs the hero's needs down: at 1, twice as fast. */
  readonly upkeep: number;
  /** The part of the edge that is in leaving sleepers asleep. */
  readonly quiet: number;
  /** The monsters whose lasting harm it stops. That counts only where they live, so it is no part of the edge. */
  readonly foils: readonly MonsterKind[];
}

/** The same, with each monster as its id. */
type Tricks = Omit<GearWorth, "foils"> & { readonly foils: readonly string[] };

const NOTHING: Tricks = { edge: 0, upkeep: 0, quiet: 0, foils: [] };

interface Trial extends Omit<GearWorth, "quiet"> {
  readonly costs: readonly number[];
}

export type KnownItem = ItemView & { readonly kind: ItemKind };

/** What it is worth to wear something of which all is known. */
export class GearTrials {
  readonly #worths: Memo<string, GearWorth> = new Memo();
  readonly #tricks: Study<Tricks>;
  readonly #twins: Memo<string, Trial> = new Memo();
  readonly #twinsQuiet: Memo<string, number> = new Memo();
  readonly #counted: Memo<string, number> = new Memo();
  readonly #bare: Memo<string | undefined, { figure: Figure; prowess: number }> = new Memo();

  constructor(
    private readonly arena: Arena,
    private readonly counting: Counting,
    private readonly bouts: Bouts,
    private readonly tempers: TemperTrials,
    private readonly needs: readonly Need[],
  ) {
    this.#tricks = new Study(arena, "worn");
  }

  worthOf(item: KnownItem): GearWorth {
    return this.#worths.of(keyOf(item), () => {
      // A plus is mostly in the blows, and trying each would be dear.
      const tricks = this.#tricksOf({
        ...item,
        bonus: item.type === "gear" ? Math.sign(item.bonus) : 0,
        hitPlus: 0,
      });
      const foils = tricks.foils.flatMap((id) => this.arena.data.monsters.filter((kind) => kind.id === id));
      return { ...tricks, foils, edge: this.counted(item) + tricks.edge };
    });
  }

  /** Beside a twin with the same numbers and nothing else, only its tricks can make a difference. */
  #tricksOf(given: KnownItem): Tricks {
    const item = { ...given, cursed: false };
    return this.#tricks.of(keyOf(item), () => {
      const { kind, bonus, traits } = item;
      const bears = wornBundleOf(kind, bonus) !== undefined || wornTraitsOf(kind, traits).length > 0;
      const hasPattern = kind.type === "weapon" && (kind.pattern ?? kind.reach) !== undefined;
      if (!bears && !hasPattern && !(kind.type === "armor" && kind.noisy)) return NOTHING;
      const twin = plainTwinOf(item);
      // Gear has no numbers of its own, so all of one slot have the same twin.
      const twinKey = kind.type === "gear" ? `${slotOf(kind, this.arena.behavior)}` : keyOf(twin);
      const [plain, dressed] = [this.#wearing(twin), this.#wearing(item)];
      const usualQuiet = this.#twinsQuiet.of(twinKey, () => quietOf(this.arena, plain));
      const quiet = (quietOf(this.arena, dressed) - usualQuiet) * ALWAYS_UNHEARD;
      if (!bears && !hasPattern) return { ...NOTHING, edge: quiet, quiet };
      const expected = this.counted(item) - this.counted(twin);
      const without = this.#twins.of(twinKey, () => this.#trialOf(plain));
      const withIt = this.#trialOf(dressed);
      const inFights = plainEdge(without.costs, withIt.costs, expected);
      const atRest = Math.abs(withIt.edge - without.edge) < A_BREATH ? 0 : withIt.edge - without.edge;
      const foils = withIt.foils.filter((monster) => !without.foils.includes(monster)).map(({ id }) => id);
      const shown = inFights + quiet + atRest;
      const isUnproven =
        kind.type === "gear" && expected === 0 && inFights === 0 && atRest === 0 && quiet > -NOISE;
      const edge = isUnproven && foils.length === 0 && isMeantWell(kind) ? Math.max(shown, ON_TRUST) : shown;
      return { edge, upkeep: withIt.upkeep - without.upkeep, quiet, foils };
    });
  }

  #trialOf(hero: Figure): Trial {
    return { costs: this.bouts.costs(hero, CARD), foils: this.tempers.foiledBy(hero), ...this.#atRest(hero) };
  }

  /** The part of its edge that is in blows given and taken. */
  counted(item: KnownItem): number {
    return this.#counted.of(keyOf(item), () => {
      const { kind, bonus } = item;
      const isForShots = kind.type === "bow" && slotOf(kind, this.arena.behavior) !== "weapon";
      const shot = isForShots ? (kind.damage.low + kind.damage.high + kind.range) / 2 + bonus : 0;
      return (
        this.counting.prowess(this.#wearing(item)) - this.#without(kind).prowess + shot * POINT_OF_A_SHOT
      );
    });
  }

  #without(kind: ItemKind): { figure: Figure; prowess: number } {
    const { arena } = this;
    const slot = slotOf(kind, arena.behavior);
    return this.#bare.of(slot, () => {
      const world = arena.pose(withWorn(arena.newcomer, (item) => ({ ...item, cursed: false })));
      for (const [index, item] of [...wornBy(arena.newcomer).entries()].reverse())
        if (item.kind && slotOf(item.kind, arena.behavior) === slot)
          arena.play({ type: "remove", slot: index });
      const figure = this.#refreshed(world.hero);
      return { figure, prowess: this.counting.prowess(figure) };
    });
  }

  /** The engine puts it on, so that all that follows from that does. */
  #wearing(item: KnownItem): Figure {
    const world = this.arena.pose({ ...this.#without(item.kind).figure, pack: [item] });
    this.arena.play({ type: "use", slot: 0 });
    const figure = this.#refreshed(world.hero);
    return withWorn(figure, (worn) => (worn.kind === item.kind ? { ...worn, cursed: item.cursed } : worn));
  }

  #refreshed(hero: Figure): Figure {
    return { ...figureOf(hero), health: hero.maxHealth, energy: this.arena.newcomer.energy, pack: [] };
  }

  #atRest(hero: Figure): Pick<GearWorth, "edge" | "upkeep"> {
    const wounded = { ...hero, maxHealth: hero.maxHealth + DEEP_WOUND };
    const needs = this.needs;
    const before = figureOf(this.arena.pose(wounded).hero);
    // Short enough that nothing runs out.
    const most = Math.min(IDLE_TURNS, ...needs.map((need) => turnsLeft(need, before) / 4));
    const { after, turns, hurt, isGone } = idle(this.arena, most);
    const upkeeps = needs.map(
      ({ stat, rate }) => (after.stats.get(stat)! - before.stats.get(stat)!) / Math.max(1, turns) / rate,
    );
    const healing = (Math.max(0, after.health - before.health + hurt) * IDLE_TURNS) / Math.max(1, turns);
    const decay = Math.min(0, this.counting.gain(before, after));
    const rest = (HEALING_DOUBLED * logOf(1 + healing)) / Math.LN2;
    return {
      edge: rest + decay - hurt / hero.maxHealth - (isGone ? SWEPT_AWAY : 0),
      upkeep: upkeeps.reduce((sum, upkeep) => sum + upkeep, 0),
    };
  }
}

function isMeantWell(kind: ItemKind & { type: "gear" }): boolean {
  const { cursed, traits, is, resists, immune, abilities, onAttack, onHit, onKill } = kind;
  return (
    !cursed && (traits ?? is ?? resists ?? immune ?? abilities ?? onAttack ?? onHit ?? onKill) !== undefined
  );
}

function keyOf({ kind, bonus, hitPlus = 0, traits = [], cursed }: KnownItem): string {
  return `${kind.id} ${bonus} ${hitPlus} ${cursed} ${traits}`;
}

/** No id has a blank in it, so the twin is never taken for a real kind. */
function plainTwinOf(item: KnownItem): KnownItem {
  const numbers = Object.fromEntries(Object.entries(item.kind).filter(([key]) => PLAIN_KEYS.includes(key)));
  return { ...item, traits: undefined, kind: { ...numbers, id: `${item.kind.id} twin` } as ItemKind };
}

/** One way that an item may have been made. */
export interface Make {
  readonly item: KnownItem;
  readonly weight: number;
}

/** The ways that a kind is found, each with its middling plusses. */
export function makesOf(kind: ItemKind, behavior: Behavior): Make[] {
  const family = familyOf(kind, behavior);
  const variants = kind.variants ?? family.variants ?? [{ id: "plain", amount: 1 }];
  const total = variants.reduce((sum, { amount }) => sum + amount, 0) || 1;
  const byChance = family.cursable ? behavior.rules.cursedPercent / 100 : 0;
  return variants.flatMap(({ id, amount }) => {
    const { plus, hitPlus, traits, cursed } = behavior.variants.get(id)!;
    const middleOf = ({ low, high } = { low: 0, high: 0 }): number => Math.round((low + high) / 2);
    const item = { ...specimenOf(kind, middleOf(plus)), kind, hitPlus: middleOf(hitPlus), traits };
    const curse = cursed || ("cursed" in kind && kind.cursed) ? 1 : byChance;
    return [
      { item, weight: ((1 - curse) * amount) / total },
      { item: { ...item, cursed: true }, weight: (curse * amount) / total },
    ].filter(({ weight }) => weight > 0);
  });
}
