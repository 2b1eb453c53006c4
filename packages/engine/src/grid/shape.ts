import { type Cell, UNREACHABLE } from "./cell.js";
import { COMPASS, EASTWARD, NORTHWARD, SOUTHWARD, WESTWARD } from "./compass.js";
import { newInts } from "./memory.js";

/**
 * Tables that depend only on a grid's width and height, and never change.
 *
 * Sets of cells are kept as bit rows, 32 cells of a row to a word. A spare row above and below the map lets any
 * word's neighbours be read with no check. A `CrossedSet` goes on with bit columns, 32 cells of a column to a word.
 */
export class Shape {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /** What to add to a cell to go one step, by compass index. */
  readonly offsets: Int32Array;
  /** The directions in which each cell has a neighbour on the map. */
  readonly sides: Uint8Array;
  /** UNREACHABLE for every cell. Copying this is several times as fast as filling. */
  readonly unreached: Int32Array;
  /** Words from one bit row to the next. */
  readonly stride: number;
  /** For each cell, its word × 32 + its bit. JavaScript's shifts ignore all but the bit. */
  readonly slots: Int32Array;
  /** The number of words of bit rows, and the words from one bit column to the next. */
  readonly rowWords: number;
  readonly columnStride: number;
  readonly columnSlots: Int32Array;
  /** For each word, the cell of its lowest bit. */
  readonly firstCells: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.xs = new Int32Array(this.size);
    this.ys = new Int32Array(this.size);
    this.offsets = Int32Array.from(COMPASS, ({ dx, dy }) => dy * width + dx);
    this.sides = new Uint8Array(this.size);
    this.unreached = new Int32Array(this.size).fill(UNREACHABLE);
    this.stride = (width + 31) >> 5;
    this.slots = new Int32Array(this.size);
    this.rowWords = this.stride * (height + 2);
    this.columnStride = (height + 31) >> 5;
    this.columnSlots = new Int32Array(this.size);
    this.firstCells = new Int32Array(this.rowWords + this.columnStride * width);
    for (let y = 0, cell = 0; y < height; y++) {
      const offTheRow = (y === 0 ? NORTHWARD : 0) | (y === height - 1 ? SOUTHWARD : 0);
      for (let x = 0; x < width; x++, cell++) {
        const slot = (y + 1) * this.stride * 32 + x;
        const columnSlot = (this.rowWords + x * this.columnStride) * 32 + y;
        this.xs[cell] = x;
        this.ys[cell] = y;
        this.sides[cell] = ~(offTheRow | (x === 0 ? WESTWARD : 0) | (x === width - 1 ? EASTWARD : 0));
        this.slots[cell] = slot;
        this.firstCells[slot >> 5] = cell - (x & 31);
        this.columnSlots[cell] = columnSlot;
        this.firstCells[columnSlot >> 5] = cell - (y & 31) * width;
      }
    }
  }

  newSet(): Int32Array {
    return newInts(this.rowWords);
  }

  has(set: Int32Array, cell: Cell): boolean {
    const slot = this.slots[cell]!;
    return (set[slot >> 5]! & (1 << slot)) !== 0;
  }

  put(set: Int32Array, cell: Cell, isIn: boolean): void {
    const slot = this.slots[cell]!;
    if (isIn) set[slot >> 5]! |= 1 << slot;
    else set[slot >> 5]! &= ~(1 << slot);
  }

  /** Takes a cell out of a set, and says whether it was in it. */
  remove(set: Int32Array, cell: Cell): boolean {
    const slot = this.slots[cell]!;
    const bits = set[slot >> 5]!;
    set[slot >> 5] = bits & ~(1 << slot);
    return (bits & (1 << slot)) !== 0;
  }
}

const LARGEST_KEPT: number = 256 * 256;
let kept: Shape | undefined;

/** A game's grids are mostly of one size, so the last shape is used again, unless it is too big to hold on to. */
export function shapeOf(width: number, height: number): Shape {
  if (kept?.width === width && kept.height === height) return kept;
  const shape = new Shape(width, height);
  if (shape.size <= LARGEST_KEPT) kept = shape;
  return shape;
}

/** The index of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
