import type { Creature, GameState } from "../state.js";

/** Among compass indices, the ninth way: nowhere. */
export const ON_THE_SPOT: number = 8;

/** The compass index that a confused creature goes in instead of `intended`, or undefined if it keeps its feet. */
export function confusedDirection({ rules, dice }: GameState, intended: number): number | undefined {
  if (!dice.oneIn(rules.staggerOneIn)) return undefined;
  return rules.confusionStyle === "reverse" ? (intended + 4) % 8 : dice.roll(0, 7);
}

/** The same for one with `strays`, which may also come to ON_THE_SPOT. */
export function strayDirection({ dice }: GameState, { profile }: Creature): number | undefined {
  return dice.percent(profile.strays) ? dice.roll(0, ON_THE_SPOT) : undefined;
}
