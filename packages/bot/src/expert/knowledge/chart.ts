import type { Rules, TrapKind } from "@amulets/content";
import type { GameEvent, GameView, KnownTerrain, MapView } from "@amulets/engine";
import {
  BLOCKED,
  type Cell,
  COMPASS,
  type Direction,
  DistanceMap,
  Grid,
  NO_CELL,
} from "@amulets/engine/grid";
import { showsLayout } from "./lore.js";
import { Vantage } from "./vantage.js";

const UNEXPLORED: number = 0;
const WALL: number = 1;
const GROUND: number = 2;
const CLOSED_DOOR: number = 3;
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
  readonly traps: Map<Cell, TrapKind> = new Map();
  /** The cells that the last update changed. */
  readonly changed: Cell[] = [];
  /** The last update showed somewhere new. */
  hasGrown: boolean = false;
  readonly #rules: Rules;
  readonly #terrain: Uint8Array;
  readonly #xs: Int16Array;
  readonly #ys: Int16Array;
  readonly #neighbors: (readonly Cell[] | undefined)[];
  readonly #vantages: Vantage[] = [];
  readonly #vantageOf: Uint8Array;
  /** Ground known only from a map. */
  readonly #hearsay: Set<Cell> = new Set();
  readonly #fromStrange: DistanceMap;
  #strangeVersion: number = -1;
  #vantagesMade: number = 0;
  #version: number = 0;
  #frontier: Cell[] = [];
  #frontierVersion: number = 0;
  #lookedFrom: Cell = NO_CELL;

  constructor(rules: Rules) {
    this.#rules = rules;
    this.grid = new Grid(rules.mapWidth, rules.mapHeight, { cost: BLOCKED });
    const { size, width } = this.grid;
    this.#terrain = new Uint8Array(size);
    this.#xs = new Int16Array(size).map((_, cell) => cell % width);
    this.#ys = new Int16Array(size).map((_, cell) => cell / width);
    this.#neighbors = new Array(size).fill(undefined);
    this.#vantageOf = new Uint8Array(size);
    this.#fromStrange = new DistanceMap(this.grid);
  }

  clear(): void {
    for (let cell = 0; cell < this.grid.size; cell++) this.#draw(cell, UNEXPLORED);
    this.doors.length = 0;
    this.traps.clear();
    this.#hearsay.clear();
    this.#frontier = [];
    this.#lookedFrom = NO_CELL;
  }

  update(view: GameView, events: readonly GameEvent[]): void {
    const { map, hero } = view;
    if (this.changed.length > 0) this.changed.length = 0;
    this.hasGrown = false;
    let radius = hero.cell === this.#lookedFrom ? 0 : this.#rules.sightRadius;
    for (const event of events) {
      if (event.type === "trap_found" || event.type === "trap_sprung") {
        for (const { cell, kind } of view.traps) this.traps.set(cell, kind);
      } else if (event.type === "secret_door_found" || event.type === "bumped") {
        if (event.cell !== NO_CELL) this.#learn(event.cell, map.terrainAt(event.cell));
      } else if (event.type === "effect_applied" && showsLayout(event.effect, view.behavior)) {
        radius = this.grid.size;
      } else if (
        event.type === "door_opened" ||
        event.type === "door_closed" ||
        event.type === "condition_ended"
      ) {
        radius ||= this.#rules.sightRadius;
      }
    }
    if (radius > 0) this.#lookAround(map, hero.cell, radius);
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

  steps(from: Cell, to: Cell): number {
    return Math.max(Math.abs(this.#xs[from]! - this.#xs[to]!), Math.abs(this.#ys[from]! - this.#ys[to]!));
  }

  distanceSquared(from: Cell, to: Cell): number {
    const across = this.#xs[from]! - this.#xs[to]!;
    const down = this.#ys[from]! - this.#ys[to]!;
    return across * across + down * down;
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
    this.#neighbors[cell] ??= [0, 2, 4, 6, 1, 3, 5, 7]
      .map((direction) => this.grid.neighbor(cell, direction))
      .filter((next) => next !== NO_CELL);
    return this.#neighbors[cell];
  }

  /** How many sides a cell could be attacked from. */
  openSides(cell: Cell): number {
    let sides = 0;
    for (const next of this.around(cell)) if (this.#terrain[next] !== WALL) sides++;
    return sides;
  }

  /** The passable cells that border the unexplored. It is the same list until the chart changes. */
  get frontier(): readonly Cell[] {
    if (this.#frontierVersion !== this.#version) {
      this.#frontier = this.#frontier.filter((cell) =>
        this.around(cell).some((next) => this.isUnexplored(next)),
      );
      this.#frontierVersion = this.#version;
    }
    return this.#frontier;
  }

  /** From 0 to 1: how near a cell is to ground that the hero has never looked on, where anything may sleep. */
  strangeness(cell: Cell): number {
    if (this.#strangeVersion !== this.#version) {
      this.#fromStrange.setGoals(this.#hearsay.size > 0 ? this.#hearsay : this.frontier);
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
      this.#vantages[index] ??= new Vantage(this.grid, this.#rules);
      vantage = this.#vantages[index];
    }
    vantage.moveTo(cell, this.#version);
    return vantage;
  }

  #lookAround(map: MapView, center: Cell, radius: number): void {
    const { width, height } = this.grid;
    const terrain = this.#terrain;
    const isMapped = this.#hearsay.size > 0;
    const left = Math.max(0, this.#xs[center]! - radius);
    const right = Math.min(width - 1, this.#xs[center]! + radius);
    const bottom = Math.min(height - 1, this.#ys[center]! + radius);
    for (let y = Math.max(0, this.#ys[center]! - radius); y <= bottom; y++) {
      for (let cell = y * width + left; cell <= y * width + right; cell++) {
        if (isMapped && terrain[cell] === GROUND && map.isVisible(cell) && this.#hearsay.delete(cell)) {
          this.#strangeVersion = -1;
          this.hasGrown = true;
        }
        if (terrain[cell] !== UNEXPLORED) continue;
        const seen = map.terrainAt(cell);
        if (seen === "unexplored") continue;
        this.#learn(cell, seen);
        if (terrain[cell] === GROUND && !map.isVisible(cell)) this.#hearsay.add(cell);
      }
    }
    // Some rules show a door opening out of sight, which would give away the monster that opened it.
    for (const door of this.doors) if (map.isVisible(door)) this.#learn(door, map.terrainAt(door));
    this.#lookedFrom = center;
  }

  #learn(cell: Cell, seen: KnownTerrain): void {
    const terrain =
      seen === "wall" || seen === "unexplored" ? WALL : seen === "closed_door" ? CLOSED_DOOR : GROUND;
    if (terrain !== WALL && !this.isPassable(cell)) {
      this.#frontier.push(cell);
      this.hasGrown = true;
      if (seen === "closed_door" || seen === "open_door") this.doors.push(cell);
    }
    if (seen !== "unexplored") this.#draw(cell, terrain);
  }

  #draw(cell: Cell, terrain: number): void {
    if (this.#terrain[cell] === terrain) return;
    this.#terrain[cell] = terrain;
    this.#version++;
    this.changed.push(cell);
    this.grid.setCost(
      cell,
      terrain === GROUND ? 1 : terrain === CLOSED_DOOR ? this.#rules.doorPathCost : BLOCKED,
    );
    this.grid.setOpaque(cell, terrain === WALL || terrain === CLOSED_DOOR);
  }
}
