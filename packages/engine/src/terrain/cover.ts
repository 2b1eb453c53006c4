import type { Behavior, FieldKind, Range, TerrainKind } from "@amulets/content";
import { setTerrain } from "../dungeon/floor.js";
import { CAVE_FLOOR, CLOSED_DOOR, FLOOR, WALL } from "../dungeon/terrain.js";
import type { Cell } from "../grid/index.js";
import type { FloorMaps } from "../navigation/floor-maps.js";
import type { Floor } from "../state.js";
import { Layer } from "./layer.js";
import { AIR, liesOver, passageOf, SIGHT } from "./passage.js";
import { BARE, type Feature, type GroundTables, tablesOf } from "./tables.js";

/** What a floor has beyond the seven plain terrains. It is made on first use. */
export class Ground {
  readonly tables: GroundTables;
  readonly features: Uint8Array;
  /** What gets by each cell. */
  readonly passage: Uint8Array;
  /** How many cells have each feature. */
  readonly counts: Int32Array;
  /** The age at which each cell's feature turns, or 0. */
  readonly due: Int32Array;
  /** No cell is due before this. */
  nextDue: number = Infinity;
  /** Of each field that has been here, in the order of the file. */
  layers: readonly Layer[] = [];
  /** The turns that have been played here. */
  age: number = 0;
  /** The turn of the run that the tides have been brought up to. */
  tideTurn: number = 0;
  /** The hero has yet to look at a change. */
  isUnseen: boolean = false;
  /** An imagined world's: is told of each cell just before its feature changes. */
  willChange: ((cell: Cell) => void) | undefined;
  readonly #terrain: Uint8Array;
  readonly #maps: FloorMaps;
  /** How many opaque fields each cell has. */
  readonly #veils: Uint8Array;

  constructor({ terrain, maps }: Floor, tables: GroundTables) {
    this.tables = tables;
    this.features = new Uint8Array(terrain.length);
    this.passage = terrain.map((code) => passageOf(code));
    this.counts = new Int32Array(tables.kinds.length);
    this.counts[BARE] = terrain.length;
    this.due = new Int32Array(terrain.length);
    this.#terrain = terrain;
    this.#maps = maps;
    this.#veils = new Uint8Array(terrain.length);
  }

  kindAt(cell: Cell): TerrainKind | undefined {
    return this.tables.kinds[this.features[cell] ?? BARE];
  }

  isOpaque(cell: Cell): boolean {
    return (this.passage[cell]! & SIGHT) === 0 || this.#veils[cell] !== 0;
  }

  /** The set of those that a cell has. */
  fieldsAt(cell: Cell): number {
    let fields = 0;
    for (const { strengths, bit } of this.layers) if (strengths[cell]! > 0) fields |= bit;
    return fields;
  }

  isInSight(cell: Cell): boolean {
    return this.#maps.sight.has(cell);
  }

  isOnEdge(cell: Cell): boolean {
    const { width, size } = this.#maps.grid;
    return cell < width || cell >= size - width || (cell + 1) % width <= 1;
  }

  cellsOf(feature: Feature): Cell[] {
    const cells: Cell[] = [];
    for (let cell = -1; cells.length < this.counts[feature]!; cells.push(cell))
      cell = this.features.indexOf(feature, cell + 1);
    return cells;
  }

  /** Only notes it. `setFeature` keeps the plain terrain and the maps in step. */
  put(
    cell: Cell,
    feature: Feature,
    due: number = this.#dueOf(cell, this.tables.kinds[feature]?.lasts),
  ): void {
    this.willChange?.(cell);
    this.counts[this.features[cell]!]!--;
    this.counts[feature]!++;
    this.features[cell] = feature;
    this.due[cell] = due;
    if (due > 0) this.nextDue = Math.min(this.nextDue, due);
    this.isUnseen = true;
  }

  /** The maps call this when a cell's plain terrain or its feature has changed. */
  refresh(cell: Cell): void {
    const terrain = this.#terrain[cell]!;
    const kind = this.kindAt(cell);
    if (kind !== undefined && !liesOver(kind.over, terrain)) this.put(cell, BARE);
    this.passage[cell] = passageOf(terrain, this.tables.passages[this.features[cell]!]);
    for (const layer of this.layers) layer.admit(cell, this.#admits(cell, layer.kind));
  }

  /** For a loop that may start other fields, and must not depend on which have been here before. */
  layerIfAny(kind: FieldKind): Layer | undefined {
    for (const layer of this.layers) if (layer.kind === kind) return layer;
    return undefined;
  }

  layerOf(kind: FieldKind): Layer {
    const known = this.layerIfAny(kind);
    if (known !== undefined) return known;
    const open = this.passage.map((_, cell) => Number(this.#admits(cell, kind)));
    const layer = new Layer(kind, this.tables.bitOf(kind), open, this.#maps.grid.width, (cell, isThere) => {
      this.#veils[cell]! += isThere ? 1 : -1;
      this.#maps.opacityChanged(cell);
      this.isUnseen = true;
    });
    const { fields } = this.tables;
    this.layers = [...this.layers, layer].sort((a, b) => fields.indexOf(a.kind) - fields.indexOf(b.kind));
    return layer;
  }

  #admits(cell: Cell, { id }: FieldKind): boolean {
    return (
      (this.passage[cell]! & AIR) !== 0 && !this.isOnEdge(cell) && !this.kindAt(cell)?.smothers?.includes(id)
    );
  }

  /** By a hash, so that grass grows back unevenly and no die is drawn. */
  #dueOf(cell: Cell, lasts: Range | undefined): number {
    if (lasts === undefined) return 0;
    const hash = Math.imul(cell + 1, 0x9e3779b1) ^ Math.imul(this.age + 1, 0x85ebca6b);
    const mixed = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35) >>> 8;
    return this.age + lasts.low + (mixed % (lasts.high - lasts.low + 1));
  }
}

/** A floor's ground, which is made if it has none. */
export function groundOf(floor: Floor, behavior: Behavior): Ground {
  if (floor.ground !== undefined) return floor.ground;
  const ground = new Ground(floor, tablesOf(behavior));
  floor.ground = ground;
  floor.maps.cover(ground);
  floor.known.cover(ground);
  return ground;
}

/**
 * Makes a cell the `[terrain]` with this id, or bare `floor` or `wall`, with the plain terrain that goes under it.
 * It asks nothing about who or what is there.
 */
export function setFeature(floor: Floor, behavior: Behavior, cell: Cell, id: string): void {
  const ground = groundOf(floor, behavior);
  const kind = behavior.terrains.get(id);
  const over = kind?.over ?? (id === "wall" ? "wall" : "floor");
  const now = floor.terrain[cell]!;
  const plain = { floor: floor.style === "cave" ? CAVE_FLOOR : FLOOR, wall: WALL, door: CLOSED_DOOR }[over];
  const mustShut = kind?.key !== undefined && over === "door" && now > CLOSED_DOOR;
  ground.put(cell, ground.tables.featureOf(id));
  setTerrain(floor, cell, liesOver(over, now) && !mustShut ? now : plain);
}
