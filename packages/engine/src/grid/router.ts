import { AStar } from "./a-star.js";
import { requireCell, requireWhole } from "./arguments.js";
import { BLOCKED, type Cell, NO_CELL, UNREACHABLE } from "./cell.js";
import { type Grid, terrainOf } from "./grid.js";
import type { Terrain } from "./terrain.js";
import { WaveSearch } from "./wave-search.js";
import { Wavefront } from "./wavefront.js";

/** How a `Router` chooses among routes. */
export interface RouterOptions {
  /**
   * How many diagonal steps weigh as much as one unit of cost. By default they only break ties, so that a
   * route is always a cheapest one, and of those a straightest.
   */
  readonly diagonalsPerCost?: number;
}

/** A wave search recurses once a step, so it leaves longer routes to A*. */
const LONGEST_WAVE_SEARCH: number = 2000;

/** Nearer than this, a wave is too small to be worth avoiding. */
const FAR: number = 64;

/** Finds the routes of A*. The same grid and cells always give the same route, whatever was asked before. */
export class Router {
  private readonly grid: Grid;
  private readonly terrain: Terrain;
  private readonly unit: number;
  private readonly wave: Wavefront;
  private readonly waveSearch: WaveSearch;
  private aStar: AStar | undefined;
  /** The last route, from its goal back to its start. */
  private kept: Cell[] = [];
  private keptVersion: number = -1;

  constructor(grid: Grid, options: RouterOptions = {}) {
    this.grid = grid;
    this.terrain = terrainOf(grid);
    this.unit = options.diagonalsPerCost ?? grid.size + 1;
    requireWhole("diagonalsPerCost", this.unit, 2, 2 ** 25);
    this.wave = new Wavefront(this.terrain);
    this.waveSearch = new WaveSearch(this.terrain, this.unit);
  }

  /** The cells to step through, without `from` and with `to`. Undefined if `to` is blocked, cut off or `from` itself. */
  route(from: Cell, to: Cell): Cell[] | undefined {
    const steps = this.stepsTo(from, to);
    return steps === 0 ? undefined : this.kept.slice(0, steps).reverse();
  }

  /** The first cell of the route, or NO_CELL. Asking again at each step of a journey costs next to nothing. */
  firstStep(from: Cell, to: Cell): Cell {
    const steps = this.stepsTo(from, to);
    return steps === 0 ? NO_CELL : this.kept[steps - 1]!;
  }

  /** Makes `kept` hold the route, and returns its length: 0 if there is none. */
  private stepsTo(from: Cell, to: Cell): number {
    const { terrain } = this;
    requireCell(terrain.shape, from);
    requireCell(terrain.shape, to);
    if (from === to || terrain.costs[to] === BLOCKED) return 0;
    // Ties are broken by a cell's place relative to the goal alone, so a search from a cell
    // along a route would find the rest of that route.
    if (this.keptVersion === terrain.version && this.kept[0] === to) {
      const steps = this.kept.lastIndexOf(from);
      if (steps > 0) return steps;
    }
    const found = this.search(from, to);
    if (found === undefined) return 0;
    this.kept = found;
    this.keptVersion = terrain.version;
    return found.length - 1;
  }

  private search(from: Cell, to: Cell): Cell[] | undefined {
    // Across open ground A* goes straight there, while a wave would cover all that is as near. So for a far
    // goal, A* first gets about as long as the wave would take.
    const steps = this.grid.steps(from, to);
    const direct = steps > FAR ? this.searchByAStar(from, to, (steps * steps) / 32) : undefined;
    if (direct !== undefined) return direct;

    const { wave } = this;
    wave.restart(0);
    wave.addSource(from);
    wave.spread(UNREACHABLE, to);
    const distances = wave.distances();
    const distance = distances[to]!;
    if (distance === UNREACHABLE) return undefined;
    const found = distance <= LONGEST_WAVE_SEARCH ? this.waveSearch.search(distances, from, to) : undefined;
    return found ?? this.searchByAStar(from, to, Infinity);
  }

  private searchByAStar(from: Cell, to: Cell, budget: number): Cell[] | undefined {
    this.aStar ??= new AStar(this.terrain, this.unit);
    return this.aStar.search(from, to, budget);
  }
}
