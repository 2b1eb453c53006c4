import fc from "fast-check";
import { expect, it } from "vitest";
import { Grid, line } from "./index.js";
import { drawn } from "./testing/worlds.js";

it("rounds halves away from the start, runs past its aim, and stops at the edge", () => {
  const { grid, at } = drawn(`
    sx....
    .ab...
    ...cd.`);
  expect(line(grid, at("s"), at("b"))).toEqual([..."ab"].map(at));
  expect(line(grid, at("b"), at("s"))).toEqual([..."xs"].map(at));
  expect(line(grid, at("s"), at("b"), 1)).toEqual([at("a")]);
  expect(line(grid, at("s"), at("b"), Infinity)).toEqual([..."abcd"].map(at));
  expect(line(grid, at("s"), at("s"), 5)).toEqual([]);
});

it("is Bresenham's", () => {
  const grid = new Grid(23, 17);
  const anyCell = fc.noBias(fc.nat(grid.size - 1));
  const property = fc.property(anyCell, anyCell, (from, to) => {
    let [x, y] = [grid.xOf(from), grid.yOf(from)];
    const [dx, dy] = [grid.xOf(to) - x, grid.yOf(to) - y];
    const expected = [];
    for (
      let error = Math.abs(dx) - Math.abs(dy);
      grid.cellAt(x, y) !== to;
      expected.push(grid.cellAt(x, y))
    ) {
      const doubled = 2 * error;
      if (doubled >= -Math.abs(dy)) [error, x] = [error - Math.abs(dy), x + Math.sign(dx)];
      if (doubled <= Math.abs(dx)) [error, y] = [error + Math.abs(dx), y + Math.sign(dy)];
    }
    expect(line(grid, from, to)).toEqual(expected);
  });
  fc.assert(property, { numRuns: 1000 });
});
