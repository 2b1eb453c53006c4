import type { Dice } from "../dice.js";
import type { Cell } from "../grid/index.js";
import type { Creature, GameState } from "../state.js";

/** As much of a run as a formula can read. A `GameState` is one. */
export interface Surroundings {
  readonly dice: Dice;
  readonly turn: number;
  readonly floor: {
    readonly depth: number;
    readonly maps: { readonly grid: { steps(from: Cell, to: Cell): number } };
  };
}

/** What the names of a formula stand for. */
export interface Scope {
  readonly state: Surroundings;
  readonly self: Creature;
  /** Of one that is absent, every stat is 0 and the distance is very great. */
  readonly other: Creature | undefined;
  readonly damage: number;
  readonly given: number;
  readonly roll: number;
  readonly plus: number;
  readonly hitPlus: number;
  readonly count: number;
}

export function scopeOf(
  state: Surroundings,
  self: Creature,
  other: Creature | undefined,
  plus: number = 0,
  hitPlus: number = 0,
): Scope {
  return { state, self, other, damage: 0, given: 0, roll: 0, plus, hitPlus, count: 0 };
}

/** An estimate of a fight has no floor around it. */
export function isRun(state: Surroundings): state is GameState {
  return "journey" in state;
}
