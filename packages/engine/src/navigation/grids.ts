import type { Rules } from "@amulets/content";
import { CLOSED_DOOR, isGround, isVisibleDoor, SECRET_DOOR, type Terrain, WALL } from "../dungeon/terrain.js";
import { BLOCKED, type Cell, Grid } from "../grid/index.js";

/** The cost of entering a cell, for someone to whom a closed door costs `doorCost`. */
export function costOf(terrain: Terrain, doorCost: number): number {
  if (isGround(terrain)) return 1;
  return terrain === CLOSED_DOOR ? doorCost : BLOCKED;
}

/** A floor's sight lines and the costs of walking it. */
export function gridOf(terrain: Uint8Array, rules: Rules): Grid {
  const grid = new Grid(rules.mapWidth, rules.mapHeight, { cost: BLOCKED, opaque: true });
  for (let cell = 0; cell < terrain.length; cell++) {
    if (terrain[cell] === WALL) continue;
    grid.setCost(cell, costOf(terrain[cell]!, rules.doorPathCost));
    grid.setOpaque(cell, !isGround(terrain[cell]));
  }
  return grid;
}

export function copyOf(original: Grid): Grid {
  const grid = new Grid(original.width, original.height, { cost: BLOCKED });
  grid.copyFrom(original);
  return grid;
}

/** Doors of every sort. */
export function doorsIn(terrain: Uint8Array): Cell[] {
  const doors: Cell[] = [];
  for (let cell = 0; cell < terrain.length; cell++) {
    if (isVisibleDoor(terrain[cell]) || terrain[cell] === SECRET_DOOR) doors.push(cell);
  }
  return doors;
}
