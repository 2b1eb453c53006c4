import type { Range } from "@amulets/content";
import type { Surroundings } from "../behavior/scope.js";
import { modifierOf, statOf } from "../creatures/stats.js";
import { Dice } from "../dice.js";
import type { Hero } from "../state.js";
import { blowsOf, meleeScope, rollBlow } from "./attack-rolls.js";

/** What an attack may come to. `low` and `high` are the least and the most that it does when it lands. */
export interface Outcomes extends Range {
  /** From 0 to 1. */
  readonly landing: number;
  /** With a miss as 0. */
  readonly mean: number;
  /** The probability of each damage. They add up to `landing`. */
  readonly chances: ReadonlyMap<number, number>;
  /** False if the dice can fall too many ways to try each, so that these are from a sample on fixed dice. */
  readonly isExact: boolean;
}

/** Dice that fall every way in turn, as an odometer counts. */
class CountingDice extends Dice {
  readonly #faces: { face: number; high: number }[] = [];
  #next: number = 0;
  /** The probability of the way that they have just fallen. */
  probability: number = 1;

  override roll(low: number, high: number): number {
    const die = this.#faces[this.#next] ?? { face: low, high };
    this.#faces[this.#next++] = die;
    this.probability /= high - low + 1;
    return die.face;
  }

  restart(): void {
    this.#faces.length = 0;
    this.advance();
  }

  /** False once every way has been tried. */
  advance(): boolean {
    const faces = this.#faces;
    while (faces.length > 0 && faces.at(-1)!.face === faces.at(-1)!.high) faces.pop();
    if (faces.length > 0) faces.at(-1)!.face++;
    this.#next = 0;
    this.probability = 1;
    return faces.length > 0;
  }
}

/** Dice that show one face first, as for a roll to hit, and then all their lowest or all their highest. */
class ExtremeDice extends Dice {
  #isFirst: boolean = true;

  constructor(
    private readonly first: keyof Range,
    private readonly rest: keyof Range,
  ) {
    super(0);
  }

  override roll(low: number, high: number): number {
    const end = this.#isFirst ? this.first : this.rest;
    this.#isFirst = false;
    return end === "low" ? low : high;
  }
}

/** Seeding dice is dear, so the one set is kept. */
const counting: CountingDice = new CountingDice(0);
const ENDS: readonly (keyof Range)[] = ["low", "high"];

/** Plays an attack with the dice falling every way, or with `tries` of them if there are more ways than that. */
export function outcomesOf(attack: (dice: Dice) => number | undefined, tries: number): Outcomes {
  const chances = new Map<number, number>();
  const note = (damage: number | undefined, probability: number): void => {
    if (damage !== undefined) chances.set(damage, (chances.get(damage) ?? 0) + probability);
  };
  counting.restart();
  let isExact = true;
  let ways = 0;
  do {
    note(attack(counting), counting.probability);
    isExact = ++ways <= tries && counting.probability * tries * tries >= 1;
  } while (isExact && counting.advance());

  if (!isExact) {
    chances.clear();
    const dice = new Dice(1);
    for (let tried = 0; tried < tries; tried++) note(attack(dice), 1 / tries);
    for (const first of ENDS) for (const rest of ENDS) note(attack(new ExtremeDice(first, rest)), 0);
  }
  const damages = [...chances.keys()].sort((a, b) => a - b);
  return {
    low: damages[0] ?? 0,
    high: damages.at(-1) ?? 0,
    landing: Math.min(
      1,
      damages.reduce((sum, damage) => sum + chances.get(damage)!, 0),
    ),
    mean: damages.reduce((sum, damage) => sum + damage * chances.get(damage)!, 0),
    chances,
    isExact,
  };
}

/** What the hero's blows of one action do together, if all land, before the target's defence. */
export function meleeRangeOf(hero: Hero, { turn, floor }: Surroundings): Range {
  const added = statOf(hero, "strength") + modifierOf(hero, hero.equipment.weapon);
  const hasFormula = hero.profile.program.behavior.combat?.damage !== undefined;
  let [low, high] = [0, 0];
  for (const blow of blowsOf(hero)) {
    const range =
      blow.formula === undefined && !hasFormula
        ? { low: blow.low + added, high: blow.high + added }
        : outcomesOf((dice) => rollBlow(blow, meleeScope({ dice, turn, floor }, hero, undefined)), 100);
    low += range.low;
    high += range.high;
  }
  return { low, high };
}
