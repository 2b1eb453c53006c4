import type { GameData } from "@amulets/content";
import type { Floor, GameState } from "../state.js";
import type { FloorSnapshot } from "../storage/snapshot.js";

/** How often a table has been drawn, and the `floorsMade` of the last time. */
export type Tally = readonly [times: number, lastDrawn: number];

/** What a run keeps from one floor to the next. Its members are replaced, never changed. */
export interface Journey {
  deepest: number;
  /** Those made anew count again. */
  floorsMade: number;
  /** The `amulet_floors` whose Amulets the hero has. */
  amuletsTaken: readonly number[];
  /** A `win_monster` has died. */
  hasSlain: boolean;
  /** Of each table that has been drawn, by "spawn ID" or "loot ID". */
  tallies: Readonly<Record<string, Tally>>;
  /** The floors that the hero has left, in a game that keeps them. */
  kept: readonly Floor[];
  /** What is to happen once the turn's effects are over. No action ends with one waiting. */
  due: "fall" | "win" | undefined;
}

export interface JourneySnapshot extends Omit<Journey, "kept" | "due"> {
  readonly kept: readonly FloorSnapshot[];
}

export function newJourney(depth: number = 1): Journey {
  return {
    deepest: depth,
    floorsMade: 0,
    amuletsTaken: [],
    hasSlain: false,
    tallies: {},
    kept: [],
    due: undefined,
  };
}

/** Undefined if the floor's depth says all that there is to say. */
export function journeySnapshot(
  { data, journey: { due: _due, kept, ...facts } }: GameState,
  snapshotOf: (floor: Floor) => FloorSnapshot,
): JourneySnapshot | undefined {
  return isPlainDescent(data) ? undefined : { ...facts, kept: kept.map(snapshotOf) };
}

function isPlainDescent({ plans, spawns, loots, game }: GameData): boolean {
  return (plans ?? spawns ?? loots ?? game?.win ?? game?.amuletsLie ?? game?.keepsFloors) === undefined;
}

export function restoreJourney(
  saved: JourneySnapshot | undefined,
  depth: number,
  floorOf: (saved: FloorSnapshot) => Floor,
): Journey {
  if (saved === undefined) return { ...newJourney(depth), floorsMade: depth };
  const { deepest, floorsMade, amuletsTaken, hasSlain, tallies, kept } = saved;
  return { deepest, floorsMade, amuletsTaken, hasSlain, tallies, kept: kept.map(floorOf), due: undefined };
}

/** Returns what puts the journey, the plot and the traps back as they are now. For an imagined world. */
export function markJourney(state: GameState): () => void {
  const { journey, floor } = state;
  const { amuletsTaken, hasSlain, tallies } = journey;
  const { plot } = floor;
  const traps = [...floor.traps];
  return (): void => {
    journey.amuletsTaken = amuletsTaken;
    journey.hasSlain = hasSlain;
    journey.tallies = tallies;
    journey.due = undefined;
    floor.plot = plot;
    if (floor.traps.length !== traps.length) floor.traps.splice(0, floor.traps.length, ...traps);
  };
}
