import type { Cell } from "./cell.js";
import { newInts } from "./memory.js";
import type { Shape } from "./shape.js";

/** A set of cells kept twice, as bit rows and then as bit columns, so that a run either way is read in one go. */
export class CrossedSet {
  readonly words: Int32Array;
  private readonly shape: Shape;

  constructor(shape: Shape) {
    this.shape = shape;
    this.words = newInts(shape.firstCells.length);
  }

  has(cell: Cell): boolean {
    return this.shape.has(this.words, cell);
  }

  put(cell: Cell, isIn: boolean): void {
    const { shape, words } = this;
    shape.put(words, cell, isIn);
    const slot = shape.columnSlots[cell]!;
    if (isIn) words[slot >> 5]! |= 1 << slot;
    else words[slot >> 5]! &= ~(1 << slot);
  }

  addAll(): void {
    this.words.fill(-1);
  }
}
