import type { Amount, GameData, Odds } from "@amulets/content";
import { programOf, rollAmount } from "../behavior/program.js";
import type { Scope } from "../behavior/scope.js";
import type { Dice } from "../dice.js";
import { bareHero } from "../hero/hero.js";
import type { Hero } from "../state.js";
import type { Progress } from "./quest.js";

/** All that a floor's formulas can read. A `Site` is one, and so is a `GameState`. */
export interface Outlook extends Progress {
  readonly dice: Dice;
  readonly floor: { readonly depth: number };
  /** The run's, for what is chosen by it alone. */
  readonly seed?: number;
  readonly turn?: number;
  readonly given?: number;
  readonly count?: number;
  /** While a floor is being built: how many more things its plans and tables may try to place, however they multiply. */
  readonly budget?: { left: number };
}

const NO_MAPS: Scope["state"]["floor"]["maps"] = { grid: { steps: (): number => 0 } };

/** No formula here may name `self`, but a scope needs one. */
const standIns: WeakMap<GameData, Hero> = new WeakMap();

export function scopeFor(outlook: Outlook, given: number = outlook.given ?? 0): Scope {
  const { data, dice, floor, journey, hero, turn = 0, count = 0 } = outlook;
  if (!standIns.has(data)) standIns.set(data, bareHero(programOf(data), data.classes[0]!));
  const state = {
    dice,
    turn,
    floor: { depth: floor.depth, maps: NO_MAPS },
    journey: { deepest: Math.max(floor.depth, journey?.deepest ?? 0) },
    hero: { amulets: hero?.amulets ?? 0 },
  };
  return {
    state,
    self: standIns.get(data)!,
    other: undefined,
    damage: 0,
    given,
    roll: 0,
    plus: 0,
    hitPlus: 0,
    count,
  };
}

/** An amount that draws no die. */
export function exactly(count: number): Amount {
  return { low: count, high: count, formula: String(count) };
}

/** Rolls an amount, and holds it within bounds. */
export function rolled(outlook: Outlook, amount: Amount, most: number, least: number = 0): number {
  const { formula, low } = amount;
  return Math.max(
    least,
    Math.min(most, formula === String(low) ? low : rollAmount(amount, scopeFor(outlook), least)),
  );
}

export function workedOut(outlook: Outlook, formula: string, given?: number): number {
  return programOf(outlook.data).formula(formula)(scopeFor(outlook, given));
}

/** With no test, it holds. */
export function holds(outlook: Outlook, test: string | undefined): boolean {
  return test === undefined || workedOut(outlook, test) !== 0;
}

/** With no odds, it is sure, and no die is drawn. */
export function comesUp(outlook: Outlook, odds: Odds | undefined): boolean {
  return odds === undefined || beatsOdds(scopeFor(outlook), odds);
}

export function beatsOdds(scope: Scope, { chance, outOf }: Odds): boolean {
  const wins = rollAmount(chance, scope);
  return scope.state.dice.roll(1, outOf === undefined ? 100 : rollAmount(outOf, scope, 1)) <= wins;
}
