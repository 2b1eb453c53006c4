import type { Rules } from "@amulets/content";
import type { Dice } from "../dice.js";
import { isGround, type Terrain, WALL } from "../dungeon/terrain.js";
import { BLOCKED, type CanEnter, type Cell, DistanceMap, Grid, NO_CELL, UNREACHABLE } from "../grid/index.js";
import { type Shape, shapeOf } from "../grid/shape.js";
import type { FloorMaps } from "../navigation/floor-maps.js";
import { costOf } from "../navigation/grids.js";
import { UNEXPLORED } from "../navigation/known-map.js";
import type { Monster } from "../state.js";
import type { Ground } from "../terrain/cover.js";
import { passesWall } from "../terrain/passage.js";
import { LazySight } from "./lazy-sight.js";
import { Recent } from "./recent.js";

/** Compass indexes in the order that the true maps break ties: straight steps first. */
const PREFERENCE: readonly number[] = [0, 2, 4, 6, 1, 3, 5, 7];
/** How often a monster that was seen to be cornered finds a way out when the hero comes up to it. */
const SLIPS_AWAY_ONE_IN: number = 4;

/**
 * The known floor, with maps that last from one trial to the next. Sight is exact. Paths are rough: sound travels as
 * feet do, a cell costs what it did before the trial, and those who flee, roam, swim or fly look only one step ahead.
 */
export class RoughMaps implements FloorMaps {
  readonly grid: Grid;
  readonly sight: LazySight;
  readonly terrain: Uint8Array;
  readonly blocksCorners: boolean;
  /** The cells on which a fleeing monster was seen to stop. */
  deadEnds: readonly Cell[] = [];
  readonly #rules: Rules;
  readonly #dice: Dice;
  readonly #shape: Shape;
  readonly #learnt: Uint8Array;
  readonly #altered: Cell[] = [];
  readonly #distances: Recent<DistanceMap>;
  readonly #neighbors: (readonly Cell[] | undefined)[];
  #hero: Cell = NO_CELL;
  #ground: Ground | undefined;

  constructor(rules: Rules, dice: Dice, blocksCorners: boolean) {
    const grid = new Grid(rules.mapWidth, rules.mapHeight, { cost: BLOCKED, cutCorners: !blocksCorners });
    this.blocksCorners = blocksCorners;
    this.grid = grid;
    this.sight = new LazySight(grid);
    this.terrain = new Uint8Array(grid.size).fill(WALL);
    this.#rules = rules;
    this.#dice = dice;
    this.#shape = shapeOf(grid.width, grid.height);
    this.#learnt = new Uint8Array(grid.size).fill(UNEXPLORED);
    this.#neighbors = new Array(grid.size).fill(undefined);
    this.#distances = new Recent(
      grid.size,
      () => new DistanceMap(grid),
      (map, goal) => map.setGoal(goal),
    );
  }

  /** Changes a cell for good. It may be UNEXPLORED. */
  learn(cell: Cell, terrain: Terrain): void {
    if (this.#learnt[cell] === terrain) return;
    this.#learnt[cell] = terrain;
    this.relearn(cell);
  }

  /** The same, after its feature has been changed. */
  relearn(cell: Cell): void {
    this.#restore(cell);
    const featureCost = this.#ground?.tables.walker.costs[this.#ground.features[cell]!];
    this.grid.setCost(cell, costOf(this.terrain[cell]!, this.#rules.doorPathCost, featureCost));
    this.sight.forgetAll();
  }

  cover(ground: Ground): void {
    this.#ground = ground;
  }

  /** Undoes what a trial did to the terrain. */
  rewind(): void {
    while (this.#altered.length > 0) this.#restore(this.#altered.pop()!);
    this.sight.isGridAltered = false;
  }

  terrainChanged(cell: Cell): void {
    this.#altered.push(cell);
    this.#ground?.refresh(cell);
    this.opacityChanged(cell);
  }

  opacityChanged(cell: Cell): void {
    this.grid.setOpaque(cell, this.#isOpaque(cell));
    this.sight.isGridAltered = true;
  }

  around(cell: Cell): Cell[] {
    return PREFERENCE.map((_, direction) => this.grid.neighbor(cell, direction)).filter(
      (next) => next !== NO_CELL,
    );
  }

  distancesFrom(cell: Cell): DistanceMap {
    return this.#distances.at(cell);
  }

  earshotOf(cell: Cell): DistanceMap {
    return this.#distances.at(cell);
  }

  locateHero(hero: Cell): void {
    this.#hero = hero;
  }

  stepTowardHero(monster: Monster, canEnter: CanEnter): Cell {
    return this.#stepFor(monster, this.#hero, canEnter);
  }

  stepAwayFromHero({ cell: from }: Monster, canEnter: CanEnter): Cell {
    let farthest = this.#distanceSquared(from, this.#hero);
    if (this.deadEnds.includes(from) && (farthest > 2 || !this.#dice.oneIn(SLIPS_AWAY_ONE_IN)))
      return NO_CELL;
    const neighbors = this.#neighborsOf(from);
    let openSides = 0;
    for (const cell of neighbors) if (this.#learnt[cell] !== WALL) openSides++;
    // With room about it, it slips along a wall rather than be cornered.
    if (openSides > 3) farthest = 2;
    let best = NO_CELL;
    for (const cell of neighbors) {
      const distance = this.#distanceSquared(cell, this.#hero);
      if (distance <= farthest || !canEnter(cell)) continue;
      best = cell;
      farthest = distance;
    }
    return best;
  }

  stepToward(monster: Monster, goal: Cell, canEnter: CanEnter): Cell {
    return monster.state !== "wandering" || this.#areNeighbors(goal, this.#hero)
      ? this.#stepFor(monster, goal, canEnter)
      : this.#stepStraight(monster.cell, goal, canEnter);
  }

  forget(): void {}

  /** The maps are a walker's. Any other goes straight if it can, and so does one that they leave with no way. */
  #stepFor(monster: Monster, goal: Cell, canEnter: CanEnter): Cell {
    const from = monster.cell;
    const tables = this.#ground?.tables;
    if (tables === undefined) return this.#stepByMap(from, goal, canEnter);
    const goesStraight =
      tables.gaitOf(monster).key !== tables.walker.key || this.#distances.at(goal).at(from) === UNREACHABLE;
    const step = goesStraight ? this.#stepStraight(from, goal, canEnter) : NO_CELL;
    return step === NO_CELL ? this.#stepByMap(from, goal, canEnter) : step;
  }

  #stepStraight(from: Cell, goal: Cell, canEnter: CanEnter): Cell {
    let best = NO_CELL;
    let nearest = this.#distanceSquared(from, goal);
    for (const cell of this.#neighborsOf(from)) {
      const distance = this.#distanceSquared(cell, goal);
      if (distance >= nearest || !canEnter(cell)) continue;
      best = cell;
      nearest = distance;
    }
    return best;
  }

  #stepByMap(from: Cell, goal: Cell, canEnter: CanEnter): Cell {
    // At the hero's heels, which is most of the time, it needs no map.
    const squared = this.#distanceSquared(from, goal);
    if (squared > 2 && squared <= 8 && !this.blocksCorners) {
      for (const cell of this.#neighborsOf(from)) {
        if (isGround(this.terrain[cell]) && this.#areNeighbors(cell, goal) && canEnter(cell)) return cell;
      }
    }
    return this.#distances.at(goal).downhill(from, canEnter);
  }

  #areNeighbors(a: Cell, b: Cell): boolean {
    return this.#distanceSquared(a, b) <= 2;
  }

  /** As the grid's, without the checks on its arguments. */
  #distanceSquared(a: Cell, b: Cell): number {
    const { xs, ys } = this.#shape;
    const across = xs[a]! - xs[b]!;
    const down = ys[a]! - ys[b]!;
    return across * across + down * down;
  }

  #neighborsOf(cell: Cell): readonly Cell[] {
    this.#neighbors[cell] ??= PREFERENCE.map((direction) => this.grid.neighbor(cell, direction)).filter(
      (next) => next !== NO_CELL,
    );
    const neighbors = this.#neighbors[cell];
    return this.blocksCorners
      ? neighbors.filter((next) => !passesWall(this.grid, this.terrain, cell, next))
      : neighbors;
  }

  #restore(cell: Cell): void {
    const learnt = this.#learnt[cell]!;
    this.terrain[cell] = learnt === UNEXPLORED ? WALL : learnt;
    this.#ground?.refresh(cell);
    this.grid.setOpaque(cell, this.#isOpaque(cell));
  }

  /** The unexplored is wall, but sight passes it: the hero often sees past a corner of ground that is itself unseen. */
  #isOpaque(cell: Cell): boolean {
    if (this.#learnt[cell] === UNEXPLORED && this.terrain[cell] === WALL) return false;
    return this.#ground?.isOpaque(cell) ?? !isGround(this.terrain[cell]);
  }
}
