import type { Rules, TerrainKind } from "@amulets/content";
import { CLOSED_DOOR, FLOOR, SECRET_DOOR, type Terrain, WALL } from "../dungeon/terrain.js";
import { CrossedSet } from "../grid/crossed-set.js";
import { terrainOf } from "../grid/grid.js";
import { BLOCKED, type Cell, DistanceMap, Grid, type Sight } from "../grid/index.js";
import { lowestBit } from "../grid/shape.js";
import { takeVisible } from "../grid/sight.js";
import type { Ground } from "../terrain/cover.js";
import type { Gait } from "../terrain/gait.js";
import { liesOver } from "../terrain/passage.js";
import { BARE, type Feature } from "../terrain/tables.js";
import { costOf } from "./grids.js";
import { Routes } from "./routes.js";

export const UNEXPLORED: number = 255;

/** Routes would rather not cross what the tide will turn. */
const TIDAL_COST: number = 2;
/** Nor where a harmful field was last seen. It may be gone by now, so it doesn't block them. */
const FOUL_COST: number = 30;
/** Exploring leaves such places until there are no others. */
const LAST_RESORT: number = 1000;

/**
 * The floor as the hero knows it. To its routes, the unexplored, known traps and harmful terrain are wall.
 * @internal
 */
export class KnownMap {
  /** The terrain that the hero believes each cell to be, or UNEXPLORED. */
  readonly remembered: Uint8Array;
  /** The same for features, once the floor has any. */
  features: Uint8Array | undefined;
  /** How often those have changed. */
  featureChanges: number = 0;
  /** The set of fields that each cell had when it was last seen. */
  fields: Int32Array | undefined;
  #ground: Ground | undefined;
  /** What each feature costs to the hero's routes, and the locks that it can open. */
  #gait: Gait | undefined;
  #opened: readonly Feature[] = [];
  readonly #grid: Grid;
  readonly #doorCost: number;
  readonly #avoided: Set<Cell> = new Set();
  /** The cells that may not be as they are remembered. The rest need no second look. */
  readonly #doubted: CrossedSet;
  readonly #routes: Routes;
  readonly #toFrontier: DistanceMap;
  /** Every passable cell that borders the unexplored, among some that no longer do. */
  #frontier: Cell[] = [];
  #frontierIsStale: boolean = true;

  constructor(rules: Rules, blocksCorners: boolean = false) {
    this.#grid = new Grid(rules.mapWidth, rules.mapHeight, { cost: BLOCKED, cutCorners: !blocksCorners });
    this.#doorCost = rules.doorPathCost;
    this.remembered = new Uint8Array(this.#grid.size).fill(UNEXPLORED);
    this.#doubted = new CrossedSet(terrainOf(this.#grid).shape);
    this.#doubted.addAll();
    this.#routes = new Routes(this.#grid);
    this.#toFrontier = new DistanceMap(this.#grid);
  }

  isExplored(cell: Cell): boolean {
    return (this.remembered[cell] ?? UNEXPLORED) !== UNEXPLORED;
  }

  featureAt(cell: Cell): Feature {
    return this.features?.[cell] ?? BARE;
  }

  /** From now on, a cell's feature is remembered with it. */
  cover(ground: Ground): void {
    this.#ground = ground;
    this.#gait = ground.tables.walker;
    this.features = new Uint8Array(this.remembered.length);
    this.fields = new Int32Array(this.remembered.length);
  }

  remember(cell: Cell, terrain: Terrain): void {
    const ground = this.#ground;
    const isSecret = terrain === SECRET_DOOR;
    const isBare = ground === undefined || (isSecret && ground.kindAt(cell)?.over === "door");
    this.believe(cell, isSecret ? WALL : terrain, isBare ? BARE : ground.features[cell]!);
    if (ground !== undefined && ground.layers.length > 0 && ground.isInSight(cell))
      this.believeFields(cell, ground.fieldsAt(cell));
  }

  believeFields(cell: Cell, fields: number): void {
    const changed = this.fields![cell]! ^ fields;
    this.fields![cell] = fields;
    if (changed & this.#gait!.shunnedFields) this.#price(cell);
  }

  believe(cell: Cell, terrain: Terrain, feature: Feature): void {
    if (this.featureAt(cell) !== feature) {
      this.features![cell] = feature;
      this.featureChanges++;
    } else if (this.remembered[cell] === terrain) return;
    const isNewWall = terrain === WALL && feature === BARE && this.remembered[cell] === UNEXPLORED;
    this.remembered[cell] = terrain;
    this.doubt(cell);
    this.#frontierIsStale = true;
    if (!isNewWall) this.#price(cell);
  }

  /** The true terrain or feature of a cell has changed. */
  doubt(cell: Cell): void {
    this.#doubted.put(cell, true);
  }

  rememberAll(sight: Sight, terrain: Uint8Array): void {
    const remember = (cell: Cell): void => this.remember(cell, terrain[cell]!);
    // Fields come and go with no word to this map.
    if (!this.#ground?.layers.length) takeVisible(sight, this.#doubted, remember);
    else for (let index = 0, count = sight.count; index < count; index++) remember(sight.cellAt(index));
  }

  /** Believes, unseen, that the cells of some terrains have turned into those whose ids `fateOf` gives. */
  foresee(fateOf: (kind: TerrainKind) => string | undefined): void {
    const { features, remembered } = this;
    if (features === undefined) return;
    const { tables } = this.#ground!;
    const fates = tables.kinds.map((kind) => kind && fateOf(kind));
    for (let cell = 0; cell < features.length; cell++) {
      const id = fates[features[cell]!];
      if (id === undefined) continue;
      const feature = tables.featureOf(id);
      const over = tables.kinds[feature]?.over ?? (id === "wall" ? "wall" : "floor");
      const plain = { floor: FLOOR, wall: WALL, door: CLOSED_DOOR }[over];
      this.believe(cell, liesOver(over, remembered[cell]) ? remembered[cell]! : plain, feature);
    }
  }

  /** Fits routes to how the hero gets about, and to the locks that it has keys for. */
  suit(gait: Gait, opened: readonly Feature[]): void {
    const { features } = this;
    const isAlike = gait.key === this.#gait?.key && gait.shunnedFields === this.#gait.shunnedFields;
    if (features === undefined || (isAlike && opened.join() === this.#opened.join())) return;
    this.#gait = gait;
    this.#opened = opened;
    for (let cell = 0; cell < features.length; cell++)
      if (features[cell] !== BARE || this.fields![cell] !== 0) this.#price(cell);
  }

  #price(cell: Cell): void {
    const feature = this.featureAt(cell);
    const terrain = this.remembered[cell]!;
    const cost = feature === BARE ? costOf(terrain, this.#doorCost) : this.#costWith(terrain, feature);
    this.#frontierIsStale = true;
    if (this.#avoided.has(cell)) return;
    if (cost !== BLOCKED && this.#grid.cost(cell) === BLOCKED) this.#frontier.push(cell);
    this.#grid.setCost(cell, cost !== BLOCKED && this.#isFoul(cell) ? Math.max(cost, FOUL_COST) : cost);
  }

  #isFoul(cell: Cell): boolean {
    return this.fields !== undefined && (this.fields[cell]! & this.#gait!.shunnedFields) !== 0;
  }

  #costWith(terrain: Terrain, feature: Feature): number {
    if (this.#opened.includes(feature)) return this.#doorCost;
    const cost = costOf(terrain, this.#doorCost, this.#gait!.costs[feature]);
    return cost === 1 && this.#ground!.tables.tidal.includes(feature) ? TIDAL_COST : cost;
  }

  /** Undoes `avoid`. */
  allow(cell: Cell): void {
    if (this.#avoided.delete(cell) && this.isExplored(cell)) this.#price(cell);
  }

  /** Keeps routes off a cell. */
  avoid(cell: Cell): void {
    this.#avoided.add(cell);
    this.#grid.setCost(cell, BLOCKED);
    this.#frontierIsStale = true;
  }

  route(from: Cell, to: Cell): Cell[] | undefined {
    return this.#routes.route(from, to);
  }

  stepToward(from: Cell, to: Cell): Cell {
    return this.#routes.firstStep(from, to);
  }

  /** UNREACHABLE if there is no known way, or none within `limit`. */
  distance(from: Cell, to: Cell, limit: number): number {
    return this.#routes.distance(from, to, limit);
  }

  /** A step toward the nearest cell that borders the unexplored, or NO_CELL. */
  stepToExplore(from: Cell): Cell {
    if (this.#frontierIsStale) this.#refreshFrontier();
    return this.#toFrontier.downhill(from);
  }

  #refreshFrontier(): void {
    this.#frontierIsStale = false;
    this.#frontier = this.#frontier.filter((cell) => this.#isFrontier(cell));
    // A cell that terrain has closed and opened again is listed twice.
    if (this.#ground !== undefined) this.#frontier = [...new Set(this.#frontier)];
    const startAt = (cell: Cell): number => Number(this.#isFoul(cell)) * LAST_RESORT;
    this.#toFrontier.setGoals(
      this.#frontier,
      this.#ground && this.#frontier.some(startAt) ? startAt : undefined,
    );
  }

  #isFrontier(cell: Cell): boolean {
    const { shape, costs } = terrainOf(this.#grid);
    if (costs[cell] === BLOCKED) return false;
    for (let sides = shape.sides[cell]!; sides !== 0; sides &= sides - 1) {
      if (this.remembered[cell + shape.offsets[lowestBit(sides)]!] === UNEXPLORED) return true;
    }
    return false;
  }
}
