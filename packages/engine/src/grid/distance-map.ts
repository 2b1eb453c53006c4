import { requireCell, requireReach } from "./arguments.js";
import { type Cell, NO_CELL, UNREACHABLE } from "./cell.js";
import { type CanEnter, lowestNeighbor } from "./downhill.js";
import { type Grid, terrainOf } from "./grid.js";
import type { Terrain } from "./terrain.js";
import { Wavefront } from "./wavefront.js";

/**
 * A Dijkstra map: every cell's distance from the nearest goal. It is lazy, spreading only as far as it is
 * asked, and it follows changes to the grid by itself.
 */
export class DistanceMap {
  readonly grid: Grid;
  private readonly terrain: Terrain;
  private readonly wave: Wavefront;
  private goals: Cell[] = [];
  private goalChanges: number = 0;
  private isStale: boolean = false;
  private seenVersion: number = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.terrain = terrainOf(grid);
    this.wave = new Wavefront(this.terrain);
  }

  /** A number that rises whenever the goals or the grid's costs change. */
  get revision(): number {
    return this.goalChanges + this.terrain.version;
  }

  /** Makes one cell the goal. A goal is at distance 0 even if it is blocked. */
  setGoal(cell: Cell): void {
    if (this.goals.length !== 1 || this.goals[0] !== cell) this.setGoals([cell]);
  }

  setGoals(cells: Iterable<Cell>): void {
    const goals = [...cells];
    for (const goal of goals) requireCell(this.terrain, goal);
    if (goals.length === this.goals.length && goals.every((goal, index) => goal === this.goals[index]))
      return;
    this.goals = goals;
    this.goalChanges++;
    this.isStale = true;
  }

  /** The least sum of the costs of the cells entered on a way from a goal to this cell, or UNREACHABLE. */
  at(cell: Cell): number {
    return this.within(cell, UNREACHABLE);
  }

  /** As `at`, but spreads no farther than `limit`, and answers UNREACHABLE beyond it. */
  within(cell: Cell, limit: number): number {
    requireReach("limit", limit);
    if (cell === NO_CELL) return UNREACHABLE;
    requireCell(this.terrain, cell);
    this.catchUp();
    this.wave.spreadTo(cell, Math.min(limit, UNREACHABLE) | 0);
    const distance = this.wave.distances[cell]!;
    return distance <= limit ? distance : UNREACHABLE;
  }

  /**
   * The step toward a goal: the lowest neighbour that is not blocked, that `canEnter` accepts and that is
   * lower than `from`; or NO_CELL. Ties go to the first straight step in compass order, else the first diagonal.
   */
  downhill(from: Cell, canEnter?: CanEnter): Cell {
    requireCell(this.terrain, from);
    this.catchUp();
    this.wave.spreadTo(from, UNREACHABLE);
    return lowestNeighbor(this.terrain, this.wave.distances, from, canEnter);
  }

  private catchUp(): void {
    if (this.isStale || (this.seenVersion !== this.terrain.version && this.hasMetAChange())) {
      this.wave.clear();
      for (const goal of this.goals) this.wave.addSource(goal);
      this.isStale = false;
    }
    this.seenVersion = this.terrain.version;
  }

  private hasMetAChange(): boolean {
    const { terrain } = this;
    if (!terrain.remembers(this.seenVersion)) return true;
    for (let version = this.seenVersion; version < terrain.version; version++) {
      if (this.wave.hasMet(terrain.changeAt(version))) return true;
    }
    return false;
  }
}
