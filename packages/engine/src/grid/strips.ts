import { type Cell, UNREACHABLE } from "./cell.js";
import { newInts } from "./memory.js";
import { lowestBit, type Shape } from "./shape.js";

/** A strip is three numbers: a word of bit rows, some of its cells, and the distance that they share. */
export const STRIP: number = 3;

/**
 * The cells that a wave has reached, nearest first. Writing out each cell's distance would be a third of the
 * wave's work, and most questions are about its last few levels. So that is done on demand, from the end back.
 */
export class Strips {
  readonly numbers: Int32Array;
  /** The length of `numbers` in use. */
  end: number = 0;
  /** How often they have been taken back from a borrower. */
  recalls: number = 0;
  private readonly shape: Shape;
  /** UNREACHABLE, but for the cells of the strips between these two places. */
  private readonly distances: Int32Array;
  private writtenFrom: number = 0;
  private writtenTo: number = 0;

  constructor(shape: Shape) {
    this.shape = shape;
    this.numbers = newInts(STRIP * shape.size);
    this.distances = newInts(shape.size);
    this.distances.set(shape.unreached);
  }

  clear(): void {
    const { distances, writtenFrom, writtenTo } = this;
    // A small wave is quicker to rub out than the whole.
    if ((writtenTo - writtenFrom) * 24 > distances.length) distances.set(this.shape.unreached);
    else for (let strip = writtenFrom; strip < writtenTo; strip += STRIP) this.write(strip, UNREACHABLE);
    this.end = 0;
    this.writtenFrom = 0;
    this.writtenTo = 0;
  }

  add(word: number, bits: number, distance: number): void {
    const { numbers, end } = this;
    numbers[end] = word;
    numbers[end + 1] = bits;
    numbers[end + 2] = distance;
    this.end = end + STRIP;
  }

  addCell(cell: Cell, distance: number): void {
    const slot = this.shape.slots[cell]!;
    this.add(slot >> 5, 1 << slot, distance);
  }

  /** Those no farther than `limit`. */
  cells(limit: number = UNREACHABLE): Cell[] {
    const { numbers, end } = this;
    const cells: Cell[] = [];
    for (let strip = 0; strip < end && numbers[strip + 2]! <= limit; strip += STRIP) {
      const firstCell = this.shape.firstCells[numbers[strip]!]!;
      for (let rest = numbers[strip + 1]!; rest !== 0; rest &= rest - 1)
        cells.push(firstCell + lowestBit(rest));
    }
    return cells;
  }

  /** A cell's distance, or UNREACHABLE. */
  distanceOf(cell: Cell): number {
    const { distances, numbers } = this;
    if (distances[cell] !== UNREACHABLE) return distances[cell]!;
    this.writeNewest();
    let strip = this.writtenFrom;
    for (; strip > 0 && distances[cell] === UNREACHABLE; strip -= STRIP)
      this.write(strip - STRIP, numbers[strip - 1]!);
    this.writtenFrom = strip;
    return distances[cell]!;
  }

  /** Each cell's distance. One that is nearer than `least` may be given as UNREACHABLE. */
  distancesFrom(least: number): Int32Array {
    const { numbers } = this;
    this.writeNewest();
    let strip = this.writtenFrom;
    for (; strip > 0 && numbers[strip - 1]! >= least; strip -= STRIP)
      this.write(strip - STRIP, numbers[strip - 1]!);
    this.writtenFrom = strip;
    return this.distances;
  }

  private writeNewest(): void {
    const { numbers, end } = this;
    if (this.writtenFrom === this.writtenTo) this.writtenFrom = end;
    else for (let strip = this.writtenTo; strip < end; strip += STRIP) this.write(strip, numbers[strip + 2]!);
    this.writtenTo = end;
  }

  private write(strip: number, distance: number): void {
    const { distances, numbers } = this;
    const firstCell = this.shape.firstCells[numbers[strip]!]!;
    const bits = numbers[strip + 1]!;
    // Most strips have one cell or two, and so need no loop.
    const highest = 31 - Math.clz32(bits);
    distances[firstCell + highest] = distance;
    distances[firstCell + lowestBit(bits)] = distance;
    for (let rest = bits & (bits - 1) & ~(1 << highest); rest !== 0; rest &= rest - 1)
      distances[firstCell + lowestBit(rest)] = distance;
  }
}
