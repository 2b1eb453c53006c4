import { refuse, requireCell, requireWhole } from "./arguments.js";
import { BLOCKED, type Cell, NO_CELL, UNREACHABLE } from "./cell.js";
import { DistanceMap, waveOf } from "./distance-map.js";
import type { CanEnter } from "./downhill.js";
import { terrainOf } from "./grid.js";
import { STRIP } from "./strips.js";
import type { Terrain } from "./terrain.js";
import { Wavefront } from "./wavefront.js";

/** How a `FleeMap` weighs distance against room to run. */
export interface FleeOptions {
  /** How much distance from the threat is worth. Above 100, one will pass it to escape a dead end. Default: 120. */
  readonly percent?: number;
}

/**
 * A map whose downhill steps lead away from a threat, to open ground rather than into corners. It is made when
 * it is asked, and follows the threat's goals and grid by itself.
 */
export class FleeMap {
  private readonly threat: DistanceMap;
  private readonly terrain: Terrain;
  private readonly percent: number;
  private readonly wave: Wavefront;
  private seenRestarts: number = -1;
  /** The threat's strips before this place have yet to join the wave. */
  private unjoined: number = 0;

  constructor(threat: DistanceMap, { percent = 120 }: FleeOptions = {}) {
    if (!(threat instanceof DistanceMap)) refuse("threat", "a DistanceMap", threat);
    requireWhole("percent", percent, 0, 100_000);
    this.threat = threat;
    this.terrain = terrainOf(threat.grid);
    this.percent = percent;
    this.wave = new Wavefront(this.terrain);
  }

  /**
   * A cell's height, where lower is safer: its distance from the threat times `percent`, rounded down and negated,
   * or less if a neighbour's height and the cost of entering come to less. UNREACHABLE where the threat can't go.
   */
  at(cell: Cell): number {
    if (cell === NO_CELL) return UNREACHABLE;
    requireCell(this.terrain.shape, cell);
    return this.spreadTo(cell).distanceOf(cell);
  }

  /** The step to safety, chosen as `DistanceMap.downhill` chooses; or NO_CELL. */
  downhill(from: Cell, canEnter?: CanEnter): Cell {
    requireCell(this.terrain.shape, from);
    return this.spreadTo(from).downhill(from, canEnter);
  }

  /** Every cell is a source, and the threat's strips, last first, give them in order of height. */
  private spreadTo(cell: Cell): Wavefront {
    const { wave, percent } = this;
    const { strips, restarts } = waveOf(this.threat, NO_CELL);
    if (restarts !== this.seenRestarts || wave.isLost) {
      wave.restart(-UNREACHABLE);
      this.unjoined = strips.end;
      this.seenRestarts = restarts;
    }
    const { numbers } = strips;
    const isBlocked = this.terrain.costs[cell] === BLOCKED;
    let end = this.unjoined;
    while (end > 0 && (isBlocked || !wave.hasReached(cell))) {
      const distance = numbers[end - 1]!;
      wave.spread(-Math.min(Math.floor((distance * percent) / 100), UNREACHABLE) | 0, NO_CELL);
      for (; end > 0 && numbers[end - 1] === distance; end -= STRIP)
        wave.addSources(numbers[end - 3]!, numbers[end - 2]!);
    }
    this.unjoined = end;
    return wave;
  }
}
