import type { GameState } from "../state.js";

/** The compass index that a confused creature goes in instead of `intended`, or undefined if it keeps its feet. */
export function confusedDirection({ rules, dice }: GameState, intended: number): number | undefined {
  if (!dice.oneIn(rules.staggerOneIn)) return undefined;
  return rules.confusionStyle === "reverse" ? (intended + 4) % 8 : dice.roll(0, 7);
}
