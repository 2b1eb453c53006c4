import type { GameEvent } from "../events.js";
import type { GameState } from "../state.js";

export type FloorEvent = never;
export type FloorRefusal = never;

/** One of these events as the hero experiences it. Any other is returned as it is. */
export function perceivedOfFloor(_state: GameState, event: GameEvent): GameEvent | undefined {
  return event;
}
