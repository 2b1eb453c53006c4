import { BitRows, lowestBit } from "./bit-rows.js";
import { BLOCKED, type Cell, UNREACHABLE } from "./cell.js";
import { COMPASS, DIAGONALS, EASTWARD, NORTHWARD, SOUTHWARD, STRAIGHTS, WESTWARD } from "./compass.js";

/** How many changes of cost are remembered. A map that falls further behind starts again. */
const LOG_LENGTH = 256;

/** A grid's cells as the algorithms read them: flat arrays, unchecked. */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly size: number;
  readonly hasDiagonals: boolean;
  readonly cutsCorners: boolean;
  readonly costs: Uint8Array;
  readonly opacity: Uint8Array;
  /** Each cell's column and row, which are quicker to look up than to divide for. */
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /** What to add to a cell to go one step, by compass index. */
  readonly offsets: Int32Array;
  /** The directions in which each cell's neighbour is on the map and not blocked. */
  readonly openSides: Uint8Array;
  /** Turns a cell's open sides into the steps that this grid's way of moving allows. */
  readonly legalSteps: Uint8Array;
  readonly rows: BitRows;
  /** The cells that are not blocked, as bit rows. */
  readonly open: Int32Array;
  /** Each cell's open sides that a shift of bits can't take: into a cell that costs over 1, or another word. */
  readonly slowSides: Uint8Array;
  /** The cells that have such a side, as bit rows. */
  readonly slow: Int32Array;
  /** UNREACHABLE for every cell. Copying this is several times as fast as filling. */
  readonly unreached: Int32Array;
  /** The number of changes of cost so far. */
  version: number = 0;
  private readonly log: Int32Array = new Int32Array(LOG_LENGTH);

  constructor(width: number, height: number, hasDiagonals: boolean, cutsCorners: boolean) {
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.hasDiagonals = hasDiagonals;
    this.cutsCorners = cutsCorners;
    this.costs = new Uint8Array(this.size);
    this.opacity = new Uint8Array(this.size);
    this.xs = new Int32Array(this.size).map((_, cell) => cell % width);
    this.ys = new Int32Array(this.size).map((_, cell) => cell / width);
    this.offsets = Int32Array.from(COMPASS, ({ dx, dy }) => dy * width + dx);
    this.openSides = new Uint8Array(this.size);
    this.rows = new BitRows(width, height);
    this.open = this.rows.newSet();
    this.slowSides = new Uint8Array(this.size);
    this.slow = this.rows.newSet();
    this.unreached = new Int32Array(this.size).fill(UNREACHABLE);
    this.legalSteps = !hasDiagonals ? FOUR_WAYS : cutsCorners ? EIGHT_WAYS : EIGHT_WAYS_ROUND_CORNERS;
  }

  /** The directions in which a step can be taken from a cell. */
  exits(cell: Cell): number {
    return this.legalSteps[this.openSides[cell]!]!;
  }

  setCost(cell: Cell, cost: number): void {
    if (this.costs[cell] === cost) return;
    const { rows, offsets, openSides, slowSides } = this;
    this.costs[cell] = cost;
    this.log[this.version++ % LOG_LENGTH] = cell;
    rows.put(this.open, cell, cost !== BLOCKED);
    const bit = rows.slots[cell]! & 31;
    const slowFrom =
      cost === BLOCKED ? 0 : cost > 1 ? 0xff : bit === 0 ? WESTWARD : bit === 31 ? EASTWARD : 0;
    for (let sides = this.sidesOnMap(cell); sides !== 0; sides &= sides - 1) {
      const direction = lowestBit(sides);
      const neighbor = cell + offsets[direction]!;
      const back = 1 << (direction ^ 4);
      openSides[neighbor] = cost === BLOCKED ? openSides[neighbor]! & ~back : openSides[neighbor]! | back;
      const isSlow = (slowFrom & (1 << direction)) !== 0;
      if (isSlow === ((slowSides[neighbor]! & back) !== 0)) continue;
      slowSides[neighbor]! ^= back;
      rows.put(this.slow, neighbor, slowSides[neighbor] !== 0);
    }
  }

  /** Whether `changeAt` can still name every change made since a version. */
  remembers(version: number): boolean {
    return this.version - version <= LOG_LENGTH;
  }

  /** The cell whose change ended a version. */
  changeAt(version: number): Cell {
    return this.log[version % LOG_LENGTH]!;
  }

  /** The directions in which a cell has a neighbour on the map. */
  sidesOnMap(cell: Cell): number {
    const x = this.xs[cell];
    let sides = 0xff;
    if (cell < this.width) sides &= ~NORTHWARD;
    if (x === this.width - 1) sides &= ~EASTWARD;
    if (cell >= this.size - this.width) sides &= ~SOUTHWARD;
    if (x === 0) sides &= ~WESTWARD;
    return sides;
  }
}

function tabulate(stepsFor: (openSides: number) => number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, openSides) => stepsFor(openSides));
}

const FOUR_WAYS: Uint8Array = tabulate((open) => open & STRAIGHTS);
const EIGHT_WAYS: Uint8Array = tabulate((open) => open);
const EIGHT_WAYS_ROUND_CORNERS: Uint8Array = tabulate((open) => {
  const bothFlanksOpen = (open << 1) & ((open >> 1) | (open << 7));
  return open & (STRAIGHTS | (DIAGONALS & bothFlanksOpen));
});
