import { meleeRangeOf } from "../combat/outcomes.js";
import { maxHealthOf, statOf } from "../creatures/stats.js";
import { wornBy } from "../hero/outfit.js";
import type { GameState } from "../state.js";

/** What the hero is as it stands, with the plusses that it doesn't know of. */
export interface Prowess {
  readonly maxHealth: number;
  readonly strength: number;
  readonly defense: number;
  /** The least and the most that its melee does in one action, before the target's defence. */
  readonly blow: readonly [number, number];
  /** The ids of what it wears and wields, but for its quiver. */
  readonly gear: readonly string[];
}

/** @internal */
export function prowessOf(state: GameState): Prowess {
  const { hero } = state;
  const { low, high } = meleeRangeOf(hero, state);
  return {
    maxHealth: maxHealthOf(hero),
    strength: statOf(hero, "strength"),
    defense: statOf(hero, "defense"),
    blow: [low, high],
    gear: wornBy(hero).flatMap(({ kind }) => (kind.type === "missile" ? [] : kind.id)),
  };
}
