import type { Floor, GameState } from "../state.js";
import type { FloorSnapshot } from "../storage/snapshot.js";

/** What a run keeps from one floor to the next. */
export interface Journey {
  deepest: number;
}

export type JourneySnapshot = Record<never, never>;

export function newJourney(depth: number = 1): Journey {
  return { deepest: depth };
}

/** Undefined if the floor's depth says all that there is to say. */
export function journeySnapshot(
  _state: GameState,
  _snapshotOf: (floor: Floor) => FloorSnapshot,
): JourneySnapshot | undefined {
  return undefined;
}

export function restoreJourney(
  _saved: JourneySnapshot | undefined,
  depth: number,
  _floorOf: (saved: FloorSnapshot) => Floor,
): Journey {
  return newJourney(depth);
}
