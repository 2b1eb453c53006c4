import type { Cell } from "./cell.js";
import { CellHeap } from "./heap.js";
import { lowestBit } from "./shape.js";
import type { Terrain } from "./terrain.js";

/**
 * A* where a step weighs `unit` × the cost of the cell it enters, and 1 more if diagonal. It expands the least
 * weight + estimate, then the nearest to the goal as the crow flies, then the first in reading order. A cell
 * changes parent only for a strictly lighter way.
 */
export class AStar {
  private readonly terrain: Terrain;
  private readonly unit: number;
  private readonly heap: CellHeap = new CellHeap();
  private readonly weights: Float64Array;
  private readonly parents: Int32Array;
  /** The search that last reached each cell, so that nothing needs clearing. */
  private readonly reachedIn: Float64Array;
  private searches: number = 0;

  constructor(terrain: Terrain, unit: number) {
    this.terrain = terrain;
    this.unit = unit;
    this.weights = new Float64Array(terrain.shape.size);
    this.parents = new Int32Array(terrain.shape.size);
    this.reachedIn = new Float64Array(terrain.shape.size);
  }

  /** The route, from `to` back to `from`, if one is found within `budget` expansions. */
  search(from: Cell, to: Cell, budget: number): Cell[] | undefined {
    const { terrain, heap, weights, parents, reachedIn, unit } = this;
    const { costs } = terrain;
    const { offsets, xs, ys } = terrain.shape;
    const search = ++this.searches;
    const goalX = xs[to]!;
    const goalY = ys[to]!;
    heap.size = 0;
    heap.push(from, 0, 0);
    reachedIn[from] = search;
    weights[from] = 0;
    for (let expanded = 0; heap.size > 0 && expanded < budget; expanded++) {
      const cell = heap.pop();
      if (cell === to) return traceBack(parents, from, to);
      const weight = weights[cell]!;
      for (let exits = terrain.exits(cell); exits !== 0; exits &= exits - 1) {
        const direction = lowestBit(exits);
        const next = cell + offsets[direction]!;
        const nextWeight = weight + unit * costs[next]! + (direction & 1);
        if (reachedIn[next] === search && nextWeight >= weights[next]!) continue;
        reachedIn[next] = search;
        weights[next] = nextWeight;
        parents[next] = cell;
        const across = Math.abs(xs[next]! - goalX);
        const down = Math.abs(ys[next]! - goalY);
        heap.push(next, nextWeight + estimate(terrain, unit, across, down), across * across + down * down);
      }
    }
    return undefined;
  }
}

/** What a route weighs with nothing in its way. */
export function estimate(terrain: Terrain, unit: number, across: number, down: number): number {
  return unit * Math.max(across, down) + (terrain.hasDiagonals ? 1 : unit) * Math.min(across, down);
}

export function traceBack(parents: Int32Array, from: Cell, to: Cell): Cell[] {
  const cells = [to];
  for (let cell = to; cell !== from; cells.push(cell)) cell = parents[cell]!;
  return cells;
}
