import { refuse, requireCell, requireReach } from "./arguments.js";
import type { Cell } from "./cell.js";
import type { CrossedSet } from "./crossed-set.js";
import { type Grid, terrainOf } from "./grid.js";
import { SeenCells } from "./seen-cells.js";
import { lowestBit } from "./shape.js";
import type { Terrain } from "./terrain.js";

/**
 * Settles which way an exact half or whole goes. It is far more than a slope's rounding error, and far less than
 * the gap between any two different fractions on the largest grid, so the result is that of exact arithmetic.
 */
const HAIR: number = 1e-9;

/** Visits the visible cells of a set, and takes them out of it. For the engine alone. */
export let takeVisible: (sight: Sight, set: CrossedSet, visit: (cell: Cell) => void) => void;

/**
 * What can be seen from a cell, by symmetric shadowcasting: of two clear cells, either both see each other or
 * neither does. The result stays as it is, whatever happens to the grid, until the next `compute`.
 */
export class Sight implements Iterable<Cell> {
  private readonly terrain: Terrain;
  private readonly seen: SeenCells;
  /** A stack of rows yet to scan, three numbers each: the depth and the two slopes. */
  private readonly waitingRows: number[] = [];
  /** For each depth, the last column that lies within the radius. */
  private halfWidths: Int32Array = new Int32Array(1);
  private radius: number = 0;
  /** No cell outside these two can be within the radius. That is quick to tell, and true of most. */
  private firstCell: Cell = 0;
  private lastCell: Cell = 0;

  static {
    takeVisible = (sight: Sight, set: CrossedSet, visit: (cell: Cell) => void): void =>
      sight.seen.takeFrom(set, visit);
  }

  constructor(grid: Grid) {
    this.terrain = terrainOf(grid);
    this.seen = new SeenCells(this.terrain.shape);
  }

  /** Looks from `origin`, as far as dx² + dy² ≤ radius × (radius + 1). Opaque cells are seen, and hide what is behind. */
  compute(origin: Cell, radius: number = Infinity): void {
    const { shape } = this.terrain;
    requireCell(shape, origin);
    if (radius !== this.radius) this.measureCircle(radius);
    const inRow = shape.slots[origin]!;
    const inColumn = shape.columnSlots[origin]!;
    const span = (this.halfWidths.length - 1) * (shape.width + 1);
    this.firstCell = Math.max(origin - span, 0);
    this.lastCell = Math.min(origin + span, shape.size);
    this.seen.clear();
    this.seen.addRun(inRow, inRow);

    const west = shape.xs[origin]!;
    const north = shape.ys[origin]!;
    const east = shape.width - 1 - west;
    const south = shape.height - 1 - north;
    this.scanQuarter(inRow, -32 * shape.stride, north, 0 - west, east);
    this.scanQuarter(inColumn, 32 * shape.columnStride, east, 0 - north, south);
    this.scanQuarter(inRow, 32 * shape.stride, south, 0 - west, east);
    this.scanQuarter(inColumn, -32 * shape.columnStride, west, 0 - north, south);
  }

  /** Whether a cell is visible. NO_CELL is not. */
  has(cell: Cell): boolean {
    return cell >= this.firstCell && cell <= this.lastCell && this.seen.has(cell);
  }

  /** The number of visible cells. */
  get count(): number {
    return this.seen.count();
  }

  /** Each visible cell once, for an index from 0 to `count - 1`. The origin is first. */
  cellAt(index: number): Cell {
    if ((index | 0) !== index || index < 0 || index >= this.seen.count()) this.refuseIndex(index);
    return this.seen.listed[index]!;
  }

  [Symbol.iterator](): Iterator<Cell> {
    return this.seen.listed.slice(0, this.seen.count()).values();
  }

  private refuseIndex(index: number): never {
    return refuse("index", `a whole number below the count, ${this.count}`, index);
  }

  private measureCircle(radius: number): void {
    requireReach("radius", radius);
    const longestSide = Math.max(this.terrain.shape.width, this.terrain.shape.height);
    const reachSquared = radius * (radius + 1);
    const depths = Math.min(Math.floor(Math.sqrt(reachSquared)), longestSide) + 1;
    this.radius = radius;
    this.halfWidths = Int32Array.from({ length: depths }, (_, depth) =>
      Math.min(depth, Math.floor(Math.sqrt(reachSquared - depth * depth))),
    );
  }

  /**
   * Works in slots, where the cells across a quarter are neighbouring bits. Cells off the map or outside the
   * circle can only shade others like themselves, so rows stop short of them.
   */
  private scanQuarter(
    origin: number,
    forward: number,
    depthOnMap: number,
    firstColumnOnMap: number,
    lastColumnOnMap: number,
  ): void {
    const { seen, waitingRows, halfWidths } = this;
    const opacity = this.terrain.opaque.words;
    const lastDepth = Math.min(depthOnMap, halfWidths.length - 1);
    if (lastDepth < 1) return;
    let waiting = 0;
    let depth = 1;
    let startSlope = -1;
    let endSlope = 1;
    for (;;) {
      const halfWidth = halfWidths[depth]!;
      const start = depth * startSlope;
      const end = depth * endSlope;
      const middle = origin + depth * forward;
      const first = middle + Math.max(floor(start + 0.5 + HAIR), 0 - halfWidth, firstColumnOnMap | 0);
      const last = middle + Math.min(floor(end + 0.5 - HAIR), halfWidth, lastColumnOnMap | 0);
      let opaque = 1;
      if (first <= last) {
        opaque = (opacity[first >> 5]! >>> first) & 1;
        const firstSeen = Math.max(first, middle + floor(start + 1 - HAIR) - opaque);
        for (
          let slot = endOfRun(opacity, first, opaque, last);
          slot <= last;
          slot = endOfRun(opacity, slot, opaque, last)
        ) {
          opaque ^= 1;
          const edge = (slot - middle - 0.5) / depth;
          if (opaque === 0) {
            startSlope = edge;
          } else if (depth < lastDepth) {
            waitingRows[waiting++] = depth + 1;
            waitingRows[waiting++] = startSlope;
            waitingRows[waiting++] = edge;
          }
        }
        // A clear cell at either end is seen only if its centre is between the slopes.
        seen.addRun(firstSeen, Math.min(last, middle + floor(end + HAIR) + opaque));
      }
      if (opaque === 0 && depth < lastDepth) {
        depth++;
      } else if (waiting > 0) {
        endSlope = waitingRows[--waiting]!;
        startSlope = waitingRows[--waiting]!;
        depth = waitingRows[--waiting]! | 0;
      } else {
        break;
      }
    }
  }
}

/** The first slot from `from` on whose bit isn't `bit`, or any beyond `last`. */
function endOfRun(words: Int32Array, from: number, bit: number, last: number): number {
  let slot = from;
  for (; slot <= last; slot = (slot | 31) + 1) {
    const others = (words[slot >> 5]! ^ (0 - bit)) >> slot;
    if (others !== 0) return slot + lowestBit(others);
  }
  return slot;
}

/** Rounds down to a number that the compiler knows is whole. */
function floor(x: number): number {
  return Math.floor(x) | 0;
}
