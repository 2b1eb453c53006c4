import type { GameEvent } from "../events.js";
import type { GameState } from "../state.js";

export type TerrainEvent = never;
export type TerrainRefusal = never;

/** One of these events as the hero experiences it. Any other is returned as it is. */
export function perceivedOfTerrain(_state: GameState, event: GameEvent): GameEvent | undefined {
  return event;
}
