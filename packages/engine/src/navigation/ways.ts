import type { Rules } from "@amulets/content";
import type { Terrain } from "../dungeon/terrain.js";
import { DoorMap } from "../grid/door-map.js";
import { type CanEnter, type Cell, DistanceMap, FleeMap, type Grid, NO_CELL } from "../grid/index.js";
import type { Monster } from "../state.js";
import { copyOf, costOf } from "./grids.js";

/** How monsters find their way, for those to whom a closed door costs the same. */
export class Ways {
  readonly #grid: Grid;
  readonly #doorCost: number;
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

  constructor(grid: Grid, doors: readonly Cell[], doorCost: number, rules: Rules) {
    this.#grid = grid;
    this.#doorCost = doorCost;
    this.#fleePercent = rules.fleeMapPercent;
    this.#byDoors = new DoorMap(grid, doors);
    this.#lagging = copyOf(grid);
  }

  terrainChanged(cell: Cell, terrain: Terrain): void {
    this.#grid.setCost(cell, costOf(terrain, this.#doorCost));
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

  stepAwayFromHero(from: Cell, canEnter: CanEnter): Cell {
    const threat = this.#mapToHero();
    this.#fromHero ??= new FleeMap(threat, { percent: this.#fleePercent });
    return this.#fromHero.downhill(from, canEnter);
  }

  stepToward(monster: Monster, goal: Cell, canEnter: CanEnter): Cell {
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
    const map = this.#walks.get(monster);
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
