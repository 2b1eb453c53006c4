import type { Rules } from "@amulets/content";
import { SECRET_DOOR, type Terrain, WALL } from "../dungeon/terrain.js";
import { BLOCKED, type Cell, DistanceMap, Grid, NO_CELL, Router, type Sight } from "../grid/index.js";
import { costOf } from "./grids.js";

export const UNEXPLORED: number = 255;

/** The floor as the hero knows it. To its routes, the unexplored and known traps are wall. */
export class KnownMap {
  /** The terrain that the hero believes each cell to be, or UNEXPLORED. */
  readonly remembered: Uint8Array;
  readonly #grid: Grid;
  readonly #doorCost: number;
  readonly #avoided: Set<Cell> = new Set();
  readonly #router: Router;
  readonly #distances: DistanceMap;
  readonly #toFrontier: DistanceMap;
  /** Every passable cell that borders the unexplored, among some that no longer do. */
  #frontier: Cell[] = [];
  #frontierIsStale: boolean = true;

  constructor(rules: Rules) {
    this.#grid = new Grid(rules.mapWidth, rules.mapHeight, { cost: BLOCKED });
    this.#doorCost = rules.doorPathCost;
    this.remembered = new Uint8Array(this.#grid.size).fill(UNEXPLORED);
    this.#router = new Router(this.#grid, { diagonalsPerCost: 100 });
    this.#distances = new DistanceMap(this.#grid);
    this.#toFrontier = new DistanceMap(this.#grid);
  }

  isExplored(cell: Cell): boolean {
    return (this.remembered[cell] ?? UNEXPLORED) !== UNEXPLORED;
  }

  remember(cell: Cell, terrain: Terrain): void {
    const seeming = terrain === SECRET_DOOR ? WALL : terrain;
    if (this.remembered[cell] === seeming) return;
    this.remembered[cell] = seeming;
    this.#frontierIsStale = true;
    if (seeming === WALL || this.#avoided.has(cell)) return;
    if (this.#grid.cost(cell) === BLOCKED) this.#frontier.push(cell);
    this.#grid.setCost(cell, costOf(seeming, this.#doorCost));
  }

  rememberAll(sight: Sight, terrain: Uint8Array): void {
    const { remembered } = this;
    for (let index = 0, count = sight.count; index < count; index++) {
      const cell = sight.cellAt(index);
      if (remembered[cell] !== terrain[cell]) this.remember(cell, terrain[cell]!);
    }
  }

  /** Keeps routes off a cell for good. */
  avoid(cell: Cell): void {
    this.#avoided.add(cell);
    this.#grid.setCost(cell, BLOCKED);
    this.#frontierIsStale = true;
  }

  route(from: Cell, to: Cell): Cell[] | undefined {
    return this.#router.route(from, to);
  }

  stepToward(from: Cell, to: Cell): Cell {
    return this.#router.firstStep(from, to);
  }

  /** UNREACHABLE if there is no known way, or none within `limit`. */
  distance(from: Cell, to: Cell, limit: number): number {
    this.#distances.setGoal(from);
    return this.#distances.within(to, limit);
  }

  /** A step toward the nearest cell that borders the unexplored, or NO_CELL. */
  stepToExplore(from: Cell): Cell {
    if (this.#frontierIsStale) {
      this.#frontier = this.#frontier.filter((cell) => this.#isFrontier(cell));
      this.#toFrontier.setGoals(this.#frontier);
      this.#frontierIsStale = false;
    }
    return this.#toFrontier.downhill(from);
  }

  #isFrontier(cell: Cell): boolean {
    if (this.#grid.cost(cell) === BLOCKED) return false;
    for (let direction = 0; direction < 8; direction++) {
      const next = this.#grid.neighbor(cell, direction);
      if (next !== NO_CELL && this.remembered[next] === UNEXPLORED) return true;
    }
    return false;
  }
}
