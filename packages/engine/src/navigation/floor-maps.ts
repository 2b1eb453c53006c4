import type { Rules } from "@amulets/content";
import { isGround } from "../dungeon/terrain.js";
import { BLOCKED, type CanEnter, type Cell, DistanceMap, type Grid, NO_CELL, Sight } from "../grid/index.js";
import type { Monster } from "../state.js";
import { copyOf, costOf, doorsIn, gridOf } from "./grids.js";
import { Ways } from "./ways.js";

/** The true floor's sight lines, distances and acoustics. All of it is derived from the terrain. */
export class FloorMaps {
  /** The geometry of the floor, with the costs of walking it. */
  readonly grid: Grid;
  /** The cells that have a line of sight to the hero, who may be too blind to see them. */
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

  /** The neighbours of a cell that are on the map, in compass order. */
  around(cell: Cell): Cell[] {
    const cells: Cell[] = [];
    for (let direction = 0; direction < 8; direction++) {
      const next = this.grid.neighbor(cell, direction);
      if (next !== NO_CELL) cells.push(next);
    }
    return cells;
  }

  /** Walking distances from a cell. The map is lent until the next call. */
  distancesFrom(cell: Cell): DistanceMap {
    this.#scratch.setGoal(cell);
    return this.#scratch;
  }

  /** How far sound travels from a cell. The map is lent until the next call. */
  earshotOf(cell: Cell): DistanceMap {
    this.#noise.setGoal(cell);
    return this.#noise;
  }

  /** Fixes the maps toward and away from the hero, which every monster uses until the next call. */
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

  /** Lets go of what was kept for a monster that has died. */
  forget(monster: Monster): void {
    this.#waysOf(monster).forget(monster);
  }

  #waysOf(monster: Monster): Ways {
    return (monster.kind.traits.opensDoors ? undefined : this.#aroundDoors) ?? this.#throughDoors;
  }
}
