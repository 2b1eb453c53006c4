import { estimate, traceBack } from "./a-star.js";
import { type Cell, NO_CELL } from "./cell.js";
import { newInts } from "./memory.js";
import { lowestBit } from "./shape.js";
import type { Terrain } from "./terrain.js";

/** Then the count starts again, to fit in 32 bits. */
const MOST_SEARCHES: number = 2 ** 30;

/**
 * Finds the very route that AStar would, from a wave of distances out of the start, and visits only the cells
 * on cheapest routes. Of a cell's best ways in, A* keeps the one that it expands first, and that order can be
 * worked out with no heap.
 */
export class WaveSearch {
  private readonly terrain: Terrain;
  private distances: Int32Array;
  private readonly unit: number;
  /** The fewest diagonal steps on a cheapest way to each cell. */
  private readonly diagonals: Int32Array;
  private readonly parents: Int32Array;
  private readonly settledIn: Int32Array;
  private searches: number = 0;
  private from: Cell = NO_CELL;
  private goalX: number = 0;
  private goalY: number = 0;

  constructor(terrain: Terrain, unit: number) {
    this.terrain = terrain;
    this.distances = terrain.shape.unreached;
    this.unit = unit;
    this.diagonals = newInts(terrain.shape.size);
    this.parents = newInts(terrain.shape.size);
    this.settledIn = newInts(terrain.shape.size);
  }

  /**
   * The route, from `to` back to `from`, once the wave has come from one to the other. Undefined if it has so
   * many diagonals that a dearer route might weigh less.
   */
  search(distances: Int32Array, from: Cell, to: Cell): Cell[] | undefined {
    if (++this.searches === MOST_SEARCHES) {
      this.settledIn.fill(0);
      this.searches = 1;
    }
    this.distances = distances;
    this.from = from;
    this.goalX = this.terrain.shape.xs[to]!;
    this.goalY = this.terrain.shape.ys[to]!;
    this.diagonals[from] = 0;
    this.parents[from] = NO_CELL;
    this.settle(to);
    return this.diagonals[to]! < this.unit ? traceBack(this.parents, from, to) : undefined;
  }

  private settle(cell: Cell): void {
    const { terrain, distances, diagonals, settledIn, searches } = this;
    const { offsets } = terrain.shape;
    const before = distances[cell]! - terrain.costs[cell]!;
    let parent = NO_CELL;
    let fewest = terrain.shape.size;
    if (before === 0) {
      // The start may be blocked, and then it is no cell's exit.
      parent = this.from;
      fewest = this.isDiagonal(parent, cell) ? 1 : 0;
    } else {
      for (let exits = this.exitsTo(cell, before); exits !== 0; exits &= exits - 1) {
        const direction = lowestBit(exits);
        const other = cell + offsets[direction]!;
        if (settledIn[other] !== searches) this.settle(other);
        const count = diagonals[other]! + (direction & 1);
        if (count > fewest || (count === fewest && this.isExpandedBefore(parent, other))) continue;
        parent = other;
        fewest = count;
      }
    }
    this.parents[cell] = parent;
    diagonals[cell] = fewest;
    settledIn[cell] = searches;
  }

  /** A cell's exits to cells at a given distance. */
  private exitsTo(cell: Cell, distance: number): number {
    const { terrain, distances } = this;
    let found = 0;
    for (let exits = terrain.exits(cell); exits !== 0; exits &= exits - 1) {
      const direction = lowestBit(exits);
      found |= Number(distances[cell + terrain.shape.offsets[direction]!] === distance) << direction;
    }
    return found;
  }

  /**
   * A* takes cells by least total. Among equal totals each step is nearer the goal, so it goes depth first:
   * what decides is which way was nearer the goal where the two parted.
   */
  private isExpandedBefore(first: Cell, second: Cell): boolean {
    const total = this.totalAt(first);
    const difference = total - this.totalAt(second);
    if (difference !== 0) return difference < 0;
    let a = first;
    let b = second;
    let isFirstNearer = false;
    while (a !== b) {
      // The nearer one backs up, so the last to do so was the farther at the parting.
      isFirstNearer = a === NO_CELL || (b !== NO_CELL && this.isNearer(b, a));
      if (isFirstNearer) b = this.parentAtTotal(b, total);
      else a = this.parentAtTotal(a, total);
    }
    return isFirstNearer;
  }

  private parentAtTotal(cell: Cell, total: number): Cell {
    const parent = this.parents[cell]!;
    return parent !== NO_CELL && this.totalAt(parent) === total ? parent : NO_CELL;
  }

  private totalAt(cell: Cell): number {
    const weight = this.unit * this.distances[cell]! + this.diagonals[cell]!;
    return weight + estimate(this.terrain, this.unit, this.across(cell), this.down(cell));
  }

  private isNearer(a: Cell, b: Cell): boolean {
    const difference = this.squareToGoal(a) - this.squareToGoal(b);
    return difference === 0 ? a < b : difference < 0;
  }

  private squareToGoal(cell: Cell): number {
    const across = this.across(cell);
    const down = this.down(cell);
    return across * across + down * down;
  }

  private across(cell: Cell): number {
    return Math.abs(this.terrain.shape.xs[cell]! - this.goalX);
  }

  private down(cell: Cell): number {
    return Math.abs(this.terrain.shape.ys[cell]! - this.goalY);
  }

  private isDiagonal(a: Cell, b: Cell): boolean {
    return this.across(a) !== this.across(b) && this.down(a) !== this.down(b);
  }
}
