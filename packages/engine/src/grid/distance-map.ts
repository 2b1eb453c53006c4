import { refuse, requireCell, requireWhole } from "./arguments.js";
import { BLOCKED, type Cell, NO_CELL, UNREACHABLE } from "./cell.js";
import type { CanEnter } from "./downhill.js";
import { type Grid, terrainOf } from "./grid.js";
import type { Terrain } from "./terrain.js";
import { Wavefront } from "./wavefront.js";

const MAX_HEAD_START: number = 100_000_000;

/** A map's wave, up to date and spread as far as a cell (or everywhere, for NO_CELL). For this folder alone. */
export let waveOf: (map: DistanceMap, target: Cell) => Wavefront;

/**
 * A Dijkstra map: every cell's distance from the nearest goal. It is lazy, spreading only as far as it is
 * asked, and it follows changes to the grid by itself.
 */
export class DistanceMap {
  readonly grid: Grid;
  private readonly terrain: Terrain;
  private readonly wave: Wavefront;
  /** Lowest start first. */
  private goals: Cell[] = [];
  /** The distance that each goal starts at. Empty when all start at 0. */
  private starts: number[] = [];
  private goalsAdded: number = 0;
  private hasNewGoals: boolean = true;
  private seenVersion: number = 0;

  static {
    waveOf = (map: DistanceMap, target: Cell): Wavefront => map.spread(target, UNREACHABLE);
  }

  constructor(grid: Grid) {
    this.grid = grid;
    this.terrain = terrainOf(grid);
    this.wave = new Wavefront(this.terrain);
  }

  /** Makes one cell the goal. A goal is at distance 0 even if it is blocked. */
  setGoal(cell: Cell): void {
    if (this.goals.length === 1 && this.goals[0] === cell && this.starts.length === 0) return;
    requireCell(this.terrain.shape, cell);
    this.replaceGoals([cell], []);
  }

  /**
   * Makes these cells the goals. With `startAt`, each starts at the whole number that it gives instead of 0:
   * a goal that starts at -10 draws from 10 steps farther.
   */
  setGoals(cells: Iterable<Cell>, startAt?: (goal: Cell) => number): void {
    if (typeof cells?.[Symbol.iterator] !== "function") refuse("cells", "an array or other iterable", cells);
    const goals = [...cells];
    for (const goal of goals) requireCell(this.terrain.shape, goal);
    if (startAt === undefined) {
      const isSame =
        goals.length === this.goals.length && goals.every((goal, index) => goal === this.goals[index]);
      if (!isSame || this.starts.length > 0) this.replaceGoals(goals, []);
      return;
    }
    const ranked = goals.map((goal) => ({ goal, start: startAt(goal) }));
    for (const { start } of ranked) requireWhole("a goal's start", start, -MAX_HEAD_START, MAX_HEAD_START);
    ranked.sort((a, b) => a.start - b.start);
    this.replaceGoals(
      ranked.map(({ goal }) => goal),
      ranked.map(({ start }) => start | 0),
    );
  }

  /** The least sum of the costs of the cells entered on a way from a goal to this cell, or UNREACHABLE. */
  at(cell: Cell): number {
    if (cell === NO_CELL) return UNREACHABLE;
    requireCell(this.terrain.shape, cell);
    return this.distanceOf(cell, UNREACHABLE);
  }

  /** As `at`, but spreads no farther than `limit`, and answers UNREACHABLE beyond it. */
  within(cell: Cell, limit: number): number {
    const lastLevel = levelFor(limit);
    if (cell === NO_CELL) return UNREACHABLE;
    requireCell(this.terrain.shape, cell);
    const distance = this.distanceOf(cell, lastLevel);
    return distance <= lastLevel ? distance : UNREACHABLE;
  }

  /** Every cell no farther than `limit` from a goal, nearest first. */
  cellsWithin(limit: number = Infinity): Cell[] {
    const lastLevel = levelFor(limit);
    return this.spread(NO_CELL, lastLevel).strips.cells(lastLevel);
  }

  /**
   * The step toward a goal: the lowest neighbour that is not blocked, that `canEnter` accepts and that is
   * lower than `from`; or NO_CELL. Ties go to the first straight step in compass order, else the first diagonal.
   */
  downhill(from: Cell, canEnter?: CanEnter): Cell {
    requireCell(this.terrain.shape, from);
    return this.spread(from, UNREACHABLE).downhill(from, canEnter);
  }

  private replaceGoals(goals: Cell[], starts: number[]): void {
    this.goals = goals;
    this.starts = starts;
    this.hasNewGoals = true;
  }

  private distanceOf(cell: Cell, limit: number): number {
    // The wave would go everywhere, and never enter it.
    if (this.terrain.costs[cell] === BLOCKED && this.goals.length === 1 && this.goals[0] !== cell)
      return UNREACHABLE;
    return this.spread(cell, limit).distanceOf(cell);
  }

  private spread(target: Cell, limit: number): Wavefront {
    const { wave } = this;
    if (this.hasNewGoals || this.seenVersion !== this.terrain.version || wave.isLost) this.catchUp();
    if (this.goalsAdded < this.goals.length) this.addGoalsOnTheWay(target, limit);
    wave.spread(limit, target);
    return wave;
  }

  /** Each goal joins the wave when the level comes to its start. */
  private addGoalsOnTheWay(target: Cell, limit: number): void {
    const { wave, goals, starts } = this;
    for (; this.goalsAdded < goals.length; this.goalsAdded++) {
      const start = starts.length === 0 ? 0 : starts[this.goalsAdded]!;
      if (wave.level < start) wave.spread(Math.min(start, limit), target);
      if (wave.level < start) return;
      wave.addSource(goals[this.goalsAdded]!);
    }
  }

  private catchUp(): void {
    if (this.hasNewGoals || this.wave.isLost || !this.absorbChanges()) {
      this.wave.restart(this.starts.length === 0 ? 0 : this.starts[0]!);
      this.goalsAdded = 0;
      this.hasNewGoals = false;
    }
    this.seenVersion = this.terrain.version;
  }

  private absorbChanges(): boolean {
    return this.terrain.everyChangeSince(this.seenVersion, (cell) => this.wave.absorb(cell));
  }
}

function levelFor(limit: number): number {
  if (typeof limit !== "number" || Number.isNaN(limit)) refuse("limit", "a number", limit);
  return Math.floor(Math.max(-UNREACHABLE, Math.min(limit, UNREACHABLE))) | 0;
}
