import fc from "fast-check";
import { BLOCKED, type Cell, Grid, type MovementOptions } from "../index.js";
import type { World } from "./plain.js";

/** Stands for a cell of any grid: take it modulo the grid's size. */
export const anyPlace: fc.Arbitrary<number> = fc.noBias(fc.nat(99_999));

export const anyCost: fc.Arbitrary<number> = fc.constantFrom(BLOCKED, BLOCKED, 1, 1, 1, 2, 4, 255);

const TERRAINS: readonly (readonly number[])[] = [
  [1, 1, 1, 1, 1, 1, 1, 1, 1, BLOCKED],
  [1, 1, 1, BLOCKED],
  [1, 1, 1, 1, 1, 2, BLOCKED, BLOCKED, BLOCKED, BLOCKED],
  [1, 1, 2, 3, 4, 7, 254, 255, BLOCKED],
];

/** Makers of grids from one cell up to three words of bits across, open or mazy, in every way of moving. */
export const anyWorld: fc.Arbitrary<() => World> = fc
  .record({
    width: fc.noBias(
      fc.oneof(
        fc.integer({ min: 1, max: 14 }),
        fc.integer({ min: 8, max: 40 }),
        fc.constantFrom(32, 33, 64, 90),
      ),
    ),
    height: fc.noBias(fc.integer({ min: 1, max: 14 })),
    directions: fc.constantFrom(8, 8, 4),
    cutCorners: fc.boolean(),
    costs: fc.constantFrom(...TERRAINS),
    seed: fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 2 })),
  })
  .map(({ width, height, directions, cutCorners, costs, seed }) => {
    let state = seed;
    const drawn = Array.from({ length: width * height }, () => {
      state = (state * 48_271) % (2 ** 31 - 1);
      return costs[state % costs.length]!;
    });
    const cost = (x: number, y: number): number => drawn[y * width + x]!;
    const opaque = (x: number, y: number): boolean => cost(x, y) === BLOCKED;
    return (): World => ({
      grid: new Grid(width, height, { directions, cutCorners, cost, opaque }),
      directions,
      cutCorners,
    });
  });

/** A few changes of cost, often none. */
export const anyChanges: fc.Arbitrary<[number, number][]> = fc.oneof(
  fc.constant<[number, number][]>([]),
  fc.array(fc.tuple(anyPlace, anyCost), { maxLength: 3 }),
);

export function change(grid: Grid, changes: readonly [number, number][]): void {
  for (const [place, cost] of changes) grid.setCost(place % grid.size, cost);
}

/** A grid drawn with `#` for wall, `+` for a door that costs 2, and letters that name floor cells. */
export function drawn(
  picture: string,
  options: MovementOptions = {},
): { grid: Grid; at: (letter: string) => Cell } {
  const rows = picture.trim().split(/\s+/);
  const legend = { "+": { cost: 2, opaque: true } };
  const grid = Grid.fromRows(
    rows.map((row) => row.replace(/\w/g, ".")),
    { ...options, legend },
  );
  return { grid, at: (letter: string): Cell => rows.join("").indexOf(letter) };
}
