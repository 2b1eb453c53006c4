import type { Rules } from "@amulets/content";
import { CLOSED_DOOR, isGround, isVisibleDoor, SECRET_DOOR, type Terrain, WALL } from "../dungeon/terrain.js";
import { terrainOf } from "../grid/grid.js";
import { BLOCKED, type Cell, Grid } from "../grid/index.js";

/** The cost of entering a cell, for someone to whom a closed door costs `doorCost`, and its feature `featureCost`. */
export function costOf(terrain: Terrain, doorCost: number, featureCost: number = 1): number {
  if (isGround(terrain)) return featureCost;
  return terrain === CLOSED_DOOR && featureCost !== BLOCKED ? doorCost : BLOCKED;
}

/** A floor's sight lines and the costs of walking it. */
export function gridOf(terrain: Uint8Array, rules: Rules, blocksCorners: boolean): Grid {
  const grid = new Grid(rules.mapWidth, rules.mapHeight, {
    cost: BLOCKED,
    opaque: true,
    cutCorners: !blocksCorners,
  });
  const cells = terrainOf(grid);
  for (let cell = 0; cell < terrain.length; cell++) {
    if (terrain[cell] === WALL) continue;
    cells.setCost(cell, costOf(terrain[cell]!, rules.doorPathCost));
    if (isGround(terrain[cell])) cells.opaque.put(cell, false);
  }
  return grid;
}

export function copyOf(original: Grid): Grid {
  const grid = new Grid(original.width, original.height, {
    cost: BLOCKED,
    cutCorners: terrainOf(original).cutsCorners,
  });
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
