/** A place on a grid: `y * width + x`. */
export type Cell = number;

/** Stands for "off the map" and "no step to take". */
export const NO_CELL: Cell = -1;

/** The cost of a cell that can't be entered. */
export const BLOCKED: number = 0;

/** The highest cost of entering a cell. */
export const MAX_COST: number = 255;

/** The distance of a cell that no way leads to. It is greater than every real distance. */
export const UNREACHABLE: number = 2 ** 30 - 1;
