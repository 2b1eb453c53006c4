import type { Point } from "../lands/geometry.js";
import { toCentimetres, VIEW_RADIUS } from "./units.js";

const VIEW: number = toCentimetres(VIEW_RADIUS);
/** Nearness is judged by rings of equal area, 0.64 m² each. */
const RING_BITS: number = 11;
const RINGS: Int32Array = new Int32Array(((VIEW * VIEW) >> RING_BITS) + 1);

/**
 * Things at whole centimetres, to be searched from thousands of places in a tick. A search goes through them all,
 * at a few nanoseconds each. A grid would save little, since a screen takes in a ninth of a land, and nothing in a crowd.
 */
export class Cast<Thing extends Point> {
  private readonly xs: Int32Array;
  private readonly zs: Int32Array;
  /** What the last `scan` found, and the squares of their distances. */
  private readonly found: Int32Array;
  private readonly squares: Int32Array;

  constructor(readonly all: readonly Thing[]) {
    this.xs = new Int32Array(all.map(({ x }) => x));
    this.zs = new Int32Array(all.map(({ z }) => z));
    this.found = new Int32Array(all.length);
    this.squares = new Int32Array(all.length);
  }

  /** The first `most` within `radius` that are wanted. */
  some(eye: Point, radius: number, most: number, isWanted: (thing: Thing) => boolean): Thing[] {
    const count = this.scan(eye, radius);
    const things: Thing[] = [];
    for (let index = 0; index < count && things.length < most; index++) {
      const thing = this.all[this.found[index]!]!;
      if (isWanted(thing)) things.push(thing);
    }
    return things;
  }

  /** The nearest `most` within `VIEW_RADIUS`, in the order of `all`. Counting by ring is quicker than sorting. */
  nearest(eye: Point, most: number): Thing[] {
    const { all, found, squares } = this;
    const count = this.scan(eye, VIEW);
    let edge = RINGS.length;
    let roomAtEdge = most;
    if (count > most) {
      const counts = RINGS.fill(0);
      for (let index = 0; index < count; index++) counts[squares[index]! >> RING_BITS]!++;
      for (edge = 0; counts[edge]! < roomAtEdge; edge++) roomAtEdge -= counts[edge]!;
    }
    const things: Thing[] = [];
    for (let index = 0; index < count; index++) {
      const ring = squares[index]! >> RING_BITS;
      if (ring < edge || (ring === edge && roomAtEdge-- > 0)) things.push(all[found[index]!]!);
    }
    return things;
  }

  private scan({ x, z }: Point, radius: number): number {
    const { xs, zs, found, squares } = this;
    const beyond = radius * radius + 1;
    let count = 0;
    for (let index = 0; index < xs.length; index++) {
      const east = xs[index]! - x;
      const south = zs[index]! - z;
      const square = (Math.imul(east, east) + Math.imul(south, south)) | 0;
      found[count] = index;
      squares[count] = square;
      // The sign bit, in place of a branch that the processor couldn't predict.
      count += (square - beyond) >>> 31;
    }
    return count;
  }
}
