import type { Rules } from "@amulets/content";
import { DoorMap } from "../grid/door-map.js";
import {
  type CanEnter,
  type Cell,
  DistanceMap,
  FleeMap,
  type Grid,
  NO_CELL,
  UNREACHABLE,
} from "../grid/index.js";
import type { Monster } from "../state.js";
import { copyOf } from "./grids.js";

/** What it costs to enter a cell, as the floor now is. */
export type Costs = (cell: Cell) => number;

/** How monsters find their way, for those to whom each cell costs the same. */
export class Ways {
  readonly #grid: Grid;
  readonly #costAt: Costs;
  readonly #fleePercent: number;
  readonly #byDoors: DoorMap;
  /** A map for each monster whose goal is in its own room, and the maps that none is using. */
  readonly #walks: Map<Monster, DistanceMap> = new Map();
  readonly #spareMaps: DistanceMap[] = [];
  /** The floor as it was before any monster moved this turn, and the cells changed since. */
  readonly #lagging: Grid;
  readonly #changed: Cell[] = [];
  #hero: Cell = NO_CELL;
  #toHero: DistanceMap | undefined;
  #fromHero: FleeMap | undefined;

  constructor(grid: Grid, doors: readonly Cell[], costAt: Costs, rules: Rules, lagging: Grid = copyOf(grid)) {
    this.#grid = grid;
    this.#costAt = costAt;
    this.#fleePercent = rules.fleeMapPercent;
    this.#byDoors = new DoorMap(grid, doors);
    this.#lagging = lagging;
  }

  terrainChanged(cell: Cell): void {
    this.#grid.setCost(cell, this.#costAt(cell));
    this.#changed.push(cell);
  }

  locateHero(hero: Cell): void {
    while (this.#changed.length > 0) {
      const cell = this.#changed.pop()!;
      this.#lagging.setCost(cell, this.#grid.cost(cell));
    }
    this.#hero = hero;
  }

  stepTowardHero(from: Cell, canEnter: CanEnter): Cell {
    return this.#mapToHero().downhill(from, canEnter);
  }

  isCutOff(from: Cell): boolean {
    return this.#mapToHero().at(from) === UNREACHABLE;
  }

  /** Whether a monster has any way to a goal, were nobody in it. */
  leadsTo(monster: Monster, goal: Cell): boolean {
    return this.stepToward(monster, goal) !== NO_CELL;
  }

  stepAwayFromHero(from: Cell, canEnter: CanEnter): Cell {
    const threat = this.#mapToHero();
    this.#fromHero ??= new FleeMap(threat, { percent: this.#fleePercent });
    return this.#fromHero.downhill(from, canEnter);
  }

  stepToward(monster: Monster, goal: Cell, canEnter?: CanEnter): Cell {
    const step = this.#byDoors.downhill(monster.cell, goal, canEnter);
    if (step !== undefined) {
      this.forget(monster);
      return step;
    }
    let map = this.#walks.get(monster);
    if (map === undefined) {
      map = this.#spareMaps.pop() ?? new DistanceMap(this.#grid);
      this.#walks.set(monster, map);
    }
    map.setGoal(goal);
    return map.downhill(monster.cell, canEnter);
  }

  forget(monster: Monster): void {
    const map = this.#walks.size > 0 ? this.#walks.get(monster) : undefined;
    if (map === undefined) return;
    this.#spareMaps.push(map);
    this.#walks.delete(monster);
  }

  #mapToHero(): DistanceMap {
    this.#toHero ??= new DistanceMap(this.#lagging);
    if (this.#hero !== NO_CELL) this.#toHero.setGoal(this.#hero);
    return this.#toHero;
  }
}
