import { type Cell, COMPASS, type Grid, NO_CELL } from "../grid/index.js";

/** Compass indices by (dy + 1) × 3 + (dx + 1). The middle has none. */
const INDEX_BY_OFFSET: readonly number[] = Array.from({ length: 9 }, (_, offset) =>
  COMPASS.findIndex(({ dx, dy }) => (dy + 1) * 3 + dx + 1 === offset),
);

/** The compass index of the step from one cell that leads toward another; -1 from a cell to itself. */
export function compassIndexToward(grid: Grid, from: Cell, to: Cell): number {
  const dx = Math.sign(grid.xOf(to) - grid.xOf(from));
  const dy = Math.sign(grid.yOf(to) - grid.yOf(from));
  return INDEX_BY_OFFSET[(dy + 1) * 3 + dx + 1]!;
}

/** The cell some steps away in a compass direction, or the last before the map's edge. */
export function cellAlong(grid: Grid, from: Cell, direction: number, steps: number): Cell {
  let cell = from;
  for (let left = steps; left > 0 && grid.neighbor(cell, direction) !== NO_CELL; left--)
    cell = grid.neighbor(cell, direction);
  return cell;
}
