import { BLOCKED, type Cell, NO_CELL, UNREACHABLE } from "./cell.js";
import { type CanEnter, lowestNeighbor } from "./downhill.js";
import { borrowStrips } from "./loans.js";
import { lowestBit } from "./shape.js";
import { STRIP, type Strips } from "./strips.js";
import type { Terrain } from "./terrain.js";
import { WaitingCells } from "./waiting-cells.js";

/**
 * Dijkstra's algorithm, a level at a time, so that it can stop and go on later.
 *
 * Entering a cell costs the same from every side, so the first distance that the wave gives a cell is final,
 * and a queue does for a heap. The queue holds strips: the cells of one word of bit rows that share a
 * distance, which all spread at once. A cell that costs more than 1 waits apart until its level comes.
 */
export class Wavefront {
  /** Every cell with a distance up to the level, and no other. */
  strips: Strips;
  level: number = 0;
  /** How many times the wave has started again. */
  restarts: number = 0;
  /** The first strip that has not spread. */
  private front: number = 0;
  private recalls: number;
  private readonly terrain: Terrain;
  /** The open cells that the wave has yet to enter, as bit rows. */
  private readonly ahead: Int32Array;
  private readonly waiting: WaitingCells;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.strips = borrowStrips(terrain.shape);
    this.recalls = this.strips.recalls;
    this.ahead = terrain.shape.newSet();
    this.waiting = new WaitingCells(terrain.shape);
  }

  /** Whether its strips have been called in. Then it is good for nothing but a restart. */
  get isLost(): boolean {
    return this.recalls !== this.strips.recalls;
  }

  /** Forgets everything, and stands at a level. A new wave needs this too. */
  restart(level: number): void {
    if (this.isLost) {
      this.strips = borrowStrips(this.terrain.shape);
      this.recalls = this.strips.recalls;
    }
    this.waiting.clear(this.level);
    this.strips.clear();
    this.ahead.set(this.terrain.open);
    this.restarts++;
    this.level = level;
    this.front = 0;
  }

  /** Lowers a cell to the present level, if it is higher. */
  addSource(cell: Cell): void {
    if (this.hasReached(cell)) return;
    const slot = this.terrain.shape.slots[cell]!;
    this.addSources(slot >> 5, 1 << slot);
  }

  /** The same for some cells of a word, none of which has been a source before. */
  addSources(word: number, bits: number): void {
    const { ahead } = this;
    const waiting = this.waiting.cells;
    const lowered = bits & (ahead[word]! | waiting[word]! | ~this.terrain.open[word]!);
    if (lowered === 0) return;
    ahead[word]! &= ~lowered;
    waiting[word]! &= ~lowered;
    this.strips.add(word, lowered, this.level);
  }

  hasReached(cell: Cell): boolean {
    const { shape, costs } = this.terrain;
    if (costs[cell] === BLOCKED) return this.strips.distanceOf(cell) !== UNREACHABLE;
    return !shape.has(this.ahead, cell) && !shape.has(this.waiting.cells, cell);
  }

  /** UNREACHABLE until the wave gets there. */
  distanceOf(cell: Cell): number {
    return this.hasReached(cell) ? this.strips.distanceOf(cell) : UNREACHABLE;
  }

  /** The distances of all cells so far. */
  distances(): Int32Array {
    return this.strips.distancesFrom(-UNREACHABLE);
  }

  /** The step down from a cell that the wave has reached, or never will. */
  downhill(from: Cell, canEnter: CanEnter | undefined): Cell {
    const cost = this.terrain.costs[from]!;
    // No neighbour is lower by more than it costs to come from there.
    const heights =
      cost === BLOCKED ? this.distances() : this.strips.distancesFrom(this.distanceOf(from) - cost);
    return lowestNeighbor(this.terrain, heights, from, canEnter);
  }

  /** Spreads until the level is `limit`, or is the distance of `target`, which may be NO_CELL. */
  spread(limit: number, target: Cell): void {
    if (target !== NO_CELL && this.hasReached(target)) return;
    const { shape, costs } = this.terrain;
    if (target === NO_CELL || costs[target] === BLOCKED) {
      this.advance(limit, 0, 0);
    } else {
      const slot = shape.slots[target]!;
      this.advance(limit, slot >> 5, 1 << slot);
    }
  }

  /** Takes in a change to a cell, and says whether it could: not if the wave has come to it or beside it. */
  absorb(cell: Cell): boolean {
    const { shape, costs } = this.terrain;
    const distances = this.distances();
    for (let sides = shape.sides[cell]!; sides !== 0; sides &= sides - 1) {
      if (distances[cell + shape.offsets[lowestBit(sides)]!] !== UNREACHABLE) return false;
    }
    shape.put(this.ahead, cell, costs[cell] !== BLOCKED);
    return distances[cell] === UNREACHABLE;
  }

  /** Spreads up to a level, or until it has reached the cell at a word and bit. A bit of 0 is no cell. */
  private advance(limit: number, targetWord: number, targetBit: number): void {
    const { strips, ahead, waiting } = this;
    const { numbers } = strips;
    const { open, slow, hasDiagonals, cutsCorners } = this.terrain;
    const { stride } = this.terrain.shape;
    const isFree = hasDiagonals && cutsCorners;
    // The compiler keeps these in registers only if it knows them to be whole.
    let front = this.front | 0;
    let level = this.level | 0;
    let end = strips.end | 0;
    while (level < limit && ((ahead[targetWord]! | waiting.cells[targetWord]!) & targetBit) === targetBit) {
      level = (front === end && waiting.count === 0 ? limit : level + 1) | 0;
      for (const levelEnd = end; front < levelEnd; front += STRIP) {
        const word = numbers[front]!;
        const bits = numbers[front + 1]!;
        if ((bits & slow[word]!) !== 0) end = this.takeSlowSteps(word, bits, level, end) | 0;
        const around = widen(bits);
        let up = around;
        let down = around;
        if (!isFree) {
          const flanks = hasDiagonals ? around & open[word]! : 0;
          up = bits | (flanks & widen(bits & open[word - stride]!));
          down = bits | (flanks & widen(bits & open[word + stride]!));
        }
        end = enter(ahead, word - stride, up, level, numbers, end);
        end = enter(ahead, word, around, level, numbers, end);
        end = enter(ahead, word + stride, down, level, numbers, end);
      }
      if (waiting.count > 0) {
        strips.end = end;
        this.release(level);
        end = strips.end | 0;
      }
    }
    this.level = level;
    this.front = front;
    strips.end = end;
  }

  /** Enters cells one at a time. One that costs more than 1 waits for a later level. Returns the new end. */
  private takeSlowSteps(word: number, bits: number, level: number, end: number): number {
    const { terrain, ahead, waiting } = this;
    const { shape, slowSides, costs } = terrain;
    for (let rest = bits & terrain.slow[word]!; rest !== 0; rest &= rest - 1) {
      const cell = shape.firstCells[word]! + lowestBit(rest);
      for (let exits = terrain.exits(cell) & slowSides[cell]!; exits !== 0; exits &= exits - 1) {
        const next = cell + shape.offsets[lowestBit(exits)]!;
        const slot = shape.slots[next]!;
        if (costs[next] === 1) end = enter(ahead, slot >> 5, 1 << slot, level, this.strips.numbers, end);
        else if (shape.remove(ahead, next)) waiting.add(next, level - 1 + costs[next]!);
      }
    }
    return end;
  }

  private release(level: number): void {
    const { waiting, strips } = this;
    for (let cell = waiting.next(level); cell !== NO_CELL; cell = waiting.next(level))
      strips.addCell(cell, level);
  }
}

function widen(bits: number): number {
  return bits | (bits << 1) | (bits >>> 1);
}

/** Moves the touched cells of a word from `ahead` to a new strip at `end`, and returns the new end. */
function enter(
  ahead: Int32Array,
  word: number,
  touched: number,
  level: number,
  numbers: Int32Array,
  end: number,
): number {
  const entered = ahead[word]! & touched;
  if (entered === 0) return end;
  ahead[word]! ^= entered;
  numbers[end] = word;
  numbers[end + 1] = entered;
  numbers[end + 2] = level;
  return end + STRIP;
}
