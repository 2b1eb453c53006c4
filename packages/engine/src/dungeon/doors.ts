import type { Cell } from "../grid/index.js";
import { lookAround } from "../hero/perception.js";
import { makeNoise } from "../monsters/noise.js";
import type { GameState } from "../state.js";
import type { Outcome } from "../turn/outcome.js";
import { pileAt, setTerrain } from "./floor.js";
import { CAVE_FLOOR, CLOSED_DOOR, OPEN_DOOR, type Terrain } from "./terrain.js";

export function openDoor(state: GameState, cell: Cell, byHero: boolean): void {
  setDoor(state, cell, OPEN_DOOR);
  state.emit({ type: "door_opened", cell, byHero });
  makeNoise(state, cell, state.rules.doorOpenLoudness);
}

export function closeDoor(state: GameState, cell: Cell): Outcome {
  const { floor } = state;
  if (floor.terrain[cell] !== OPEN_DOOR || floor.plot?.hasDoorways) return "no_open_door";
  if (floor.occupants[cell] ?? pileAt(floor, cell)) return "doorway_blocked";
  setDoor(state, cell, CLOSED_DOOR);
  state.emit({ type: "door_closed", cell });
  makeNoise(state, cell, state.rules.doorCloseLoudness);
  return "turn_spent";
}

export function revealSecretDoor(state: GameState, cell: Cell): void {
  const { plot } = state.floor;
  const isPassage = plot?.passages?.includes(cell);
  setDoor(state, cell, isPassage ? CAVE_FLOOR : plot?.hasDoorways ? OPEN_DOOR : CLOSED_DOOR);
  state.emit({ type: isPassage ? "secret_passage_found" : "secret_door_found", cell });
}

function setDoor(state: GameState, cell: Cell, terrain: Terrain): void {
  const { floor, hero, rules } = state;
  setTerrain(floor, cell, terrain);
  const isInReach = floor.maps.grid.steps(hero.cell, cell) === 1;
  if (floor.known.isExplored(cell) && (isInReach || !rules.rememberedDoors))
    floor.known.remember(cell, terrain);
  lookAround(state);
}
