import { type Cell, type Grid, NO_CELL } from "@amulets/engine/grid";

/** The column, the row and the neighbours of each cell of a map, the straight neighbours first. */
export interface Lattice {
  readonly xs: Int16Array;
  readonly ys: Int16Array;
  readonly neighbors: readonly (readonly Cell[])[];
}

const STRAIGHT_FIRST: readonly number[] = [0, 2, 4, 6, 1, 3, 5, 7];

let latest: { readonly width: number; readonly height: number; readonly lattice: Lattice } | undefined;

/** A player is made anew on each floor, so the one for the last size of map is kept. */
export function latticeOf(grid: Grid): Lattice {
  const { width, height, size } = grid;
  if (latest?.width === width && latest.height === height) return latest.lattice;
  const lattice = {
    xs: Int16Array.from({ length: size }, (_, cell) => grid.xOf(cell)),
    ys: Int16Array.from({ length: size }, (_, cell) => grid.yOf(cell)),
    neighbors: Array.from({ length: size }, (_, cell) =>
      STRAIGHT_FIRST.map((direction) => grid.neighbor(cell, direction)).filter((next) => next !== NO_CELL),
    ),
  };
  latest = { width, height, lattice };
  return lattice;
}
