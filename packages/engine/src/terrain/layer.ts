import { type FieldKind, MOST_STRENGTH } from "@amulets/content";
import type { Cell } from "../grid/index.js";

/** Is told of each cell that an opaque field comes to or leaves. */
type Veil = (cell: Cell, isThere: boolean) => void;

/** One field on one floor: its strength in each cell, and a box around all that have any. */
export class Layer {
  readonly kind: FieldKind;
  /** Its place in a set of fields. */
  readonly bit: number;
  strengths: Uint8Array;
  /** 1 for each cell that it can be in, which no cell on the map's edge is. Change it through `admit`. */
  readonly open: Uint8Array;
  readonly #width: number;
  readonly #veil: Veil | undefined;
  /** All zero between turns. */
  #spare: Uint8Array | undefined;
  #left: number;
  #right: number = -1;
  #top: number;
  #bottom: number = -1;

  constructor(kind: FieldKind, bit: number, open: Uint8Array, width: number, veil: Veil) {
    this.kind = kind;
    this.bit = bit;
    this.strengths = new Uint8Array(open.length);
    this.open = open;
    this.#width = width;
    this.#left = this.#top = open.length;
    this.#veil = kind.opaque ? veil : undefined;
  }

  /** It may also be gone from every cell since it last spread. */
  get isEmpty(): boolean {
    return this.#right < 0;
  }

  admit(cell: Cell, isOpen: boolean): void {
    if (!isOpen) this.set(cell, 0);
    this.open[cell] = Number(isOpen);
  }

  set(cell: Cell, strength: number): void {
    const before = this.strengths[cell]!;
    if (this.open[cell] === 0) return;
    this.strengths[cell] = Math.min(MOST_STRENGTH, strength);
    if ((before === 0) === (strength === 0)) return;
    this.#veil?.(cell, strength > 0);
    const [x, y] = [cell % this.#width, Math.floor(cell / this.#width)];
    if (strength > 0) this.#include(x, x, y);
  }

  /** Visits the cells that have any, in reading order. */
  visit(visitor: (cell: Cell, strength: number) => void): void {
    const { strengths } = this;
    for (let y = this.#top; y <= this.#bottom; y++) {
      for (let cell = y * this.#width + this.#left, end = y * this.#width + this.#right; cell <= end; cell++)
        if (strengths[cell] !== 0) visitor(cell, strengths[cell]!);
    }
  }

  clear(): void {
    this.visit((cell) => this.set(cell, 0));
    this.#forgetBox();
  }

  /** One turn of spreading and fading. Each cell is worked out from the last turn's, so no side is favoured. */
  evolve(fading: number): void {
    const spreads = this.kind.spreads === "evenly";
    if (this.isEmpty || (!spreads && fading === 0)) return;
    const before = this.strengths;
    const after = this.#spare ?? new Uint8Array(before.length);
    const width = this.#width;
    const margin = Number(spreads);
    const [left, right] = [this.#left - margin, this.#right + margin];
    const [top, bottom] = [this.#top - margin, this.#bottom + margin];
    this.strengths = after;
    this.#forgetBox();
    for (let y = top; y <= bottom; y++) {
      const row = y * width;
      let [first, last] = [row + left, row + right];
      if (spreads) spreadRow(before, after, this.open, first, last, width, fading);
      else fadeRow(before, after, first, last, fading);
      if (this.#veil !== undefined) veilRow(before, after, first, last, this.#veil);
      while (first <= last && after[first] === 0) first++;
      while (first <= last && after[last] === 0) last--;
      if (first <= last) this.#include(first - row, last - row, y);
    }
    this.#spare = before.fill(0, top * width, (bottom + 1) * width);
  }

  #include(left: number, right: number, y: number): void {
    this.#left = Math.min(this.#left, left);
    this.#right = Math.max(this.#right, right);
    this.#top = Math.min(this.#top, y);
    this.#bottom = Math.max(this.#bottom, y);
  }

  #forgetBox(): void {
    this.#left = this.#top = this.open.length;
    this.#right = this.#bottom = -1;
  }
}

/** 2^16 / n, rounded up: a product and a shift then divide any sum of five bytes exactly. */
const SHARES: Int32Array = Int32Array.from({ length: 6 }, (_, count) => Math.ceil(2 ** 16 / count));

function spreadRow(
  before: Uint8Array,
  after: Uint8Array,
  open: Uint8Array,
  first: Cell,
  last: Cell,
  width: number,
  fading: number,
): void {
  for (let cell = first; cell <= last; cell++) {
    if (open[cell] === 0) continue;
    const sum =
      before[cell]! + before[cell - 1]! + before[cell + 1]! + before[cell - width]! + before[cell + width]!;
    const count = 1 + open[cell - 1]! + open[cell + 1]! + open[cell - width]! + open[cell + width]!;
    const strength = ((sum * SHARES[count]!) >> 16) - fading;
    if (strength > 0) after[cell] = strength;
  }
}

function fadeRow(before: Uint8Array, after: Uint8Array, first: Cell, last: Cell, fading: number): void {
  for (let cell = first; cell <= last; cell++)
    if (before[cell]! > fading) after[cell] = before[cell]! - fading;
}

function veilRow(before: Uint8Array, after: Uint8Array, first: Cell, last: Cell, veil: Veil): void {
  for (let cell = first; cell <= last; cell++)
    if ((before[cell] === 0) !== (after[cell] === 0)) veil(cell, after[cell] !== 0);
}
