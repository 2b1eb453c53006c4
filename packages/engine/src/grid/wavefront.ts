import { type Cell, MAX_COST, NO_CELL, UNREACHABLE } from "./cell.js";
import { firstDirection } from "./compass.js";
import type { Terrain } from "./terrain.js";

/**
 * Dijkstra's algorithm, a level at a time, so that it can stop and go on later. Entering a cell costs the
 * same from every side, so the first distance that a cell is given is final and no heap is needed.
 */
export class Wavefront {
  readonly terrain: Terrain;
  /** UNREACHABLE until the wave gets there. */
  readonly distances: Int32Array;
  /** Every cell with a distance up to this has been given it. */
  level: number = 0;
  /** Cells waiting to spread are chained in one list a distance, on a ring as long as the dearest step. */
  private readonly heads: Int32Array = new Int32Array(MAX_COST + 1);
  private readonly links: Int32Array;
  private waiting: number = 0;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.distances = new Int32Array(terrain.size);
    this.links = new Int32Array(terrain.size);
    this.clear();
  }

  get isSpent(): boolean {
    return this.waiting === 0;
  }

  clear(): void {
    this.distances.fill(UNREACHABLE);
    this.heads.fill(NO_CELL);
    this.level = 0;
    this.waiting = 0;
  }

  /** Adds a cell at distance 0, before any spreading. */
  addSource(cell: Cell): void {
    if (this.distances[cell] === 0) return;
    this.distances[cell] = 0;
    this.links[cell] = this.heads[0]!;
    this.heads[0] = cell;
    this.waiting++;
  }

  /** Spreads until the level is `limit` or the distance of `target`. */
  spreadTo(target: Cell, limit: number): void {
    const { distances, heads, links } = this;
    const { costs, offsets, openSides, legalSteps } = this.terrain;
    let { level, waiting } = this;
    for (; waiting > 0 && level < limit && level < distances[target]!; level++) {
      let cell = heads[level & MAX_COST]!;
      heads[level & MAX_COST] = NO_CELL;
      for (; cell !== NO_CELL; cell = links[cell]!, waiting--) {
        for (let exits = legalSteps[openSides[cell]!]!; exits !== 0; exits &= exits - 1) {
          const next = cell + offsets[firstDirection(exits)]!;
          if (distances[next] !== UNREACHABLE) continue;
          const distance = level + costs[next]!;
          distances[next] = distance;
          links[next] = heads[distance & MAX_COST]!;
          heads[distance & MAX_COST] = next;
          waiting++;
        }
      }
    }
    this.level = level;
    this.waiting = waiting;
  }

  /** Whether the wave has come to a cell or beside it. */
  hasMet(cell: Cell): boolean {
    const { distances, terrain } = this;
    for (let sides = terrain.sidesOnMap(cell); sides !== 0; sides &= sides - 1) {
      if (distances[cell + terrain.offsets[firstDirection(sides)]!] !== UNREACHABLE) return true;
    }
    return distances[cell] !== UNREACHABLE;
  }
}
