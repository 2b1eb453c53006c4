import type { Errand, GameView, Halt } from "@amulets/engine";
import { describeHalt, type Message } from "@amulets/renderers";
import { line } from "../describe/lines.js";
import { underfoot } from "./run.js";
import { nextGoalOf } from "./stairs.js";

export const STEP_MS: number = 30;
export const SEARCH_TURNS: number = 10;

/** Resting shows nothing but a number going up, so it needn't take as long as walking. */
export function turnsPerStep({ type }: Errand): number {
  return type === "rest" ? 10 : 1;
}

/** What to tell the player when an errand stops, or doesn't start. */
export function wordsOnHalt(view: GameView, errand: Errand, halt: Halt, wasUnderWay: boolean): Message[] {
  // A monster that comes into view speaks for itself.
  const reason = wasUnderWay && halt === "monster_in_sight" ? undefined : describeHalt(halt, view);
  return [
    ...(reason ? [reason] : []),
    ...(halt === "nothing_to_explore" ? [line(nextGoalOf(view), "notable")] : []),
    ...(wasUnderWay && errand.type !== "rest" && errand.type !== "search" ? underfoot(view) : []),
  ];
}
