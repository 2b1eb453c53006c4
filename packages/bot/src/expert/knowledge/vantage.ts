import type { Behavior, Rules } from "@amulets/content";
import { type Cell, DistanceMap, type Grid, line, NO_CELL, Sight } from "@amulets/engine/grid";

/** A line of fire that passes through some cell. */
export interface Ray {
  readonly aim: Cell;
  /** As far as the first wall or door. */
  readonly cells: readonly Cell[];
}

const LONGEST_RAY: number = 24;
const AIM_PAST: number = 3;

/** Distances, sight and lines from one cell of the chart, each worked out when first asked for. */
export class Vantage {
  cell: Cell = NO_CELL;
  readonly distances: DistanceMap;
  readonly #grid: Grid;
  readonly #rules: Rules;
  readonly #aimsByCompass: boolean;
  readonly #sight: Sight;
  readonly #rays: Map<Cell, Ray | null> = new Map();
  #hasLooked: boolean = false;
  #version: number = -1;

  constructor(grid: Grid, { rules, mechanics }: Behavior) {
    this.#aimsByCompass = mechanics.aim === "compass";
    this.#grid = grid;
    this.#rules = rules;
    this.#sight = new Sight(grid);
    this.distances = new DistanceMap(grid);
  }

  moveTo(cell: Cell, chartVersion: number): void {
    if (cell === this.cell && chartVersion === this.#version) return;
    this.cell = cell;
    this.#version = chartVersion;
    this.#hasLooked = false;
    if (this.#rays.size > 0) this.#rays.clear();
    this.distances.setGoal(cell);
  }

  sees(cell: Cell): boolean {
    if (!this.#hasLooked) this.#sight.compute(this.cell, this.#rules.sightRadius);
    this.#hasLooked = true;
    return this.#sight.has(cell);
  }

  /** A line of fire through a cell, monsters aside. */
  rayThrough(target: Cell): Ray | null {
    let ray = this.#rays.get(target);
    if (ray === undefined) {
      ray = this.#aimsByCompass
        ? this.#castAlong(target)
        : (this.#cast(target, target) ?? this.#castPast(target));
      this.#rays.set(target, ray);
    }
    return ray;
  }

  #cast(aim: Cell, target: Cell): Ray | null {
    const grid = this.#grid;
    const cells = line(grid, this.cell, aim, LONGEST_RAY);
    const end = cells.findIndex((cell) => grid.isOpaque(cell));
    if (end >= 0) cells.length = end;
    return cells.includes(target) ? { aim, cells } : null;
  }

  #castAlong(target: Cell): Ray | null {
    const grid = this.#grid;
    const across = Math.abs(grid.xOf(target) - grid.xOf(this.cell));
    const down = Math.abs(grid.yOf(target) - grid.yOf(this.cell));
    return across === 0 || down === 0 || across === down ? this.#cast(target, target) : null;
  }

  /** A corner that stops the straight shot may let by one aimed a little to the side of a cell beyond. */
  #castPast(target: Cell): Ray | null {
    const grid = this.#grid;
    const beyond = line(grid, this.cell, target, grid.steps(this.cell, target) + AIM_PAST).at(-1) ?? target;
    for (let direction = 0; direction < 8; direction += 2) {
      const aim = grid.neighbor(beyond, direction);
      const ray = aim === NO_CELL ? null : this.#cast(aim, target);
      if (ray !== null) return ray;
    }
    return null;
  }
}
