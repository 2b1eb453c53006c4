import type { MonsterKind } from "@amulets/content";
import type { Gamble } from "@amulets/engine";
import type { Arena } from "./arena.js";
import { type Figure, lastingStat, type Standing, withStat } from "./figure.js";
import { Memo, spreadOver } from "./memo.js";

const TRIES: number = 200;
const MONSTERS_COUNTED: number = 10;
/** Added to each rate of damage, so that one of nothing doesn't outweigh all the rest. */
const SCRATCH: number = 0.25;
/** A stat is tried this far up and down, since a table may turn it into steps. */
const STRIDE: number = 3;

/** The damage that each side does in a turn, on average. */
export interface Exchange {
  readonly dealt: number;
  readonly taken: number;
}

/** What can be had by counting the ways that the engine's dice fall. It has no noise, but knows only of blows. */
export class Counting {
  readonly #arena: Arena;
  readonly #monsters: readonly MonsterKind[];
  readonly #stats: Memo<string, number> = new Memo();

  constructor(arena: Arena) {
    this.#arena = arena;
    const byDepth = arena.data.monsters.toSorted((a, b) => a.floors.low - b.floors.low);
    this.#monsters = spreadOver(byDepth, MONSTERS_COUNTED);
  }

  exchange(hero: Figure, kind: MonsterKind): Exchange {
    const matchup = this.#arena.matchup(hero, kind);
    const shot = matchup.monsterShot();
    const shooting = shot === undefined ? 0 : meanOf([shot]) / Math.max(1, kind.ranged!.interval);
    return {
      dealt: meanOf(matchup.heroBlows) * matchup.heroPace,
      taken: Math.max(meanOf(matchup.monsterBlows), shooting) * matchup.monsterPace,
    };
  }

  /** How well a hero fights. The difference between two is an edge. */
  prowess(hero: Figure): number {
    let sum = 0;
    for (const kind of this.#monsters) {
      const { dealt, taken } = this.exchange(this.#seasoned(hero, kind), kind);
      sum += logOf((dealt + SCRATCH) / (taken + SCRATCH));
    }
    return sum / Math.max(1, this.#monsters.length) + logOf(hero.maxHealth);
  }

  /** By the time that it meets a monster, a hero has gained levels: about half of them by the last floor. */
  #seasoned(hero: Figure, { floors }: MonsterKind): Figure {
    const { levels, rules } = this.#arena.behavior;
    const gained = Math.floor(
      (levels.size * Math.min(rules.lastFloor, floors.low + 2)) / (2 * rules.lastFloor),
    );
    return gained === 0 ? hero : withStat(hero, "level", gained);
  }

  /** The edge that one point of a stat gives. */
  stat(id: string): number {
    const { newcomer } = this.#arena;
    const at = (amount: number): number => this.prowess(withStat(newcomer, id, amount));
    return this.#stats.of(id, () => (at(STRIDE) - at(-STRIDE)) / (2 * STRIDE));
  }

  /** The edge that a hero has gained for good by its stats. */
  gain(before: Standing, after: Standing, worthOf: (stat: string) => number = (id) => this.stat(id)): number {
    let gain = 0;
    for (const [id, value] of after.stats) {
      if (id === "health" || value === before.stats.get(id)) continue;
      const change = lastingStat(after, id) - lastingStat(before, id);
      if (change !== 0) gain += change * worthOf(id);
    }
    return gain;
  }
}

function meanOf(gambles: readonly Gamble[]): number {
  return gambles.reduce((sum, gamble) => sum + gamble.outcomes(TRIES).mean, 0);
}

/** The natural logarithm, without the last bits, on which JavaScript's engines disagree. */
export function logOf(value: number): number {
  return Math.round(Math.log(value) * 1e6) / 1e6;
}
