import type { TrapKind } from "@amulets/content";
import type { GameView } from "@amulets/engine";
import { BLOCKED, type Cell, DistanceMap, Grid, MAX_COST, NO_CELL, UNREACHABLE } from "@amulets/engine/grid";
import type { Chart } from "./chart.js";
import { type Foe, isBoobyTrap, isMoving } from "./foe.js";

/** A way this long passes something to be braved only when there is no other. */
export const LAST_RESORT: number = MAX_COST;

// What each hazard is worth, in steps of detour.
const PAINFUL_TRAP: number = 40;
const LOUD_TRAP: number = 100;
const BOOBY_TRAP: number = 120;
const ON_SLEEPER: number = 12;
const BESIDE_SLEEPER: number = 8;
const NEAR_SLEEPER: number = 2;

/** How the expert walks when nothing is after it: round traps and sleepers, if that isn't much farther. */
export class Ways {
  readonly #chart: Chart;
  readonly #grid: Grid;
  #tolls: Map<Cell, number> = new Map();
  #hazardsHash: number = 0;

  constructor(chart: Chart) {
    this.#chart = chart;
    this.#grid = new Grid(chart.grid.width, chart.grid.height, { cost: BLOCKED });
  }

  clear(): void {
    this.#tolls.clear();
    this.#hazardsHash = 0;
    for (let cell = 0; cell < this.#grid.size; cell++) this.#grid.setCost(cell, BLOCKED);
  }

  update(view: GameView, foes: readonly Foe[]): void {
    for (const cell of this.#chart.changed) this.#price(cell);
    let hash = this.#chart.traps.size;
    for (const foe of foes) if (!isMoving(foe)) hash = (Math.imul(hash, 65_599) + foe.cell + 1) | 0;
    if (hash === this.#hazardsHash) return;
    this.#hazardsHash = hash;
    const old = this.#tolls;
    this.#tolls = this.#tollsOf(view, foes);
    for (const cell of old.keys()) this.#price(cell);
    for (const cell of this.#tolls.keys()) this.#price(cell);
  }

  /** A guide to one sort of goal. Each errand keeps its own, so that its distances last from turn to turn. */
  newGuide(): Guide {
    return new Guide(this.#grid);
  }

  #tollsOf({ hero }: GameView, foes: readonly Foe[]): Map<Cell, number> {
    const chart = this.#chart;
    const tolls = new Map<Cell, number>();
    const charge = (cell: Cell, toll: number): void => {
      tolls.set(cell, Math.max(toll, tolls.get(cell) ?? 0));
    };
    for (const [cell, trap] of chart.traps) charge(cell, tollOf(trap, hero.maxHealth));
    for (const foe of foes) {
      if (foe.mood === "rooted") charge(foe.cell, isBoobyTrap(foe) ? BOOBY_TRAP : ON_SLEEPER);
      if (foe.mood !== "asleep") continue;
      charge(foe.cell, ON_SLEEPER);
      for (const beside of chart.around(foe.cell)) {
        charge(beside, BESIDE_SLEEPER);
        if (chart.isGround(beside)) for (const near of chart.around(beside)) charge(near, NEAR_SLEEPER);
      }
    }
    return tolls;
  }

  #price(cell: Cell): void {
    const cost = this.#chart.grid.cost(cell);
    this.#grid.setCost(
      cell,
      cost === BLOCKED ? BLOCKED : Math.min(MAX_COST, cost + (this.#tolls.get(cell) ?? 0)),
    );
  }
}

function tollOf(trap: TrapKind, maxHealth: number): number {
  const isMild = trap.effect === undefined || trap.effect === "poison" || trap.effect === "sleep";
  if (trap.drops || !isMild || (trap.damage?.high ?? 0) * 2 > maxHealth) return LAST_RESORT;
  return trap.noise > 0 ? LOUD_TRAP : PAINFUL_TRAP;
}

export class Guide {
  readonly #grid: Grid;
  readonly #distances: DistanceMap;
  #goals: readonly Cell[] = [];

  constructor(grid: Grid) {
    this.#grid = grid;
    this.#distances = new DistanceMap(grid);
  }

  /** Sets the goals, unless they are the very list of last time. `handicap` makes some seem farther. */
  aimAt(goals: readonly Cell[], handicap?: (goal: Cell) => number): this {
    if (goals === this.#goals) return this;
    this.#goals = goals;
    this.#distances.setGoals(goals, handicap);
    return this;
  }

  /** The next cell on the way to the nearest goal, if it is within `limit`. */
  next(from: Cell, limit: number = UNREACHABLE): Cell | undefined {
    if (this.#goals.length === 0) return undefined;
    // The cell that the hero stands on has been paid for.
    if (this.#distances.within(from, limit + this.#grid.cost(from) - 1) === UNREACHABLE) return undefined;
    const next = this.#distances.downhill(from);
    return next === NO_CELL ? undefined : next;
  }
}
