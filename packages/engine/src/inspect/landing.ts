import type { GameData } from "@amulets/content";
import { ALOFT } from "../behavior/qualities.js";
import { amuletOn } from "../dungeon/floor.js";
import { backstageOf, type Game, gameOf } from "../game.js";
import type { Cell } from "../grid/index.js";
import { companionsOf } from "../monsters/companions.js";
import type { GameState } from "../state.js";
import { restore } from "../storage/restore.js";
import { type FloorSnapshot, type RunSnapshot, snapshotOf } from "../storage/snapshot.js";
import { areStairsSealed } from "../turn/floors.js";

/** @internal A run at the head of the stairs, as plain JSON, without the floor that it is about to leave. */
export type Landing = RunSnapshot;

const STAIRWELL: readonly string[] = ["###", "#>#", "###"];
const STAIRS: Cell = 4;

/**
 * Undefined unless `descend` would now take the hero down, with nothing of this floor ever to matter again.
 * @internal
 */
export function landingOf(game: Game): Landing | undefined {
  const { state } = backstageOf(game);
  if (!leavesAllBehind(state)) return undefined;
  const { floor, rules } = state;
  const { due: _due, ...journey } = state.journey;
  const snapshot = snapshotOf(state, stairwellAt(floor.depth));
  const getsFreshDice = rules.floorSeeds && floor.depth === journey.deepest;
  return {
    ...snapshot,
    hero: { ...snapshot.hero, cell: STAIRS },
    journey: { ...journey, kept: [] },
    dice: getsFreshDice ? { words: [], draws: 0 } : snapshot.dice,
  };
}

/**
 * A game whose next action must be `descend`. From there it plays as the run that the landing was taken from.
 * @internal
 */
export function gameOnLanding(data: GameData, landing: Landing): Game {
  return gameOf(restore(data, landing));
}

function leavesAllBehind(state: GameState): boolean {
  const { data, floor, hero, question, ending } = state;
  const canDescend =
    hero.cell === floor.stairs && (question ?? ending) === undefined && !(hero.profile.is & ALOFT);
  return (
    canDescend &&
    !areStairsSealed(state) &&
    !data.game?.keepsFloors &&
    amuletOn(floor) === undefined &&
    companionsOf(state).length === 0
  );
}

function stairwellAt(depth: number): FloorSnapshot {
  return {
    ...{ depth, style: "rooms", areas: [], vault: undefined, start: STAIRS, stairs: STAIRS },
    ...{ packsMade: 0, monstersCreated: 0, enteredOnTurn: 0, monsters: [], piles: [], traps: [] },
    terrain: STAIRWELL,
    remembered: STAIRWELL,
  };
}
