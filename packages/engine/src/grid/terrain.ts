import { BLOCKED, type Cell } from "./cell.js";
import { COMPASS, DIAGONALS, STRAIGHTS } from "./compass.js";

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
  /** What to add to a cell to go one step, by compass index. */
  readonly offsets: Int32Array;
  /** The directions in which each cell's neighbour is on the map and not blocked. */
  readonly openSides: Uint8Array;
  /** Turns a cell's open sides into the steps that this grid's way of moving allows. */
  readonly legalSteps: Uint8Array;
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
    this.offsets = Int32Array.from(COMPASS, ({ dx, dy }) => dy * width + dx);
    this.openSides = new Uint8Array(this.size);
    this.legalSteps = !hasDiagonals ? FOUR_WAYS : cutsCorners ? EIGHT_WAYS : EIGHT_WAYS_ROUND_CORNERS;
  }

  /** The directions in which a step can be taken from a cell. */
  exits(cell: Cell): number {
    return this.legalSteps[this.openSides[cell]!]!;
  }

  setCost(cell: Cell, cost: number): void {
    const before = this.costs[cell];
    if (before === cost) return;
    this.costs[cell] = cost;
    this.log[this.version++ % LOG_LENGTH] = cell;
    if (before === BLOCKED || cost === BLOCKED) this.flipSidesFacing(cell);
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
    const x = cell % this.width;
    let sides = 0xff;
    if (cell < this.width) sides &= ~0b10000011;
    if (x === this.width - 1) sides &= ~0b00001110;
    if (cell >= this.size - this.width) sides &= ~0b00111000;
    if (x === 0) sides &= ~0b11100000;
    return sides;
  }

  private flipSidesFacing(cell: Cell): void {
    const sides = this.sidesOnMap(cell);
    for (let direction = 0; direction < 8; direction++) {
      if (sides & (1 << direction)) this.openSides[cell + this.offsets[direction]!]! ^= 1 << (direction ^ 4);
    }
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
