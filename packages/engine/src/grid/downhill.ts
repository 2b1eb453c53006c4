import { type Cell, NO_CELL } from "./cell.js";
import type { Terrain } from "./terrain.js";

export type CanEnter = (cell: Cell) => boolean;

/** Compass indexes in the order that breaks ties: straight steps first. */
const PREFERENCE: Uint8Array = Uint8Array.of(0, 2, 4, 6, 1, 3, 5, 7);

/** The lowest neighbour that can be stepped to and is strictly lower than `from`, or NO_CELL. */
export function lowestNeighbor(terrain: Terrain, heights: Int32Array, from: Cell, canEnter?: CanEnter): Cell {
  const { offsets } = terrain.shape;
  const exits = terrain.exits(from);
  let lowest = NO_CELL;
  let lowestHeight = heights[from]!;
  for (let rank = 0; rank < 8; rank++) {
    const direction = PREFERENCE[rank]!;
    if ((exits & (1 << direction)) === 0) continue;
    const cell = from + offsets[direction]!;
    const height = heights[cell]!;
    if (height < lowestHeight && (canEnter === undefined || canEnter(cell))) {
      lowest = cell;
      lowestHeight = height;
    }
  }
  return lowest;
}
