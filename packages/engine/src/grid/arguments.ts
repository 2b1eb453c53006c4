import { type Cell, NO_CELL } from "./cell.js";

function describe(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new RangeError(`${name} must be ${expected}, not ${describe(value)}`);
}

export function requireWhole(name: string, value: number, least: number, most: number): void {
  if (!Number.isInteger(value) || value < least || value > most) {
    refuse(name, `a whole number from ${least} to ${most}`, value);
  }
}

/** For a radius or a limit, which may be a fraction or Infinity. */
export function requireReach(name: string, value: number): void {
  if (typeof value !== "number" || !(value >= 0)) refuse(name, "a number, 0 or more", value);
}

interface Extent {
  readonly width: number;
  readonly height: number;
  readonly size: number;
}

function refuseCell({ width, height, size }: Extent, cell: Cell): never {
  const given = cell === NO_CELL ? "NO_CELL (-1)" : describe(cell);
  throw new RangeError(
    `${given} is not a cell of this ${width} × ${height} grid, which has 0 to ${size - 1}`,
  );
}

export function requireCell(grid: Extent, cell: Cell): void {
  if ((cell | 0) !== cell || cell < 0 || cell >= grid.size) refuseCell(grid, cell);
}
