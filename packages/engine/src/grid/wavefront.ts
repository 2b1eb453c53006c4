import { BLOCKED, type Cell, MAX_COST, NO_CELL, UNREACHABLE } from "./cell.js";
import { lowestBit } from "./shape.js";
import type { Terrain } from "./terrain.js";

/**
 * Dijkstra's algorithm, a level at a time, so that it can stop and go on later.
 *
 * Entering a cell costs the same from every side, so the first distance that the wave gives a cell is final,
 * and a queue does for a heap. The queue holds strips: the cells of one word of bit rows that share a
 * distance, which all spread at once. A cell that costs more than 1 waits apart until its level comes.
 */
export class Wavefront {
  /** UNREACHABLE until the wave gets there. */
  readonly distances: Int32Array;
  /** Every cell with a distance up to this has been given it. */
  level: number = 0;
  /** Each strip so far, nearest first, as two numbers: its word and its bits. */
  readonly strips: Int32Array;
  /** The length of `strips` in use. */
  end: number = 0;
  /** How many times the wave has started again. */
  restarts: number = 0;
  /** The first strip that has not spread. */
  private front: number = 0;
  private readonly terrain: Terrain;
  /** The open cells that the wave has yet to enter, as bit rows. */
  private readonly ahead: Int32Array;
  /** Waiting cells are chained in one list a distance, on a ring as long as the dearest step. */
  private readonly firstWaiting: Int32Array = new Int32Array(MAX_COST + 1).fill(NO_CELL);
  private readonly nextWaiting: Int32Array;
  private waiting: number = 0;

  constructor(terrain: Terrain) {
    this.terrain = terrain;
    this.distances = new Int32Array(terrain.shape.size).fill(UNREACHABLE);
    this.strips = new Int32Array(2 * terrain.shape.size + 2);
    this.ahead = terrain.shape.newSet();
    this.nextWaiting = new Int32Array(terrain.shape.size);
  }

  /** Forgets everything, and stands at a level. */
  restart(level: number): void {
    for (let later = this.level + 1; this.waiting > 0; later++) this.release(later);
    // On a large grid, a small wave is quicker to rub out than the whole.
    if (this.end * 32 < this.distances.length) this.label(0, UNREACHABLE);
    else this.distances.set(this.terrain.shape.unreached);
    this.ahead.set(this.terrain.open);
    this.restarts++;
    this.level = level;
    this.front = 0;
    this.end = 0;
  }

  /** Lowers a cell to the present level, if it is higher. */
  addSource(cell: Cell): void {
    if (this.distances[cell]! <= this.level) return;
    this.distances[cell] = this.level;
    this.terrain.shape.put(this.ahead, cell, false);
    this.enqueue(cell);
  }

  /** The same for a strip of another wave. */
  addSources(word: number, bits: number): void {
    const { terrain, ahead, distances, level } = this;
    const firstCell = terrain.shape.firstCells[word]!;
    const lowered = bits & ahead[word]!;
    if (lowered !== 0) {
      labelStrip(distances, firstCell, lowered, level);
      this.end = enter(ahead, word, lowered, this.strips, this.end);
    } else {
      // A blocked or waiting cell may be higher and yet not ahead. It is always a strip by itself.
      this.addSource(firstCell + lowestBit(bits));
    }
  }

  /** Spreads until the level is `limit`, or is the distance of `target`, which may be NO_CELL. */
  spread(limit: number, target: Cell): void {
    if (target === NO_CELL) {
      this.advance(limit, 0, 0);
      return;
    }
    const { distances, terrain } = this;
    if (distances[target] === UNREACHABLE && terrain.costs[target] !== BLOCKED) {
      const slot = terrain.shape.slots[target]!;
      this.advance(limit, slot >> 5, 1 << slot);
    }
    if (this.level < distances[target]!) this.advance(Math.min(limit, distances[target]!), 0, 0);
  }

  /** The cells with a distance up to the level, nearest first. */
  cells(): Cell[] {
    const { strips, end } = this;
    const { firstCells } = this.terrain.shape;
    const cells: Cell[] = [];
    for (let strip = 0; strip < end; strip += 2) {
      const firstCell = firstCells[strips[strip]!]!;
      for (let rest = strips[strip + 1]!; rest !== 0; rest &= rest - 1)
        cells.push(firstCell + lowestBit(rest));
    }
    return cells;
  }

  /** Takes in a change to a cell, and says whether it could: not if the wave has come to it or beside it. */
  absorb(cell: Cell): boolean {
    const { distances, terrain } = this;
    for (let sides = terrain.shape.sides[cell]!; sides !== 0; sides &= sides - 1) {
      if (distances[cell + terrain.shape.offsets[lowestBit(sides)]!] !== UNREACHABLE) return false;
    }
    terrain.shape.put(this.ahead, cell, terrain.costs[cell] !== BLOCKED);
    return distances[cell] === UNREACHABLE;
  }

  /** Spreads up to a level, or until it has entered the cell at a word and bit. A bit of 0 is no cell. */
  private advance(limit: number, targetWord: number, targetBit: number): void {
    const { strips, ahead, distances, firstWaiting } = this;
    const { open, slow, hasDiagonals, cutsCorners } = this.terrain;
    const { stride, firstCells } = this.terrain.shape;
    const isFree = hasDiagonals && cutsCorners;
    let { level, front, end } = this;
    for (; level < limit && (ahead[targetWord]! & targetBit) === targetBit; level++) {
      if (front === end && this.waiting === 0) level = limit - 1;
      for (const levelEnd = end; front < levelEnd; front += 2) {
        const word = strips[front]!;
        const bits = strips[front + 1]!;
        const firstCell = firstCells[word]!;
        labelStrip(distances, firstCell, bits, level);
        if ((bits & slow[word]!) !== 0) this.takeSlowSteps(firstCell, bits & slow[word]!, level);
        const around = widen(bits);
        let up = around;
        let down = around;
        if (!isFree) {
          const flanks = hasDiagonals ? around & open[word]! : 0;
          up = bits | (flanks & widen(bits & open[word - stride]!));
          down = bits | (flanks & widen(bits & open[word + stride]!));
        }
        end = enter(ahead, word - stride, up, strips, end);
        end = enter(ahead, word, around, strips, end);
        end = enter(ahead, word + stride, down, strips, end);
      }
      if (firstWaiting[(level + 1) & MAX_COST] !== NO_CELL) {
        this.end = end;
        this.release(level + 1);
        end = this.end;
      }
    }
    this.front = front;
    this.end = end;
    if (level !== this.level) this.label(front, level);
    this.level = level;
  }

  private label(from: number, distance: number): void {
    const { strips, distances, end } = this;
    const { firstCells } = this.terrain.shape;
    for (let strip = from; strip < end; strip += 2) {
      labelStrip(distances, firstCells[strips[strip]!]!, strips[strip + 1]!, distance);
    }
  }

  /** Enters cells one at a time. Each is given its distance, and waits for that level. */
  private takeSlowSteps(firstCell: Cell, bits: number, level: number): void {
    const { terrain, distances, firstWaiting, ahead } = this;
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      const cell = firstCell + lowestBit(rest);
      for (let exits = terrain.exits(cell) & terrain.slowSides[cell]!; exits !== 0; exits &= exits - 1) {
        const next = cell + terrain.shape.offsets[lowestBit(exits)]!;
        if (!terrain.shape.remove(ahead, next)) continue;
        const distance = level + terrain.costs[next]!;
        distances[next] = distance;
        this.nextWaiting[next] = firstWaiting[distance & MAX_COST]!;
        firstWaiting[distance & MAX_COST] = next;
        this.waiting++;
      }
    }
  }

  /** Queues the cells that were waiting for a level, but for any that have since been made sources. */
  private release(level: number): void {
    for (let cell = this.firstWaiting[level & MAX_COST]!; cell !== NO_CELL; cell = this.nextWaiting[cell]!) {
      if (this.distances[cell] === level) this.enqueue(cell);
      this.waiting--;
    }
    this.firstWaiting[level & MAX_COST] = NO_CELL;
  }

  private enqueue(cell: Cell): void {
    const slot = this.terrain.shape.slots[cell]!;
    this.strips[this.end++] = slot >> 5;
    this.strips[this.end++] = 1 << slot;
  }
}

function widen(bits: number): number {
  return bits | (bits << 1) | (bits >>> 1);
}

/** Moves the touched cells of a word from `ahead` to a new strip at `end`, and returns the new end. */
function enter(ahead: Int32Array, word: number, touched: number, strips: Int32Array, end: number): number {
  const unentered = ahead[word]!;
  const entered = unentered & touched;
  ahead[word] = unentered ^ entered;
  // An empty strip is written too, and later overwritten: a branch here could not be predicted.
  strips[end] = word;
  strips[end + 1] = entered;
  return (end + (((entered | (0 - entered)) >> 31) & 2)) | 0;
}

function labelStrip(distances: Int32Array, firstCell: Cell, bits: number, distance: number): void {
  // Most strips have one cell or two, and so need no loop.
  const highest = 31 - Math.clz32(bits);
  distances[firstCell + highest] = distance;
  distances[firstCell + lowestBit(bits)] = distance;
  for (let rest = bits & (bits - 1) & ~(1 << highest); rest !== 0; rest &= rest - 1) {
    distances[firstCell + lowestBit(rest)] = distance;
  }
}
