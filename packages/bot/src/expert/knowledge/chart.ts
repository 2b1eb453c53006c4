import type { Behavior, Rules } from "@amulets/content";
import { BLOCKED, type Cell, COMPASS, type Direction, DistanceMap, Grid } from "@amulets/engine/grid";
import { latticeOf } from "./lattice.js";
import type { Perils } from "./perils.js";
import { Vantage } from "./vantage.js";

const UNEXPLORED: number = 0;
export const WALL: number = 1;
/** Terrain that the hero can't enter. */
export const BARRED: number = 2;
export const GROUND: number = 3;
export const CLOSED_DOOR: number = 4;
const VANTAGES_KEPT: number = 64;
/** In reading order, round the middle of a square of nine. */
const DIRECTIONS: readonly (Direction | undefined)[] = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].map((across) => COMPASS.find(({ dx, dy }) => dx === across && dy === down)?.name),
);

/** The expert's own map of the floor, drawn from what it has seen. */
export class Chart {
  /** The unexplored can't be walked, and is taken to be clear to sight. */
  readonly grid: Grid;
  readonly doors: Cell[] = [];
  readonly perils: Perils;
  readonly blocksCorners: boolean;
  /** The cells that the last update changed. */
  readonly changed: Cell[] = [];
  /** The last update showed somewhere new. */
  hasGrown: boolean = false;
  /** Ground known only from a map. */
  readonly hearsay: Set<Cell> = new Set();
  readonly #behavior: Behavior;
  readonly #rules: Rules;
  readonly #terrain: Uint8Array;
  readonly #xs: Int16Array;
  readonly #ys: Int16Array;
  readonly #neighbors: readonly (readonly Cell[])[];
  readonly #exits: (readonly Cell[] | undefined)[];
  readonly #vantages: Vantage[] = [];
  readonly #vantageOf: Uint8Array;
  readonly #fromStrange: DistanceMap;
  #strangeVersion: number = -1;
  #vantagesMade: number = 0;
  #version: number = 0;
  #frontier: Cell[] = [];
  #frontierVersion: number = 0;

  constructor(behavior: Behavior, perils: Perils) {
    this.perils = perils;
    const { rules } = behavior;
    this.#behavior = behavior;
    this.blocksCorners = behavior.mechanics.corners === "block";
    this.#rules = rules;
    this.grid = new Grid(rules.mapWidth, rules.mapHeight, { cost: BLOCKED, cutCorners: !this.blocksCorners });
    const { size } = this.grid;
    this.#terrain = new Uint8Array(size);
    ({ xs: this.#xs, ys: this.#ys, neighbors: this.#neighbors } = latticeOf(this.grid));
    this.#exits = this.blocksCorners ? new Array(size).fill(undefined) : [];
    this.#vantageOf = new Uint8Array(size);
    this.#fromStrange = new DistanceMap(this.grid);
  }

  /** It goes up whenever a cell changes. */
  get version(): number {
    return this.#version;
  }

  clear(): void {
    if (this.#version > 0) for (let cell = 0; cell < this.grid.size; cell++) this.draw(cell, UNEXPLORED);
    this.doors.length = 0;
    this.perils.clear();
    this.hearsay.clear();
    this.#frontier = [];
  }

  startUpdate(): void {
    if (this.changed.length > 0) this.changed.length = 0;
    this.hasGrown = false;
  }

  draw(cell: Cell, terrain: number, isOpaque: boolean = terrain === WALL || terrain === CLOSED_DOOR): void {
    const was = this.#terrain[cell]!;
    if (was === terrain && this.grid.isOpaque(cell) === isOpaque) return;
    if (terrain >= GROUND && was < GROUND) {
      this.#frontier.push(cell);
      this.hasGrown ||= was !== BARRED;
    }
    this.#terrain[cell] = terrain;
    if (this.blocksCorners && (was === WALL) !== (terrain === WALL))
      for (const next of this.around(cell)) this.#exits[next] = undefined;
    this.#version++;
    this.changed.push(cell);
    this.grid.setCost(
      cell,
      terrain === GROUND ? 1 : terrain === CLOSED_DOOR ? this.#rules.doorPathCost : BLOCKED,
    );
    this.grid.setOpaque(cell, isOpaque);
  }

  /** It has seen a cell with its own eyes. */
  confirm(cell: Cell): void {
    if (!this.hearsay.delete(cell)) return;
    this.#strangeVersion = -1;
    this.hasGrown = true;
  }

  isGround(cell: Cell): boolean {
    return this.#terrain[cell] === GROUND;
  }

  isWall(cell: Cell): boolean {
    return this.#terrain[cell] === WALL;
  }

  isClosedDoor(cell: Cell): boolean {
    return this.#terrain[cell] === CLOSED_DOOR;
  }

  isPassable(cell: Cell): boolean {
    return this.#terrain[cell]! >= GROUND;
  }

  isUnexplored(cell: Cell): boolean {
    return this.#terrain[cell] === UNEXPLORED;
  }

  /** With nothing in the way, but for a corner between neighbours that has to be gone round. */
  steps(from: Cell, to: Cell): number {
    const across = this.#xs[to]! - this.#xs[from]!;
    const steps = Math.max(Math.abs(across), Math.abs(this.#ys[from]! - this.#ys[to]!));
    if (!this.blocksCorners || steps !== 1) return steps;
    return across !== 0 && from + across !== to && (this.isWall(from + across) || this.isWall(to - across))
      ? 2
      : 1;
  }

  distanceSquared(from: Cell, to: Cell): number {
    const across = this.#xs[from]! - this.#xs[to]!;
    const down = this.#ys[from]! - this.#ys[to]!;
    return across * across + down * down;
  }

  /** Whether one of the eight directions leads from one cell to the other. */
  areInLine(from: Cell, to: Cell): boolean {
    const across = Math.abs(this.#xs[from]! - this.#xs[to]!);
    const down = Math.abs(this.#ys[from]! - this.#ys[to]!);
    return across === 0 || down === 0 || across === down;
  }

  /** The way from a cell to its neighbour. */
  directionOf(from: Cell, to: Cell): Direction {
    const across = Math.sign(this.#xs[to]! - this.#xs[from]!);
    return DIRECTIONS[4 + across + 3 * Math.sign(this.#ys[to]! - this.#ys[from]!)]!;
  }

  /** Whether two cells are near enough for eyes that see as far as `sight`. */
  isWithinSight(from: Cell, to: Cell, sight: number): boolean {
    return this.distanceSquared(from, to) <= sight * (sight + 1);
  }

  /** The neighbours of a cell that are on the map, the straight ones first. */
  around(cell: Cell): readonly Cell[] {
    return this.#neighbors[cell]!;
  }

  /** Those of them that a step or a blow could reach. */
  exits(cell: Cell): readonly Cell[] {
    if (!this.blocksCorners) return this.around(cell);
    this.#exits[cell] ??= this.around(cell).filter((next) => this.steps(cell, next) === 1);
    return this.#exits[cell];
  }

  /** How many sides a cell could be attacked from. */
  openSides(cell: Cell): number {
    let sides = 0;
    for (const next of this.exits(cell))
      if (this.#terrain[next] !== WALL && this.#terrain[next] !== BARRED) sides++;
    return sides;
  }

  /** The passable cells that border the unexplored. It is the same list until the chart changes. */
  get frontier(): readonly Cell[] {
    if (this.#frontierVersion !== this.#version) {
      this.#frontier = this.#frontier.filter(
        (cell) => this.isPassable(cell) && this.around(cell).some((next) => this.isUnexplored(next)),
      );
      this.#frontierVersion = this.#version;
    }
    return this.#frontier;
  }

  /** From 0 to 1: how near a cell is to ground that the hero has never looked on, where anything may sleep. */
  strangeness(cell: Cell): number {
    if (this.#strangeVersion !== this.#version) {
      this.#fromStrange.setGoals(this.hearsay.size > 0 ? this.hearsay : this.frontier);
      this.#strangeVersion = this.#version;
    }
    const earshot = this.#rules.fightLoudness + 1;
    return Math.max(0, 1 - this.#fromStrange.within(cell, earshot) / earshot);
  }

  /** The floor as it is from a cell. It is lent: only the latest few are kept. */
  from(cell: Cell): Vantage {
    let vantage = this.#vantages[this.#vantageOf[cell]!];
    if (vantage?.cell !== cell) {
      const index = this.#vantagesMade++ % VANTAGES_KEPT;
      this.#vantageOf[cell] = index;
      this.#vantages[index] ??= new Vantage(this.grid, this.#behavior);
      vantage = this.#vantages[index];
    }
    vantage.moveTo(cell, this.#version);
    return vantage;
  }
}
