import type { GameView } from "@amulets/engine";
import { BLOCKED, type Cell, DistanceMap, Grid, MAX_COST, NO_CELL, UNREACHABLE } from "@amulets/engine/grid";
import type { Appraisal } from "../../appraisal/appraisal.js";
import type { Ground } from "../../appraisal/hazards.js";
import type { Chart } from "./chart.js";
import { type Foe, isBoobyTrap, isMoving } from "./foe.js";

/** A way this long passes something to be braved only when there is no other. */
export const LAST_RESORT: number = MAX_COST;

// What each hazard is worth, in steps of detour.
const ANY_TRAP: number = 20;
const ALL_ITS_HEALTH: number = 200;
const LOUD_TRAP: number = 100;
const WRONG_CHOICE: number = 60;
const BOOBY_TRAP: number = 120;
const ON_SLEEPER: number = 12;
/** For one that would sleep on if it were let be. */
const ON_SOUND_SLEEPER: number = 150;
const BESIDE_SLEEPER: number = 8;
const NEAR_SLEEPER: number = 2;

/** How the expert walks when nothing is after it: round traps and sleepers, if that isn't much farther. */
export class Ways {
  readonly #chart: Chart;
  readonly #grid: Grid;
  #tolls: Map<Cell, number> = new Map();
  #isBlank: boolean = true;
  #hazardsHash: number = 0;
  #avoided: readonly Cell[] = [];
  #occupied: readonly Cell[] = [];
  #vacant: { readonly of: readonly Cell[]; readonly cells: readonly Cell[] } | undefined;
  readonly #appraisal: Appraisal;

  constructor(chart: Chart, appraisal: Appraisal) {
    this.#appraisal = appraisal;
    this.#chart = chart;
    this.#grid = new Grid(chart.grid.width, chart.grid.height, {
      cost: BLOCKED,
      cutCorners: !chart.blocksCorners,
    });
  }

  clear(): void {
    this.#tolls.clear();
    this.#hazardsHash = 0;
    this.#avoided = [];
    this.#occupied = [];
    if (this.#isBlank) return;
    this.#isBlank = true;
    for (let cell = 0; cell < this.#grid.size; cell++) this.#grid.setCost(cell, BLOCKED);
  }

  update(view: GameView, foes: readonly Foe[]): void {
    for (const cell of this.#chart.changed) this.#price(cell);
    let hash = this.#chart.perils.version;
    for (const foe of foes) if (!isMoving(foe)) hash = (Math.imul(hash, 65_599) + foe.cell + 1) | 0;
    if (hash === this.#hazardsHash) return;
    this.#hazardsHash = hash;
    this.#occupied = foes.filter((foe) => this.#sleepsSoundly(foe, view)).map(({ cell }) => cell);
    this.#vacant = undefined;
    const old = this.#tolls;
    this.#tolls = this.#tollsOf(view, foes);
    for (const cell of old.keys()) this.#price(cell);
    for (const cell of this.#tolls.keys()) this.#price(cell);
  }

  /** Items that it must not take by stepping on them. */
  avoid(cells: readonly Cell[]): void {
    if (cells.length === 0 && this.#avoided.length === 0) return;
    const old = this.#avoided;
    this.#avoided = cells;
    for (const cell of [...old, ...cells]) this.#price(cell);
  }

  /** Without the cells on which a monster is best let lie. The same goals give the same list. */
  vacant(goals: readonly Cell[]): readonly Cell[] {
    if (this.#occupied.length === 0) return goals;
    if (this.#vacant?.of !== goals)
      this.#vacant = { of: goals, cells: goals.filter((cell) => !this.#occupied.includes(cell)) };
    return this.#vacant.cells;
  }

  /** A guide to one sort of goal. Each errand keeps its own, so that its distances last from turn to turn. */
  newGuide(): Guide {
    return new Guide(this.#grid);
  }

  #sleepsSoundly({ mood, statuses }: Foe, { behavior }: GameView): boolean {
    return mood === "asleep"
      ? behavior.mechanics.wakes !== undefined
      : mood === "rooted" && statuses.length > 0;
  }

  #tollsOf({ hero }: GameView, foes: readonly Foe[]): Map<Cell, number> {
    const chart = this.#chart;
    const tolls = new Map<Cell, number>();
    const charge = (cell: Cell, toll: number): void => {
      tolls.set(cell, Math.max(toll, tolls.get(cell) ?? 0));
    };
    for (const [cell, ground] of chart.perils.all) charge(cell, this.#tollOf(ground, hero.maxHealth));
    for (const cell of this.#occupied) charge(cell, ON_SOUND_SLEEPER);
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
    this.#isBlank = false;
    const cost = this.#chart.grid.cost(cell);
    const toll = (this.#tolls.get(cell) ?? 0) + (this.#avoided.includes(cell) ? WRONG_CHOICE : 0);
    this.#grid.setCost(cell, cost === BLOCKED ? BLOCKED : Math.min(MAX_COST, cost + toll));
  }

  #tollOf(ground: Ground, maxHealth: number): number {
    const { cost, worst, carriesOff } = this.#appraisal.hazard(ground);
    if (carriesOff || worst * 2 > maxHealth) return LAST_RESORT;
    // A trap is one cell, where terrain and fields come by the dozen.
    const least = "noise" in ground ? (ground.noise > 0 ? LOUD_TRAP : ANY_TRAP) : 2;
    return least + Math.round(cost * ALL_ITS_HEALTH);
  }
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
