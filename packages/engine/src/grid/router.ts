import { requireCell, requireWhole } from "./arguments.js";
import { BLOCKED, type Cell, NO_CELL } from "./cell.js";
import { COMPASS, firstDirection } from "./compass.js";
import { type Grid, terrainOf } from "./grid.js";
import { CellHeap } from "./heap.js";
import type { Terrain } from "./terrain.js";

export interface RouterOptions {
  /**
   * How many diagonal steps weigh as much as one unit of cost. By default they only break ties, so that a
   * route is always a cheapest one, and of those a straightest.
   */
  readonly diagonalsPerCost?: number;
}

const ACROSS: Int8Array = Int8Array.from(COMPASS, ({ dx }) => dx);
const DOWN: Int8Array = Int8Array.from(COMPASS, ({ dy }) => dy);

/** Finds routes by A*. The same grid and cells always give the same route. */
export class Router {
  private readonly terrain: Terrain;
  private readonly unit: number;
  private readonly heap: CellHeap = new CellHeap();
  private readonly spent: Float64Array;
  private readonly parents: Int32Array;
  /** The search that last reached each cell, so that nothing needs clearing. */
  private readonly reachedIn: Float64Array;
  private searches: number = 0;

  constructor(grid: Grid, options: RouterOptions = {}) {
    this.terrain = terrainOf(grid);
    this.unit = options.diagonalsPerCost ?? 2 * grid.size;
    requireWhole("diagonalsPerCost", this.unit, 1, 2 ** 25);
    this.spent = new Float64Array(grid.size);
    this.parents = new Int32Array(grid.size);
    this.reachedIn = new Float64Array(grid.size);
  }

  /** The cells to step through, without `from` and with `to`. Undefined if `to` is blocked, cut off or `from` itself. */
  route(from: Cell, to: Cell): Cell[] | undefined {
    if (!this.search(from, to)) return undefined;
    const cells: Cell[] = [];
    for (let cell = to; cell !== from; cell = this.parents[cell]!) cells.push(cell);
    return cells.reverse();
  }

  /** The first cell of the route, or NO_CELL. */
  firstStep(from: Cell, to: Cell): Cell {
    return this.route(from, to)?.[0] ?? NO_CELL;
  }

  private search(from: Cell, to: Cell): boolean {
    const { terrain, heap, spent, parents, reachedIn, unit } = this;
    const { width, costs, offsets, hasDiagonals } = terrain;
    requireCell(terrain, from);
    requireCell(terrain, to);
    if (from === to || costs[to] === BLOCKED) return false;
    const search = ++this.searches;
    const goalX = to % width;
    const goalY = (to / width) | 0;
    heap.size = 0;
    heap.push(from, 0, 0);
    reachedIn[from] = search;
    spent[from] = 0;
    while (heap.size > 0) {
      const cell = heap.pop();
      if (cell === to) return true;
      const y = (cell / width) | 0;
      const x = cell - y * width;
      for (let exits = terrain.exits(cell); exits !== 0; exits &= exits - 1) {
        const direction = firstDirection(exits);
        const next = cell + offsets[direction]!;
        const cost = spent[cell]! + unit * costs[next]! + (direction & 1);
        if (reachedIn[next] === search && cost >= spent[next]!) continue;
        reachedIn[next] = search;
        spent[next] = cost;
        parents[next] = cell;
        const across = Math.abs(x + ACROSS[direction]! - goalX);
        const down = Math.abs(y + DOWN[direction]! - goalY);
        const estimate = hasDiagonals
          ? unit * Math.max(across, down) + Math.min(across, down)
          : unit * (across + down);
        heap.push(next, cost + estimate, across * across + down * down);
      }
    }
    return false;
  }
}
