import { requireCell, requireReach, requireWhole } from "./arguments.js";
import type { Cell } from "./cell.js";
import { type Grid, terrainOf } from "./grid.js";
import type { Terrain } from "./terrain.js";

/**
 * What can be seen from a cell, by symmetric shadowcasting: of two clear cells, either both see each other or
 * neither does. The result stays as it is, whatever happens to the grid, until the next `compute`.
 */
export class Sight implements Iterable<Cell> {
  private readonly terrain: Terrain;
  private readonly isVisible: Uint8Array;
  private readonly visible: Int32Array;
  private visibleCount: number = 0;
  /** A stack of rows yet to scan, five numbers each: the depth and the two slopes. */
  private readonly waitingRows: number[] = [];
  /** For each depth, the last column that lies within the radius. */
  private halfWidths: Int32Array = new Int32Array(1);
  private radius: number = 0;

  constructor(grid: Grid) {
    this.terrain = terrainOf(grid);
    this.isVisible = new Uint8Array(grid.size);
    this.visible = new Int32Array(grid.size);
  }

  /** Looks from `origin`, as far as dx² + dy² ≤ radius × (radius + 1). Opaque cells are seen, and hide what is behind. */
  compute(origin: Cell, radius: number = Infinity): void {
    const { width, height } = this.terrain;
    requireCell(this.terrain, origin);
    if (radius !== this.radius) this.measureCircle(radius);
    const { isVisible, visible } = this;
    for (let index = this.visibleCount - 1; index >= 0; index--) isVisible[visible[index]!] = 0;
    isVisible[origin] = 1;
    visible[0] = origin;
    this.visibleCount = 1;

    const west = origin % width;
    const north = (origin / width) | 0;
    const east = width - 1 - west;
    const south = height - 1 - north;
    this.scanQuarter(origin, -width, 1, north, -west, east);
    this.scanQuarter(origin, 1, width, east, -north, south);
    this.scanQuarter(origin, width, 1, south, -west, east);
    this.scanQuarter(origin, -1, width, west, -north, south);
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
    if (index >>> 0 !== index || index >= this.visibleCount) requireWhole("index", index, 0, this.count - 1);
    return this.visible[index]!;
  }

  [Symbol.iterator](): Iterator<Cell> {
    return this.visible.slice(0, this.visibleCount).values();
  }

  private measureCircle(radius: number): void {
    requireReach("radius", radius);
    const longestSide = Math.max(this.terrain.width, this.terrain.height);
    const reachSquared = radius * (radius + 1);
    const depths = Math.min(Math.floor(Math.sqrt(reachSquared)), longestSide) + 1;
    this.radius = radius;
    this.halfWidths = Int32Array.from({ length: depths }, (_, depth) =>
      Math.min(depth, Math.floor(Math.sqrt(reachSquared - depth * depth))),
    );
  }

  /**
   * Slopes are exact fractions, rise over run. Cells off the map or outside the circle can only shade others
   * like themselves, so each row is cut down to those within both.
   */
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
    let startRise = -1;
    let startRun = 1;
    let endRise = 1;
    let endRun = 1;
    for (;;) {
      const halfWidth = halfWidths[depth]!;
      const rowStart = Math.floor((2 * depth * startRise + startRun) / (2 * startRun)) | 0;
      const rowEnd = -Math.floor((endRun - 2 * depth * endRise) / (2 * endRun)) | 0;
      const first = Math.max(rowStart, -halfWidth, firstColumnOnMap);
      const last = Math.min(rowEnd, halfWidth, lastColumnOnMap);
      // Only the two end cells of a row can have their centres outside its slopes.
      const firstCentred = first * startRun >= depth * startRise ? first : first + 1;
      const lastCentred = last * endRun <= depth * endRise ? last : last - 1;
      let cell = origin + depth * forward + first * sideways;
      let wasOpaque = first <= last ? opacity[cell]! : 1;
      for (let column = first; column <= last; column++, cell += sideways) {
        const opaque = opacity[cell]!;
        if ((opaque === 1 || (column >= firstCentred && column <= lastCentred)) && isVisible[cell] === 0) {
          isVisible[cell] = 1;
          visible[count++] = cell;
        }
        if (opaque === wasOpaque) continue;
        wasOpaque = opaque;
        if (opaque === 0) {
          startRise = 2 * column - 1;
          startRun = 2 * depth;
        } else if (depth < lastDepth) {
          waitingRows[waiting++] = depth + 1;
          waitingRows[waiting++] = startRise;
          waitingRows[waiting++] = startRun;
          waitingRows[waiting++] = 2 * column - 1;
          waitingRows[waiting++] = 2 * depth;
        }
      }
      if (wasOpaque === 0 && depth < lastDepth) {
        depth++;
      } else if (waiting > 0) {
        endRun = waitingRows[--waiting]!;
        endRise = waitingRows[--waiting]!;
        startRun = waitingRows[--waiting]!;
        startRise = waitingRows[--waiting]!;
        depth = waitingRows[--waiting]!;
      } else {
        break;
      }
    }
    this.visibleCount = count;
  }
}
