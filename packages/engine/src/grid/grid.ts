import { refuse, requireCell, requireWhole } from "./arguments.js";
import { BLOCKED, type Cell, MAX_COST, NO_CELL } from "./cell.js";
import { COMPASS } from "./compass.js";
import { shapeOf } from "./shape.js";
import { Terrain } from "./terrain.js";

/** 4,096 × 4,096, or any other shape of that area. */
const MAX_CELLS: number = 2 ** 24;

/** Which steps there are between cells. */
export interface MovementOptions {
  /** 8 (the default) allows diagonal steps; 4 does not. */
  readonly directions?: 4 | 8;
  /** Whether a diagonal step may pass a blocked cell on either side. Default: true. */
  readonly cutCorners?: boolean;
}

/** How a grid starts. Callbacks are read once, as it is built. */
export interface GridOptions extends MovementOptions {
  /** The cost of entering each cell at first: 1 (the default) to 255, or BLOCKED. */
  readonly cost?: number | ((x: number, y: number) => number);
  /** Whether each cell blocks sight at first. Default: false. */
  readonly opaque?: boolean | ((x: number, y: number) => boolean);
}

/** What each character of a drawn map stands for. Left out, the cost is 1 and sight passes. */
export type Legend = Readonly<Record<string, { readonly cost?: number; readonly opaque?: boolean }>>;

const WALLS_AND_FLOORS: Legend = { "#": { cost: BLOCKED, opaque: true }, ".": {} };

/** The arrays behind a grid, for the algorithms in this folder alone. */
export let terrainOf: (grid: Grid) => Terrain;

/**
 * A rectangle of cells, each with a cost to enter and an opacity. Change it at any time: distance maps,
 * flee maps and routers follow by themselves. Anything but a cell of this grid gets a RangeError.
 */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** The number of cells. */
  readonly size: number;
  readonly #terrain: Terrain;

  static {
    terrainOf = (grid: Grid): Terrain =>
      grid instanceof Grid ? grid.#terrain : refuse("grid", "a Grid", grid);
  }

  constructor(width: number, height: number, options: GridOptions = {}) {
    const { directions = 8, cutCorners = true, cost = 1, opaque = false } = options;
    requireWhole("width", width, 1, MAX_CELLS);
    requireWhole("height", height, 1, MAX_CELLS);
    requireWhole("width × height", width * height, 1, MAX_CELLS);
    if (directions !== 4 && directions !== 8) refuse("directions", "4 or 8", directions);
    if (typeof cutCorners !== "boolean") refuse("cutCorners", "true or false", cutCorners);
    this.width = width;
    this.height = height;
    this.size = width * height;
    this.#terrain = new Terrain(shapeOf(width, height), directions === 8, cutCorners);
    if (cost !== BLOCKED) {
      this.#eachCell((cell, x, y) => this.setCost(cell, typeof cost === "function" ? cost(x, y) : cost));
    }
    if (typeof opaque === "function") this.#eachCell((cell, x, y) => this.setOpaque(cell, opaque(x, y)));
    else if (opaque) this.#terrain.opaque.addAll();
  }

  /** Builds a grid from rows of text. `#` is wall and `.` is floor; a legend adds to those or replaces them. */
  static fromRows(
    rows: readonly string[],
    options: MovementOptions & { readonly legend?: Legend } = {},
  ): Grid {
    if (!Array.isArray(rows) || rows.length === 0 || rows.some((row) => typeof row !== "string"))
      throw new RangeError("rows must be a list of 1 or more strings");
    const legend = { ...WALLS_AND_FLOORS, ...options.legend };
    const width = [...rows[0]!].length;
    const drawn = rows.map((row: string, y) => {
      const kinds = [...row].map((symbol, x) => {
        const kind = legend[symbol];
        if (!kind) throw new RangeError(`${JSON.stringify(symbol)} at (${x}, ${y}) is not in the legend`);
        return kind;
      });
      if (kinds.length !== width) refuse(`the length of row ${y}`, `${width}, as row 0's is`, kinds.length);
      return kinds;
    });
    return new Grid(width, rows.length, {
      ...options,
      cost: (x: number, y: number): number => drawn[y]![x]!.cost ?? 1,
      opaque: (x: number, y: number): boolean => drawn[y]![x]!.opaque ?? false,
    });
  }

  /** The cell at a column and row, or NO_CELL off the map. */
  cellAt(x: number, y: number): Cell {
    if (!Number.isInteger(x)) refuse("x", "a whole number", x);
    if (!Number.isInteger(y)) refuse("y", "a whole number", y);
    return x >= 0 && x < this.width && y >= 0 && y < this.height ? y * this.width + x : NO_CELL;
  }

  xOf(cell: Cell): number {
    requireCell(this, cell);
    return this.#terrain.shape.xs[cell]!;
  }

  yOf(cell: Cell): number {
    requireCell(this, cell);
    return this.#terrain.shape.ys[cell]!;
  }

  /** The cell one step away in the direction `COMPASS[compassIndex]`, or NO_CELL off the map. */
  neighbor(cell: Cell, compassIndex: number): Cell {
    requireCell(this, cell);
    requireWhole("compassIndex", compassIndex, 0, COMPASS.length - 1);
    const { sides, offsets } = this.#terrain.shape;
    return sides[cell]! & (1 << compassIndex) ? cell + offsets[compassIndex]! : NO_CELL;
  }

  /** The steps from one cell to another with nothing in the way. */
  steps(a: Cell, b: Cell): number {
    const across = Math.abs(this.xOf(a) - this.xOf(b));
    const down = Math.abs(this.yOf(a) - this.yOf(b));
    return this.#terrain.hasDiagonals ? Math.max(across, down) : across + down;
  }

  /** dx² + dy². */
  distanceSquared(a: Cell, b: Cell): number {
    const across = this.xOf(a) - this.xOf(b);
    const down = this.yOf(a) - this.yOf(b);
    return across * across + down * down;
  }

  /** The cost of entering a cell. NO_CELL is BLOCKED. */
  cost(cell: Cell): number {
    if (cell === NO_CELL) return BLOCKED;
    requireCell(this, cell);
    return this.#terrain.costs[cell]!;
  }

  /** Sets the cost of entering a cell: 1 to 255, or BLOCKED. Setting what it already is changes nothing. */
  setCost(cell: Cell, cost: number): void {
    requireCell(this, cell);
    if ((cost & MAX_COST) !== cost)
      refuse("cost", `BLOCKED (0) or a whole number from 1 to ${MAX_COST}`, cost);
    this.#terrain.setCost(cell, cost);
  }

  /** Whether a cell blocks sight. NO_CELL does. */
  isOpaque(cell: Cell): boolean {
    if (cell === NO_CELL) return true;
    requireCell(this, cell);
    return this.#terrain.opaque.has(cell);
  }

  setOpaque(cell: Cell, opaque: boolean): void {
    requireCell(this, cell);
    this.#terrain.opaque.put(cell, opaque);
  }

  /** Takes on the cost and opacity of every cell of a grid of the same width and height. */
  copyFrom(other: Grid): void {
    const terrain = terrainOf(other);
    if (other.width !== this.width || other.height !== this.height) {
      throw new RangeError(
        `A ${this.width} × ${this.height} grid can't copy one of ${other.width} × ${other.height}`,
      );
    }
    this.#terrain.copy(terrain);
  }

  #eachCell(visit: (cell: Cell, x: number, y: number) => void): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) visit(y * this.width + x, x, y);
    }
  }
}
