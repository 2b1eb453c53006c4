import { type Cell, NO_CELL } from "./cell.js";
import { STRAIGHTS } from "./compass.js";
import { lowestBit } from "./shape.js";
import type { Terrain } from "./terrain.js";

/** Whether a step onto a cell is allowed just now, as when no other creature is there. */
export type CanEnter = (cell: Cell) => boolean;

/** Compass indexes in the order that breaks ties: straight steps first. */
const PREFERENCE: Uint8Array = Uint8Array.of(0, 2, 4, 6, 1, 3, 5, 7);

/** The preferred step among a set of directions, or NO_CELL. */
export function firstNeighbor(terrain: Terrain, directions: number, from: Cell, canEnter?: CanEnter): Cell {
  for (let rest = directions; rest !== 0; ) {
    const direction = lowestBit(rest & STRAIGHTS || rest);
    const cell = from + terrain.shape.offsets[direction]!;
    if (canEnter === undefined || canEnter(cell)) return cell;
    rest ^= 1 << direction;
  }
  return NO_CELL;
}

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
