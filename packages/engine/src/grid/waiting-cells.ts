import { type Cell, MAX_COST, NO_CELL } from "./cell.js";
import { newInts } from "./memory.js";
import type { Shape } from "./shape.js";

const NO_LINK: number = -1;

/** The cells that a wave has begun to enter, each held until a level no more than MAX_COST ahead. */
export class WaitingCells {
  /** As bit rows. */
  readonly cells: Int32Array;
  /** With those that have been taken out of `cells` before their time. */
  count: number = 0;
  private readonly shape: Shape;
  /** One chain for each level, on a ring as long as the dearest step. */
  private readonly firstLinks: Int32Array = newInts(MAX_COST + 1).fill(NO_LINK);
  /** Two numbers each: a cell and the next link. */
  private readonly links: number[] = [];
  private linksEnd: number = 0;

  constructor(shape: Shape) {
    this.shape = shape;
    this.cells = shape.newSet();
  }

  add(cell: Cell, level: number): void {
    const { links, firstLinks } = this;
    if (this.count++ === 0) this.linksEnd = 0;
    const link = this.linksEnd;
    links[link] = cell;
    links[link + 1] = firstLinks[level & MAX_COST]!;
    firstLinks[level & MAX_COST] = link;
    this.linksEnd += 2;
    this.shape.put(this.cells, cell, true);
  }

  /** Takes out a cell that is waiting for a level. NO_CELL when there are no more. */
  next(level: number): Cell {
    const { links, firstLinks } = this;
    for (let link = firstLinks[level & MAX_COST]!; link !== NO_LINK; link = links[link + 1]!) {
      firstLinks[level & MAX_COST] = links[link + 1]!;
      this.count--;
      if (this.shape.remove(this.cells, links[link]!)) return links[link]!;
    }
    return NO_CELL;
  }

  clear(level: number): void {
    for (let later = level; this.count > 0; ) if (this.next(later) === NO_CELL) later++;
  }
}
