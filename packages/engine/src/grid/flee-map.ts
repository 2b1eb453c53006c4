import { requireCell, requireWhole } from "./arguments.js";
import { type Cell, NO_CELL, UNREACHABLE } from "./cell.js";
import { firstDirection } from "./compass.js";
import type { DistanceMap } from "./distance-map.js";
import { type CanEnter, lowestNeighbor } from "./downhill.js";
import { terrainOf } from "./grid.js";
import { CellHeap } from "./heap.js";
import type { Terrain } from "./terrain.js";

export interface FleeOptions {
  /** How much distance from the threat is worth. Above 100, one will pass it to escape a dead end. Default: 120. */
  readonly percent?: number;
}

/** A map whose downhill steps lead away from a threat, to open ground rather than into corners. */
export class FleeMap {
  private readonly threat: DistanceMap;
  private readonly terrain: Terrain;
  private readonly percent: number;
  private readonly heights: Int32Array;
  private readonly heap: CellHeap = new CellHeap();
  private seenRevision: number = -1;

  constructor(threat: DistanceMap, { percent = 120 }: FleeOptions = {}) {
    requireWhole("percent", percent, 0, 100_000);
    this.threat = threat;
    this.terrain = terrainOf(threat.grid);
    this.percent = percent;
    this.heights = new Int32Array(this.terrain.size);
  }

  at(cell: Cell): number {
    if (cell === NO_CELL) return UNREACHABLE;
    requireCell(this.terrain, cell);
    this.catchUp();
    return this.heights[cell]!;
  }

  downhill(from: Cell, canEnter?: CanEnter): Cell {
    requireCell(this.terrain, from);
    this.catchUp();
    return lowestNeighbor(this.terrain, this.heights, from, canEnter);
  }

  private catchUp(): void {
    const { threat, heights, heap, terrain } = this;
    if (this.seenRevision === threat.revision) return;
    this.seenRevision = threat.revision;
    for (let cell = 0; cell < terrain.size; cell++) {
      const distance = threat.at(cell);
      heights[cell] = distance === UNREACHABLE ? UNREACHABLE : -Math.floor((distance * this.percent) / 100);
      if (distance !== UNREACHABLE) heap.push(cell, heights[cell]!, 0);
    }
    while (heap.size > 0) {
      const cell = heap.pop();
      for (let exits = terrain.exits(cell); exits !== 0; exits &= exits - 1) {
        const next = cell + terrain.offsets[firstDirection(exits)]!;
        const height = heights[cell]! + terrain.costs[next]!;
        if (height >= heights[next]!) continue;
        heights[next] = height;
        heap.push(next, height, 0);
      }
    }
  }
}
