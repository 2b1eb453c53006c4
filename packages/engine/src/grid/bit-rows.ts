import type { Cell } from "./cell.js";

/**
 * Where each cell lies in a set of cells kept as bits, 32 cells of a row to a word. A spare word above and
 * below each real one lets any word's neighbours be read with no check.
 */
export class BitRows {
  /** Words from one row to the next. */
  readonly stride: number;
  /** For each cell, its word × 32 + its bit. JavaScript's shifts ignore all but the bit. */
  readonly slots: Int32Array;
  /** For each word, the cell of its lowest bit. */
  readonly firstCells: Int32Array;

  constructor(width: number, height: number) {
    this.stride = (width + 31) >> 5;
    this.slots = new Int32Array(width * height);
    this.firstCells = new Int32Array(this.stride * (height + 2));
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0; x < width; x++, cell++) {
        const slot = (y + 1) * this.stride * 32 + x;
        this.slots[cell] = slot;
        this.firstCells[slot >> 5] = cell - (x & 31);
      }
    }
  }

  newSet(): Int32Array {
    return new Int32Array(this.firstCells.length);
  }

  /** Takes a cell out of a set, and says whether it was in it. */
  remove(set: Int32Array, cell: Cell): boolean {
    const slot = this.slots[cell]!;
    const bits = set[slot >> 5]!;
    set[slot >> 5] = bits & ~(1 << slot);
    return (bits & (1 << slot)) !== 0;
  }

  put(set: Int32Array, cell: Cell, isIn: boolean): void {
    const slot = this.slots[cell]!;
    if (isIn) set[slot >> 5]! |= 1 << slot;
    else set[slot >> 5]! &= ~(1 << slot);
  }
}

/** The index of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
