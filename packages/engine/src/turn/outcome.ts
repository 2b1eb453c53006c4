import type { Question, Refusal } from "../actions.js";
import type { GameState } from "../state.js";

/**
 * What came of an action: the monsters now get their turn; it was free; it counted a turn but nothing
 * follows (a new floor, a win); or it was refused.
 */
export type Outcome = "turn_spent" | "free" | "turn_cut_short" | Refusal;

export function ask(state: GameState, question: Question): Outcome {
  state.question = question;
  state.emit({ type: "asked", question });
  return "free";
}
