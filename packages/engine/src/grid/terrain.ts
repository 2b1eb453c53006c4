import { BLOCKED, type Cell } from "./cell.js";
import { DIAGONALS, EASTWARD, STRAIGHTS, WESTWARD } from "./compass.js";
import { CrossedSet } from "./crossed-set.js";
import { newBytes, newInts } from "./memory.js";
import { lowestBit, type Shape } from "./shape.js";

/** How many changes of cost are remembered. A map that falls further behind starts again. */
const LOG_LENGTH: number = 256;

/** A grid's cells as the algorithms read them: flat arrays, unchecked. All are blocked at first. */
export class Terrain {
  readonly shape: Shape;
  readonly hasDiagonals: boolean;
  readonly cutsCorners: boolean;
  readonly costs: Uint8Array;
  readonly opaque: CrossedSet;
  /** The cells that are not blocked, as bit rows. */
  readonly open: Int32Array;
  /** Each cell's open sides that a shift of bits can't take: into a cell that costs over 1, or another word. */
  readonly slowSides: Uint8Array;
  /** The cells that have such a side, as bit rows. */
  readonly slow: Int32Array;
  /** The number of changes of cost so far. */
  version: number = 0;
  /** The directions in which each cell's neighbour is on the map and not blocked. */
  private readonly openSides: Uint8Array;
  /** Turns a cell's open sides into the steps that this grid's way of moving allows. */
  private readonly legalSteps: Uint8Array;
  private readonly log: Int32Array = newInts(LOG_LENGTH);

  constructor(shape: Shape, hasDiagonals: boolean, cutsCorners: boolean) {
    this.shape = shape;
    this.hasDiagonals = hasDiagonals;
    this.cutsCorners = cutsCorners;
    this.costs = newBytes(shape.size);
    this.opaque = new CrossedSet(shape);
    this.open = shape.newSet();
    this.slowSides = newBytes(shape.size);
    this.slow = shape.newSet();
    this.openSides = newBytes(shape.size);
    this.legalSteps = !hasDiagonals ? FOUR_WAYS : cutsCorners ? EIGHT_WAYS : EIGHT_WAYS_ROUND_CORNERS;
  }

  /** The directions in which a step can be taken from a cell. */
  exits(cell: Cell): number {
    return this.legalSteps[this.openSides[cell]!]!;
  }

  setCost(cell: Cell, cost: number): void {
    const before = this.costs[cell]!;
    if (before === cost) return;
    const { shape, openSides, slowSides } = this;
    const { offsets } = shape;
    const sides = shape.sides[cell]!;
    this.costs[cell] = cost;
    this.log[this.version++ % LOG_LENGTH] = cell;
    // A neighbour in one direction has this cell in the opposite one, 4 further round the compass.
    if (before === BLOCKED || cost === BLOCKED) {
      shape.put(this.open, cell, cost !== BLOCKED);
      if (sides === 0xff) flipAllRound(openSides, cell, shape.width);
      else {
        for (let direction = 0; direction < 8; direction++)
          if (sides & (1 << direction)) openSides[cell + offsets[direction]!]! ^= 1 << (direction ^ 4);
      }
    }
    for (
      let rest = sides & (this.slowWaysIn(cell, before) ^ this.slowWaysIn(cell, cost));
      rest !== 0;
      rest &= rest - 1
    ) {
      const direction = lowestBit(rest);
      const neighbor = cell + offsets[direction]!;
      slowSides[neighbor]! ^= 1 << (direction ^ 4);
      shape.put(this.slow, neighbor, slowSides[neighbor] !== 0);
    }
  }

  /** Takes on every cell of another terrain of the same shape. */
  copy(other: Terrain): void {
    this.costs.set(other.costs);
    this.opaque.words.set(other.opaque.words);
    this.open.set(other.open);
    this.slowSides.set(other.slowSides);
    this.slow.set(other.slow);
    this.openSides.set(other.openSides);
    this.version += LOG_LENGTH + 1;
  }

  /** Whether every cell changed since a version passes a test. False if they are too many to remember. */
  everyChangeSince(since: number, passes: (cell: Cell) => boolean): boolean {
    if (this.version - since > LOG_LENGTH) return false;
    for (let version = since; version < this.version; version++) {
      if (!passes(this.log[version % LOG_LENGTH]!)) return false;
    }
    return true;
  }

  /** The directions of the neighbours from which a cell of this cost is slow to enter. */
  private slowWaysIn(cell: Cell, cost: number): number {
    if (cost !== 1) return cost === BLOCKED ? 0 : 0xff;
    const bit = this.shape.slots[cell]! & 31;
    return bit === 0 ? WESTWARD : bit === 31 ? EASTWARD : 0;
  }
}

/** Flips the side that faces a cell in each of its eight neighbours, from north round to north-west. */
function flipAllRound(sides: Uint8Array, cell: Cell, width: number): void {
  sides[cell - width]! ^= 16;
  sides[cell - width + 1]! ^= 32;
  sides[cell + 1]! ^= 64;
  sides[cell + width + 1]! ^= 128;
  sides[cell + width]! ^= 1;
  sides[cell + width - 1]! ^= 2;
  sides[cell - 1]! ^= 4;
  sides[cell - width - 1]! ^= 8;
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
