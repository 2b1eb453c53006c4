import type { Rules } from "@amulets/content";
import { OPENS_DOORS } from "../behavior/qualities.js";
import { isGround } from "../dungeon/terrain.js";
import { BLOCKED, type CanEnter, type Cell, DistanceMap, type Grid, NO_CELL, Sight } from "../grid/index.js";
import type { Monster } from "../state.js";
import type { FloorMaps } from "./floor-maps.js";
import { copyOf, costOf, doorsIn, gridOf } from "./grids.js";
import { Ways } from "./ways.js";

/** The true floor's sight lines, distances and acoustics. All of it is derived from the terrain. */
export class TrueMaps implements FloorMaps {
  readonly grid: Grid;
  readonly sight: Sight;
  readonly #terrain: Uint8Array;
  readonly #doorMuffle: number;
  readonly #throughDoors: Ways;
  readonly #aroundDoors: Ways | undefined;
  readonly #acoustics: Grid;
  readonly #noise: DistanceMap;
  readonly #scratch: DistanceMap;

  constructor(terrain: Uint8Array, rules: Rules) {
    this.#terrain = terrain;
    this.#doorMuffle = rules.doorMuffle;
    this.grid = gridOf(terrain, rules);
    this.sight = new Sight(this.grid);
    const doors = doorsIn(terrain);
    const withDoorsAt = (cost: number): Grid => {
      const grid = copyOf(this.grid);
      for (const door of doors) grid.setCost(door, costOf(terrain[door]!, cost));
      return grid;
    };
    this.#throughDoors = new Ways(this.grid, doors, rules.doorPathCost, rules);
    this.#aroundDoors = rules.monstersAvoidDoors
      ? new Ways(withDoorsAt(BLOCKED), doors, BLOCKED, rules)
      : undefined;
    this.#acoustics = withDoorsAt(rules.doorMuffle);
    this.#noise = new DistanceMap(this.#acoustics);
    this.#scratch = new DistanceMap(this.grid);
  }

  terrainChanged(cell: Cell): void {
    const terrain = this.#terrain[cell]!;
    this.#throughDoors.terrainChanged(cell, terrain);
    this.#aroundDoors?.terrainChanged(cell, terrain);
    this.#acoustics.setCost(cell, costOf(terrain, this.#doorMuffle));
    this.grid.setOpaque(cell, !isGround(terrain));
  }

  around(cell: Cell): Cell[] {
    const cells: Cell[] = [];
    for (let direction = 0; direction < 8; direction++) {
      const next = this.grid.neighbor(cell, direction);
      if (next !== NO_CELL) cells.push(next);
    }
    return cells;
  }

  distancesFrom(cell: Cell): DistanceMap {
    this.#scratch.setGoal(cell);
    return this.#scratch;
  }

  earshotOf(cell: Cell): DistanceMap {
    this.#noise.setGoal(cell);
    return this.#noise;
  }

  locateHero(hero: Cell): void {
    this.#throughDoors.locateHero(hero);
    this.#aroundDoors?.locateHero(hero);
  }

  stepTowardHero(monster: Monster, canEnter: CanEnter): Cell {
    return this.#waysOf(monster).stepTowardHero(monster.cell, canEnter);
  }

  stepAwayFromHero(monster: Monster, canEnter: CanEnter): Cell {
    return this.#waysOf(monster).stepAwayFromHero(monster.cell, canEnter);
  }

  stepToward(monster: Monster, goal: Cell, canEnter: CanEnter): Cell {
    return this.#waysOf(monster).stepToward(monster, goal, canEnter);
  }

  forget(monster: Monster): void {
    this.#waysOf(monster).forget(monster);
  }

  #waysOf(monster: Monster): Ways {
    return (monster.profile.is & OPENS_DOORS ? undefined : this.#aroundDoors) ?? this.#throughDoors;
  }
}
