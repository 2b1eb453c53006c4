import { refuse, requireCell, requireReach } from "./arguments.js";
import type { Cell } from "./cell.js";
import { type Grid, terrainOf } from "./grid.js";
import type { Terrain } from "./terrain.js";

/**
 * Settles which way an exact half or whole goes. It is far more than a slope's rounding error, and far less than
 * the gap between any two different fractions on the largest grid, so the result is that of exact arithmetic.
 */
const HAIR = 1e-9;

/**
 * What can be seen from a cell, by symmetric shadowcasting: of two clear cells, either both see each other or
 * neither does. The result stays as it is, whatever happens to the grid, until the next `compute`.
 */
export class Sight implements Iterable<Cell> {
  private readonly terrain: Terrain;
  private readonly isVisible: Uint8Array;
  private readonly visible: Int32Array;
  private visibleCount: number = 0;
  /** The stretch of cells that those in sight lie within. */
  private firstSeen: number = 0;
  private pastSeen: number = 0;
  /** A stack of rows yet to scan, three numbers each: the depth and the two slopes. */
  private readonly waitingRows: number[] = [];
  /** For each depth, the last column that lies within the radius. */
  private halfWidths: Int32Array = new Int32Array(1);
  private radius: number = 0;

  constructor(grid: Grid) {
    this.terrain = terrainOf(grid);
    this.isVisible = new Uint8Array(grid.size);
    this.visible = new Int32Array(grid.size + 1);
  }

  /** Looks from `origin`, as far as dx² + dy² ≤ radius × (radius + 1). Opaque cells are seen, and hide what is behind. */
  compute(origin: Cell, radius: number = Infinity): void {
    const { width, height } = this.terrain.shape;
    requireCell(this.terrain.shape, origin);
    if (radius !== this.radius) this.measureCircle(radius);
    const { isVisible, visible } = this;
    // Whole rows are quicker to clear than their cells one by one.
    isVisible.fill(0, this.firstSeen, this.pastSeen);
    const span = this.halfWidths.length * width;
    this.firstSeen = Math.max(0, origin - span);
    this.pastSeen = origin + span;
    isVisible[origin] = 1;
    visible[0] = origin;
    this.visibleCount = 1;

    const west = origin % width;
    const north = (origin / width) | 0;
    const east = width - 1 - west;
    const south = height - 1 - north;
    this.scanQuarter(origin, -width, 1, north, 0 - west, east);
    this.scanQuarter(origin, 1, width, east, 0 - north, south);
    this.scanQuarter(origin, width, 1, south, 0 - west, east);
    this.scanQuarter(origin, -1, width, west, 0 - north, south);
  }

  /** Whether a cell is visible. NO_CELL is not. */
  has(cell: Cell): boolean {
    return this.isVisible[cell] === 1;
  }

  /** The number of visible cells. */
  get count(): number {
    return this.visibleCount;
  }

  /** Each visible cell once, for an index from 0 to `count - 1`. The origin is first. */
  cellAt(index: number): Cell {
    if ((index | 0) !== index || index < 0 || index >= this.visibleCount) this.refuseIndex(index);
    return this.visible[index]!;
  }

  [Symbol.iterator](): Iterator<Cell> {
    return this.visible.slice(0, this.visibleCount).values();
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

  /** Cells off the map or outside the circle can only shade others like themselves, so rows stop short of them. */
  private scanQuarter(
    origin: Cell,
    forward: number,
    sideways: number,
    depthOnMap: number,
    firstColumnOnMap: number,
    lastColumnOnMap: number,
  ): void {
    const { isVisible, visible, waitingRows, halfWidths } = this;
    const { opacity } = this.terrain;
    const lastDepth = Math.min(depthOnMap, halfWidths.length - 1);
    if (lastDepth < 1) return;
    let count = this.visibleCount;
    let waiting = 0;
    let depth = 1;
    let startSlope = -1;
    let endSlope = 1;
    for (;;) {
      const halfWidth = halfWidths[depth]!;
      const start = depth * startSlope;
      const end = depth * endSlope;
      const first = Math.max(floor(start + 0.5 + HAIR), 0 - halfWidth, firstColumnOnMap);
      const last = Math.min(floor(end + 0.5 - HAIR), halfWidth, lastColumnOnMap);
      const firstCentred = floor(start + 1 - HAIR);
      const lastCentred = floor(end + HAIR);
      let cell = origin + depth * forward + first * sideways;
      let wasOpaque = first <= last ? opacity[cell]! : 1;
      for (let column = first; column <= last; column++, cell += sideways) {
        const opaque = opacity[cell]!;
        // With no branches, which could not be predicted: a cell that isn't newly seen is written over.
        const isCentred = ~((column - firstCentred) | (lastCentred - column)) >>> 31;
        const wasVisible = isVisible[cell]!;
        isVisible[cell] = wasVisible | opaque | isCentred;
        visible[count] = cell;
        count += (opaque | isCentred) & ~wasVisible;
        if (opaque === wasOpaque) continue;
        wasOpaque = opaque;
        const edge = (column - 0.5) / depth;
        if (opaque === 0) {
          startSlope = edge;
        } else if (depth < lastDepth) {
          waitingRows[waiting++] = depth + 1;
          waitingRows[waiting++] = startSlope;
          waitingRows[waiting++] = edge;
        }
      }
      if (wasOpaque === 0 && depth < lastDepth) {
        depth++;
      } else if (waiting > 0) {
        endSlope = waitingRows[--waiting]!;
        startSlope = waitingRows[--waiting]!;
        depth = waitingRows[--waiting]! | 0;
      } else {
        break;
      }
    }
    this.visibleCount = count;
  }
}

/** Rounds down to a number that the compiler knows is whole. */
function floor(x: number): number {
  return Math.floor(x) | 0;
}
