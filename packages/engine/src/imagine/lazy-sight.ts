import { type Cell, type Grid, NO_CELL, Sight } from "../grid/index.js";
import { Recent } from "./recent.js";

/** The same answers as a `Sight`, but it looks only when asked, and remembers what it saw from each cell. */
export class LazySight extends Sight {
  /** The grid has been changed for this trial, so what was remembered doesn't hold. */
  isGridAltered: boolean = false;
  readonly #grid: Grid;
  readonly #remembered: Recent<Sight>;
  readonly #passing: Sight;
  #origin: Cell = 0;
  #radius: number = 0;
  #seen: Sight | undefined;

  constructor(grid: Grid) {
    super(grid);
    this.#grid = grid;
    this.#passing = new Sight(grid);
    this.#remembered = new Recent(
      grid.size,
      () => new Sight(grid),
      (sight, cell) => sight.compute(cell, this.#radius),
    );
  }

  forgetAll(): void {
    this.#remembered.forgetAll();
    this.#seen = undefined;
  }

  override compute(origin: Cell, radius: number = Infinity): void {
    if (radius !== this.#radius) this.forgetAll();
    this.#origin = origin;
    this.#radius = radius;
    this.#seen = undefined;
  }

  override has(cell: Cell): boolean {
    if (this.#seen !== undefined) return this.#seen.has(cell);
    if (cell === NO_CELL) return false;
    const squared = this.#grid.distanceSquared(this.#origin, cell);
    return squared <= this.#radius * (this.#radius + 1) && (squared <= 2 || this.#look().has(cell));
  }

  override get count(): number {
    return this.#look().count;
  }

  override cellAt(index: number): Cell {
    return this.#look().cellAt(index);
  }

  override [Symbol.iterator](): Iterator<Cell> {
    return this.#look()[Symbol.iterator]();
  }

  #look(): Sight {
    if (this.#seen !== undefined) return this.#seen;
    if (this.isGridAltered) this.#passing.compute(this.#origin, this.#radius);
    this.#seen = this.isGridAltered ? this.#passing : this.#remembered.at(this.#origin);
    return this.#seen;
  }
}
