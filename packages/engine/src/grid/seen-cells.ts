import type { Cell } from "./cell.js";
import type { CrossedSet } from "./crossed-set.js";
import { newInts } from "./memory.js";
import { lowestBit, type Shape } from "./shape.js";

/**
 * The cells that a look has found, as it found them: in runs along rows or columns. They are laid out as in a
 * `CrossedSet`, but a cell need be in only one half. Nothing is done cell by cell unless a list is asked for.
 */
export class SeenCells {
  /** Each cell once, in order of finding. Good after a call of `count`, and as far as that says. */
  readonly listed: Cell[] = [];
  private listedCount: number = 0;
  private readonly shape: Shape;
  private readonly words: Int32Array;
  /** The words that aren't empty. */
  private readonly used: Int32Array;
  private usedCount: number = 0;

  constructor(shape: Shape) {
    this.shape = shape;
    this.words = newInts(shape.firstCells.length);
    this.used = newInts(shape.firstCells.length);
  }

  clear(): void {
    const { words, used, usedCount } = this;
    for (let index = 0; index < usedCount; index++) words[used[index]!] = 0;
    this.usedCount = 0;
    this.listedCount = 0;
  }

  /** Adds the cells of the slots from `first` to `last`. */
  addRun(first: number, last: number): void {
    const { words } = this;
    for (let slot = first; slot <= last; slot = (slot | 31) + 1) {
      const word = slot >> 5;
      const before = words[word]!;
      if (before === 0) this.used[this.usedCount++] = word;
      words[word] = before | ((-1 << slot) & ~(-2 << Math.min(last, slot | 31)));
    }
  }

  has(cell: Cell): boolean {
    const { words, shape } = this;
    const inRow = shape.slots[cell];
    if (inRow === undefined) return false;
    const inColumn = shape.columnSlots[cell]!;
    return (((words[inRow >> 5]! >> inRow) | (words[inColumn >> 5]! >> inColumn)) & 1) === 1;
  }

  count(): number {
    if (this.listedCount === 0) this.list();
    return this.listedCount;
  }

  /** Visits those that are in a set, and takes them out of it. */
  takeFrom(set: CrossedSet, visit: (cell: Cell) => void): void {
    const { words, used, usedCount } = this;
    for (let index = 0; index < usedCount; index++) {
      const word = used[index]!;
      for (let rest = words[word]! & set.words[word]!; rest !== 0; rest &= rest - 1) {
        const cell = this.shape.firstCells[word]! + lowestBit(rest) * this.stepAlong(word);
        visit(cell);
        set.put(cell, false);
      }
    }
  }

  private list(): void {
    const { shape, words, used, usedCount, listed } = this;
    let count = 0;
    for (let index = 0; index < usedCount; index++) {
      const word = used[index]!;
      const firstCell = shape.firstCells[word]!;
      const step = this.stepAlong(word);
      const isRow = word < shape.rowWords;
      for (let rest = words[word]!; rest !== 0; rest &= rest - 1) {
        const cell = firstCell + lowestBit(rest) * step;
        if (isRow || !shape.has(words, cell)) listed[count++] = cell;
      }
    }
    this.listedCount = count;
  }

  private stepAlong(word: number): number {
    return word < this.shape.rowWords ? 1 : this.shape.width;
  }
}
