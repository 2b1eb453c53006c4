import { requireWhole } from "./arguments.js";
import { type Cell, NO_CELL } from "./cell.js";
import type { Grid } from "./grid.js";

/** Rounds to the nearest whole number, with halves away from zero. */
function divideRounding(dividend: number, divisor: number): number {
  return Math.sign(dividend) * Math.floor((2 * Math.abs(dividend) + divisor) / (2 * divisor));
}

/**
 * The cells of a Bresenham line, without `from`. It ends on `toward`, or after `length` cells, which may
 * carry it past `toward`. Only the map's edge stops it sooner. A line toward `from` itself is empty.
 */
export function line(grid: Grid, from: Cell, toward: Cell, length?: number): Cell[] {
  const x = grid.xOf(from);
  const y = grid.yOf(from);
  const dx = grid.xOf(toward) - x;
  const dy = grid.yOf(toward) - y;
  if (length !== undefined && length !== Infinity) requireWhole("length", length, 0, Number.MAX_SAFE_INTEGER);
  const steps = Math.max(Math.abs(dx), Math.abs(dy));
  const cells: Cell[] = [];
  if (steps === 0) return cells;
  for (let step = 1; step <= (length ?? steps); step++) {
    const cell = grid.cellAt(x + divideRounding(step * dx, steps), y + divideRounding(step * dy, steps));
    if (cell === NO_CELL) break;
    cells.push(cell | 0);
  }
  return cells;
}
