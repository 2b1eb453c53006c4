// Strips are most of a floor's memory, and new ones for every floor would keep the garbage collector busy. All
// that they hold can be worked out again, so they are only lent, and may be called in between any two questions.

import { type Grid, terrainOf } from "./grid.js";
import type { Shape } from "./shape.js";
import { Strips } from "./strips.js";

/** The size of a stock, in cells. Once it is all out, a borrower gets strips to keep. */
const MOST_CELLS: number = 2 ** 17;

interface Stock {
  readonly strips: Strips[];
  lent: number;
}

const stocks: WeakMap<Shape, Stock> = new WeakMap();

/** They are the borrower's for as long as their `recalls` stays the same. */
export function borrowStrips(shape: Shape): Strips {
  const stock = stocks.get(shape);
  if (stock === undefined || (stock.lent + 1) * shape.size > MOST_CELLS) return new Strips(shape);
  stock.strips[stock.lent] ??= new Strips(shape);
  return stock.strips[stock.lent++]!;
}

/** Lets the maps of a new grid have the memory of older ones of its shape. Those start again if they are asked. */
export function recallStrips(grid: Grid): void {
  const { shape } = terrainOf(grid);
  const strips = stocks.get(shape)?.strips ?? [];
  for (const each of strips) each.recalls++;
  stocks.set(shape, { strips, lent: 0 });
}
