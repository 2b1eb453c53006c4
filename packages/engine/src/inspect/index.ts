// What the view hides, for tools such as the lab, the overlays and the workshop. Never for players.
import { backstageOf, type EventListener, type Game } from "../game.js";
import type { GameState } from "../state.js";

export { TERRAIN_NAMES, type TerrainName } from "../dungeon/terrain.js";
export type { Creature, Floor, GameState, Hero, Item, Monster, MonsterState, Pile, Trap } from "../state.js";
export {
  buildFloorAlone,
  type CustomStart,
  type Drawing,
  newCustomGame,
  type Placement,
} from "./custom-start.js";
export { type SurveyedFloor, surveyFloors, type Unfairness } from "./fairness.js";
export { gameOnLanding, type Landing, landingOf } from "./landing.js";

/** The true state of a game, live. */
export function stateOf(game: Game): GameState {
  return backstageOf(game).state;
}

/** Calls `listener` with everything that happens from now on: seen or not, and under its true kind. */
export function onEvent(game: Game, listener: EventListener): void {
  backstageOf(game).listeners.push(listener);
}
export { trueMatchup } from "../combat/matchup.js";
export { isAlly } from "../creatures/teams.js";
export { type Prowess, prowessOf } from "./prowess.js";
export { confiscate, imprintOf, makeHarmless, withhold } from "./restrictions.js";
