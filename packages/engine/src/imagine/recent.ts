import { type Cell, NO_CELL } from "../grid/index.js";

const KEPT: number = 64;

/** Something dear to work out, kept for each of the last few cells that it was wanted for. */
export class Recent<Thing> {
  readonly #make: () => Thing;
  readonly #workOut: (thing: Thing, cell: Cell) => void;
  readonly #things: Thing[] = [];
  readonly #cells: Int32Array = new Int32Array(KEPT).fill(NO_CELL);
  readonly #indexOf: Uint8Array;
  #next: number = 0;

  constructor(cellCount: number, make: () => Thing, workOut: (thing: Thing, cell: Cell) => void) {
    this.#make = make;
    this.#workOut = workOut;
    this.#indexOf = new Uint8Array(cellCount);
  }

  at(cell: Cell): Thing {
    if (this.#cells[this.#indexOf[cell]!] === cell) return this.#things[this.#indexOf[cell]!]!;
    const index = this.#next++ % KEPT;
    this.#things[index] ??= this.#make();
    this.#cells[index] = cell;
    this.#indexOf[cell] = index;
    this.#workOut(this.#things[index], cell);
    return this.#things[index];
  }

  forgetAll(): void {
    this.#cells.fill(NO_CELL);
    this.#next = 0;
  }
}
