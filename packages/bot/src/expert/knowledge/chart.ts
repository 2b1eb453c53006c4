import { type Behavior, passersOf, type Rules, type TerrainKind } from "@amulets/content";
import type { GameEvent, GameView, MapView } from "@amulets/engine";
import {
  BLOCKED,
  type Cell,
  COMPASS,
  type Direction,
  DistanceMap,
  Grid,
  NO_CELL,
} from "@amulets/engine/grid";
import { shows } from "../../appraisal/lore.js";
import type { Perils } from "./perils.js";
import { Vantage } from "./vantage.js";

const UNEXPLORED: number = 0;
const WALL: number = 1;
/** Terrain that the hero can't enter. */
const BARRED: number = 2;
const GROUND: number = 3;
const CLOSED_DOOR: number = 4;
const VANTAGES_KEPT: number = 64;
const SHEDS_LIGHT: ReadonlySet<GameEvent["type"]> = new Set([
  "door_opened",
  "door_closed",
  "condition_began",
  "condition_ended",
  "light_changed",
  "terrain_changed",
  "unlocked",
  "gear_worn",
]);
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
  /** The whole floor has been shown by magic. */
  isMapped: boolean = false;
  readonly #behavior: Behavior;
  readonly #rules: Rules;
  readonly #terrain: Uint8Array;
  readonly #features: (TerrainKind | undefined)[];
  readonly #xs: Int16Array;
  readonly #ys: Int16Array;
  readonly #neighbors: (readonly Cell[] | undefined)[];
  readonly #vantages: Vantage[] = [];
  readonly #vantageOf: Uint8Array;
  /** Ground known only from a map. */
  readonly #hearsay: Set<Cell> = new Set();
  /** Cells that it has walked into or stood beside, and seen nothing of. They are taken for wall. */
  readonly #blanks: Set<Cell> = new Set();
  readonly #fromStrange: DistanceMap;
  #strangeVersion: number = -1;
  #vantagesMade: number = 0;
  #version: number = 0;
  #frontier: Cell[] = [];
  #frontierVersion: number = 0;
  #lookedFrom: Cell = NO_CELL;
  #featureChanges: number = 0;

  constructor(behavior: Behavior, perils: Perils) {
    this.perils = perils;
    const { rules } = behavior;
    this.#behavior = behavior;
    this.blocksCorners = behavior.mechanics.corners === "block";
    this.#rules = rules;
    this.grid = new Grid(rules.mapWidth, rules.mapHeight, { cost: BLOCKED, cutCorners: !this.blocksCorners });
    const { size, width } = this.grid;
    this.#terrain = new Uint8Array(size);
    this.#features = new Array(size).fill(undefined);
    this.#xs = new Int16Array(size).map((_, cell) => cell % width);
    this.#ys = new Int16Array(size).map((_, cell) => cell / width);
    this.#neighbors = new Array(size).fill(undefined);
    this.#vantageOf = new Uint8Array(size);
    this.#fromStrange = new DistanceMap(this.grid);
  }

  clear(): void {
    this.#features.fill(undefined);
    for (let cell = 0; cell < this.grid.size; cell++) this.#draw(cell, UNEXPLORED);
    this.doors.length = 0;
    this.perils.clear();
    this.isMapped = false;
    this.#blanks.clear();
    this.#featureChanges = 0;
    this.#hearsay.clear();
    this.#frontier = [];
    this.#lookedFrom = NO_CELL;
  }

  update(view: GameView, events: readonly GameEvent[], isEventful: boolean): void {
    const { map, hero } = view;
    const isNewFloor = this.#lookedFrom === NO_CELL;
    if (this.changed.length > 0) this.changed.length = 0;
    this.hasGrown = false;
    const sight = this.#rules.sightRadius;
    let radius = isNewFloor ? this.grid.size : hero.cell === this.#lookedFrom ? 0 : sight;
    for (const event of isEventful ? events : []) {
      if (
        event.type === "secret_door_found" ||
        event.type === "secret_passage_found" ||
        event.type === "bumped"
      ) {
        if (event.cell !== NO_CELL) this.#learn(map, event.cell);
        radius ||= sight;
      } else if (event.type === "effect_applied" && shows(event.effect, "layout", view.behavior)) {
        this.isMapped = true;
        radius = this.grid.size;
      } else if (SHEDS_LIGHT.has(event.type)) radius ||= sight;
    }
    if (radius > 0) this.#lookAround(map, hero.cell, radius + 1);
    // Keen eyes and lit rooms show more than the rules' radius.
    if (this.changed.some((cell) => this.steps(cell, hero.cell) > radius))
      this.#lookAround(map, hero.cell, this.grid.size);
    if (this.#behavior.terrains.size > 0) this.#readFeatures(map, isEventful);
    this.perils.update(view, events);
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

  /** Those of them that a step or a blow could reach. */
  exits(cell: Cell): readonly Cell[] {
    const around = this.around(cell);
    return this.blocksCorners ? around.filter((next) => this.steps(cell, next) === 1) : around;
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
      this.#vantages[index] ??= new Vantage(this.grid, this.#behavior);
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
        if (map.terrainAt(cell) === "unexplored") continue;
        this.#learn(map, cell);
        if (terrain[cell] === GROUND && !map.isVisible(cell)) this.#hearsay.add(cell);
      }
    }
    // Some rules show a door opening out of sight, which would give away the monster that opened it.
    for (const door of this.doors) if (map.isVisible(door)) this.#learn(map, door);
    for (const cell of this.#blanks) if (map.terrainAt(cell) !== "unexplored") this.#learn(map, cell);
    // It knows the ground under its feet, even blind.
    if (terrain[center]! < BARRED) {
      this.#chartAs(center, GROUND);
      this.#blanks.add(center);
    }
    this.#lookedFrom = center;
  }

  /** Terrain changes, and so does what the hero can cross: it may take to the air, or find a key. */
  #readFeatures(map: MapView, mayHeroHaveChanged: boolean): void {
    const changes = map.featureChanges();
    if (changes === 0 || (changes === this.#featureChanges && !mayHeroHaveChanged)) return;
    this.#featureChanges = changes;
    for (let cell = 0; cell < this.grid.size; cell++)
      if (this.#features[cell] !== undefined || map.featureAt(cell) !== undefined) this.#learn(map, cell);
  }

  #learn(map: MapView, cell: Cell): void {
    const seen = map.terrainAt(cell);
    const feature = this.#behavior.terrains.size > 0 ? map.featureAt(cell) : undefined;
    let terrain =
      seen === "wall" || seen === "unexplored" ? WALL : seen === "closed_door" ? CLOSED_DOOR : GROUND;
    if (feature !== undefined || this.#features[cell] !== undefined) {
      const footing = map.footingAt(cell);
      if (terrain !== WALL && footing === "barred") terrain = BARRED;
      const isToBlame =
        feature !== undefined &&
        this.perils.isHarmful(feature, footing) &&
        (this.perils.all.get(cell) === feature || map.fieldsAt(cell).length === 0);
      this.perils.noteTerrain(cell, isToBlame ? feature : undefined);
      if (this.#features[cell] !== feature) this.changed.push(cell);
      this.#features[cell] = feature;
    }
    if (seen === "unexplored") this.#blanks.add(cell);
    else if (this.#blanks.size > 0) this.#blanks.delete(cell);
    if ((seen === "closed_door" || seen === "open_door") && !this.doors.includes(cell)) this.doors.push(cell);
    this.#chartAs(cell, terrain);
    if (feature !== undefined && seen !== "open_door")
      this.grid.setOpaque(cell, !passersOf(feature).includes("shots"));
  }

  #chartAs(cell: Cell, terrain: number): void {
    if (terrain >= GROUND && !this.isPassable(cell)) {
      this.#frontier.push(cell);
      this.hasGrown ||= this.#terrain[cell] !== BARRED;
    }
    this.#draw(cell, terrain);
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
