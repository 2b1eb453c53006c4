import type { Rules } from "@amulets/content";
import { CLOSED_DOOR, isGround, type Terrain } from "../dungeon/terrain.js";
import { BLOCKED, type Cell, DistanceMap, FleeMap, Grid, NO_CELL, Sight } from "../grid/index.js";
import type { Monster } from "../state.js";

type CanEnter = (cell: Cell) => boolean;

/** The cost of entering a cell, for someone to whom a closed door costs `doorCost`. */
export function costOf(terrain: Terrain, doorCost: number): number {
  if (isGround(terrain)) return 1;
  return terrain === CLOSED_DOOR ? doorCost : BLOCKED;
}

function gridOf(terrain: Uint8Array, rules: Rules, doorCost: number): Grid {
  const grid = new Grid(rules.mapWidth, rules.mapHeight, { cost: BLOCKED, opaque: true });
  for (let cell = 0; cell < terrain.length; cell++) grid.setCost(cell, costOf(terrain[cell]!, doorCost));
  return grid;
}

/** How monsters find their way, for those to whom a closed door costs the same. */
class Ways {
  readonly grid: Grid;
  readonly toHero: DistanceMap;
  readonly fromHero: FleeMap;
  readonly #doorCost: number;
  /** The floor as it was before any monster moved this turn. */
  readonly #lagging: Grid;
  readonly #changed: Cell[] = [];

  constructor(terrain: Uint8Array, rules: Rules, doorCost: number) {
    this.#doorCost = doorCost;
    this.grid = gridOf(terrain, rules, doorCost);
    this.#lagging = gridOf(terrain, rules, doorCost);
    this.toHero = new DistanceMap(this.#lagging);
    this.fromHero = new FleeMap(this.toHero, { percent: rules.fleeMapPercent });
  }

  terrainChanged(cell: Cell, terrain: Terrain): void {
    this.grid.setCost(cell, costOf(terrain, this.#doorCost));
    this.#changed.push(cell);
  }

  locateHero(hero: Cell): void {
    while (this.#changed.length > 0) {
      const cell = this.#changed.pop()!;
      this.#lagging.setCost(cell, this.grid.cost(cell));
    }
    this.toHero.setGoal(hero);
  }
}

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
  readonly #walks: Map<Monster, { goal: Cell; readonly distances: DistanceMap }> = new Map();

  constructor(terrain: Uint8Array, rules: Rules) {
    this.#terrain = terrain;
    this.#doorMuffle = rules.doorMuffle;
    this.#throughDoors = new Ways(terrain, rules, rules.doorPathCost);
    this.#aroundDoors = rules.monstersAvoidDoors ? new Ways(terrain, rules, BLOCKED) : undefined;
    this.grid = this.#throughDoors.grid;
    for (let cell = 0; cell < terrain.length; cell++) this.grid.setOpaque(cell, !isGround(terrain[cell]));
    this.sight = new Sight(this.grid);
    this.#acoustics = gridOf(terrain, rules, rules.doorMuffle);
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
    return this.#waysOf(monster).toHero.downhill(monster.cell, canEnter);
  }

  stepAwayFromHero(monster: Monster, canEnter: CanEnter): Cell {
    return this.#waysOf(monster).fromHero.downhill(monster.cell, canEnter);
  }

  stepToward(monster: Monster, goal: Cell, canEnter: CanEnter): Cell {
    let walk = this.#walks.get(monster);
    if (walk === undefined) {
      walk = { goal: NO_CELL, distances: new DistanceMap(this.#waysOf(monster).grid) };
      this.#walks.set(monster, walk);
    }
    if (walk.goal !== goal) {
      walk.goal = goal;
      walk.distances.setGoal(goal);
    }
    return walk.distances.downhill(monster.cell, canEnter);
  }

  /** Lets go of what was kept for a monster that has died. */
  forget(monster: Monster): void {
    this.#walks.delete(monster);
  }

  #waysOf(monster: Monster): Ways {
    return (monster.kind.traits.opensDoors ? undefined : this.#aroundDoors) ?? this.#throughDoors;
  }
}
