import fc from "fast-check";
import { BLOCKED, Grid } from "../index.js";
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

/** Grids from one cell up, open or mazy, in every way of moving. Blocked cells are opaque. */
export const anyWorld: fc.Arbitrary<World> = fc
  .record({
    width: fc.noBias(fc.oneof(fc.integer({ min: 1, max: 14 }), fc.integer({ min: 8, max: 36 }))),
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
    return {
      grid: new Grid(width, height, { directions, cutCorners, cost, opaque }),
      directions,
      cutCorners,
    };
  });
