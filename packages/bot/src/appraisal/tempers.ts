import type { MonsterKind } from "@amulets/content";
import type { Arena } from "./arena.js";
import type { Counting } from "./counting.js";
import { type Figure, figureOf, specimenOf } from "./figure.js";
import { idle, sleepOf } from "./idling.js";
import { hasVerb, triggersOf } from "./lore.js";
import { Memo } from "./memo.js";

const TRIALS: number = 8;
const ROUNDS: number = 6;
/** So many turns pass for each action of a hero who is being kept from acting. */
const HELD_FAST: number = 3;
/** Gear guards against a monster if no more than this part of its lasting harm gets through. */
const GUARDED: number = 0.1;

/** What comes of standing beside a monster, beyond the wounds. */
interface Spoiling {
  /** It may cost the hero something that rest won't bring back, or many turns. */
  readonly spoils: boolean;
  /** The edge that is lost for good in a turn. */
  readonly loss: number;
  /** It spoils the armour that is worn. */
  readonly rusts: boolean;
}

export interface Temper extends Spoiling {
  /** It wakes as the hero walks by. */
  readonly stirs: boolean;
}

/** What each kind of monster is like, beyond its blows. */
export class TemperTrials {
  readonly #tempers: Memo<MonsterKind, Temper> = new Memo();
  readonly #rusts: Memo<string, boolean> = new Memo();
  #rusters: readonly MonsterKind[] | undefined;

  constructor(
    private readonly arena: Arena,
    private readonly counting: Counting,
  ) {}

  of(kind: MonsterKind): Temper {
    const { arena } = this;
    return this.#tempers.of(kind, () => ({
      stirs: sleepOf(arena, arena.newcomer, kind) < 1,
      ...this.#beside(arena.newcomer, kind),
    }));
  }

  get rusters(): readonly MonsterKind[] {
    const { data, behavior } = this.arena;
    this.#rusters ??= data.monsters.filter(
      (kind) =>
        triggersOf(kind, behavior).some((effect) => hasVerb(effect, ["enchant"], behavior)) &&
        this.of(kind).rusts,
    );
    return this.#rusters;
  }

  /** Whether a kind would spoil the armour of a hero who wears what this one is known to. */
  wouldRust({ equipment, gear }: Pick<Figure, "equipment" | "gear">, kind: MonsterKind): boolean {
    const { armor } = equipment;
    if (armor?.kind === undefined || !this.of(kind).rusts) return false;
    const { newcomer } = this.arena;
    const known = gear.flatMap((item) => (item.kind === undefined ? [] : specimenOf(item.kind)));
    const suit = { ...specimenOf(armor.kind, armor.bonus), traits: armor.traits ?? [] };
    const key = `${kind.id} ${armor.kind.id} ${suit.bonus} ${suit.traits} ${known.map((item) => item.kind!.id)}`;
    const hero = { ...newcomer, equipment: { ...newcomer.equipment, armor: suit }, gear: known };
    return this.#rusts.of(key, () => this.#beside(hero, kind).rusts);
  }

  /** The kinds that do lasting harm to a new hero, and none to this one. */
  foiledBy(hero: Figure): MonsterKind[] {
    const { data, behavior } = this.arena;
    return data.monsters.filter((kind) => {
      if (!triggersOf(kind, behavior).some((effect) => hasVerb(effect, ["raise", "enchant"], behavior)))
        return false;
      const { loss } = this.of(kind);
      return loss > 0 && this.#beside(hero, kind).loss <= loss * GUARDED;
    });
  }

  #beside(figure: Figure, kind: MonsterKind): Spoiling {
    const { arena } = this;
    const loot = arena.data.items.filter(({ type }) => type === "potion" || type === "scroll").slice(0, 1);
    const health = figure.maxHealth + 1000;
    const hero = { ...figure, health, maxHealth: health, pack: loot.map((item) => specimenOf(item)) };
    const world = arena.pose(hero, { foes: [arena.partner(kind, arena.cellAt(1), "hunting")] });
    const before = figureOf(world.hero);
    const stretches = Array.from({ length: TRIALS }, (_, trial) => {
      world.rewind(trial);
      return idle(arena, ROUNDS);
    });
    const lost = stretches.reduce(
      (sum, { after }) => sum - Math.min(0, this.counting.gain(before, after)),
      0,
    );
    const plusOf = ({ equipment }: Figure): number => equipment.armor?.bonus ?? 0;
    return {
      spoils:
        lost > 0 ||
        stretches.some(
          ({ after, turns }) => after.pack.length < before.pack.length || turns > HELD_FAST * ROUNDS,
        ),
      loss: lost / (TRIALS * ROUNDS),
      rusts: stretches.some(({ after }) => plusOf(after) < plusOf(before)),
    };
  }
}
