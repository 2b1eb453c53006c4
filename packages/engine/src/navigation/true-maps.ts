import type { Rules } from "@amulets/content";
import { OPENS_DOORS } from "../behavior/qualities.js";
import { isGround } from "../dungeon/terrain.js";
import { BLOCKED, type CanEnter, type Cell, DistanceMap, Grid, NO_CELL, Sight } from "../grid/index.js";
import { recallStrips } from "../grid/loans.js";
import type { Monster } from "../state.js";
import type { Ground } from "../terrain/cover.js";
import type { FloorMaps } from "./floor-maps.js";
import { copyOf, costOf, doorsIn, gridOf } from "./grids.js";
import { type Costs, Ways } from "./ways.js";

/** Of the ways for swimmers, fliers and so on. Beyond this they are all made again as they are needed. */
const MOST_OTHER_WAYS: number = 16;

/** The true floor's sight lines, distances and acoustics. All of it is derived from the terrain. */
export class TrueMaps implements FloorMaps {
  readonly grid: Grid;
  readonly sight: Sight;
  readonly blocksCorners: boolean;
  readonly #terrain: Uint8Array;
  readonly #rules: Rules;
  readonly #throughDoors: Ways;
  readonly #aroundDoors: Ways | undefined;
  readonly #acoustics: Grid;
  readonly #noise: DistanceMap;
  readonly #scratch: DistanceMap;
  #ground: Ground | undefined;
  #otherWays: Map<string, Ways> | undefined;
  #hero: Cell = NO_CELL;

  constructor(terrain: Uint8Array, rules: Rules, blocksCorners: boolean = false) {
    this.#terrain = terrain;
    this.#rules = rules;
    this.blocksCorners = blocksCorners;
    this.grid = gridOf(terrain, rules, blocksCorners);
    recallStrips(this.grid);
    this.sight = new Sight(this.grid);
    const doors = doorsIn(terrain);
    const withDoorsAt = (cost: number): Grid => {
      const grid = copyOf(this.grid);
      for (const door of doors) grid.setCost(door, costOf(terrain[door]!, cost));
      return grid;
    };
    const walking =
      (doorCost: number): Costs =>
      (cell): number =>
        this.#costAt(cell, doorCost, this.#ground?.tables.walker.costs);
    this.#throughDoors = new Ways(this.grid, doors, walking(rules.doorPathCost), rules);
    this.#aroundDoors = rules.monstersAvoidDoors
      ? new Ways(withDoorsAt(BLOCKED), doors, walking(BLOCKED), rules)
      : undefined;
    this.#acoustics = withDoorsAt(rules.doorMuffle);
    this.#noise = new DistanceMap(this.#acoustics);
    this.#scratch = new DistanceMap(this.grid);
  }

  cover(ground: Ground): void {
    this.#ground = ground;
    this.#otherWays = new Map();
  }

  terrainChanged(cell: Cell): void {
    this.#ground?.refresh(cell);
    this.#throughDoors.terrainChanged(cell);
    this.#aroundDoors?.terrainChanged(cell);
    if (this.#otherWays !== undefined) for (const ways of this.#otherWays.values()) ways.terrainChanged(cell);
    this.#acoustics.setCost(cell, costOf(this.#terrain[cell]!, this.#rules.doorMuffle));
    this.opacityChanged(cell);
  }

  opacityChanged(cell: Cell): void {
    this.grid.setOpaque(cell, this.#ground?.isOpaque(cell) ?? !isGround(this.#terrain[cell]));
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
    this.#hero = hero;
    this.#throughDoors.locateHero(hero);
    this.#aroundDoors?.locateHero(hero);
    if (this.#otherWays !== undefined) for (const ways of this.#otherWays.values()) ways.locateHero(hero);
  }

  stepTowardHero(monster: Monster, canEnter: CanEnter): Cell {
    const ways = this.#waysOf(monster);
    const step = ways.stepTowardHero(monster.cell, canEnter);
    if (step !== NO_CELL || this.#ground === undefined || !ways.isCutOff(monster.cell)) return step;
    return this.#straightWays(this.#ground).stepTowardHero(monster.cell, canEnter);
  }

  stepAwayFromHero(monster: Monster, canEnter: CanEnter): Cell {
    const ways = this.#waysOf(monster);
    const step = ways.stepAwayFromHero(monster.cell, canEnter);
    if (step !== NO_CELL || this.#ground === undefined || !ways.isCutOff(monster.cell)) return step;
    return this.#straightWays(this.#ground).stepAwayFromHero(monster.cell, canEnter);
  }

  stepToward(monster: Monster, goal: Cell, canEnter: CanEnter): Cell {
    const ways = this.#waysOf(monster);
    const step = ways.stepToward(monster, goal, canEnter);
    if (step !== NO_CELL || this.#ground === undefined || ways.leadsTo(monster, goal)) return step;
    return this.#straightWays(this.#ground).stepToward(monster, goal, canEnter);
  }

  forget(monster: Monster): void {
    this.#throughDoors.forget(monster);
    this.#aroundDoors?.forget(monster);
    if (this.#otherWays !== undefined) for (const ways of this.#otherWays.values()) ways.forget(monster);
  }

  #waysOf(monster: Monster): Ways {
    const usual = (monster.profile.is & OPENS_DOORS ? undefined : this.#aroundDoors) ?? this.#throughDoors;
    if (this.#ground === undefined) return usual;
    const { tables } = this.#ground;
    const { costs, key } = tables.gaitOf(monster);
    if (key === tables.walker.key) return usual;
    return usual === this.#throughDoors
      ? this.#waysBy(key, costs, this.#rules.doorPathCost)
      : this.#waysBy(`${key} round doors`, costs, BLOCKED);
  }

  /** As if anything that can be crossed were floor. One that has no way to its goal follows these to the brink. */
  #straightWays({ tables }: Ground): Ways {
    return this.#waysBy("straight", tables.crossings, this.#rules.doorPathCost);
  }

  #waysBy(key: string, costs: Uint8Array, doorCost: number): Ways {
    const others = this.#otherWays!;
    const known = others.get(key);
    if (known !== undefined) return known;
    if (others.size >= MOST_OTHER_WAYS) others.clear();
    const { width, height } = this.grid;
    const costAt: Costs = (cell) => this.#costAt(cell, doorCost, costs);
    const cost = (x: number, y: number): number => costAt(y * width + x);
    const grid = new Grid(width, height, { cost, cutCorners: !this.blocksCorners });
    // These don't lag, or play would depend on the turn in which they were first needed.
    const ways = new Ways(grid, doorsIn(this.#terrain), costAt, this.#rules, grid);
    ways.locateHero(this.#hero);
    others.set(key, ways);
    return ways;
  }

  #costAt(cell: Cell, doorCost: number, costs: Uint8Array | undefined): number {
    return costOf(this.#terrain[cell]!, doorCost, costs?.[this.#ground!.features[cell]!]);
  }
}
