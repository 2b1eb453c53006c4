import fc from "fast-check";
import { expect, it } from "vitest";
import { CrossedSet } from "./crossed-set.js";
import { terrainOf } from "./grid.js";
import { Grid, NO_CELL, Sight } from "./index.js";
import { takeVisible } from "./sight.js";
import { cellsOf, plainSight } from "./testing/plain.js";
import { anyPlace, anyWorld, drawn } from "./testing/worlds.js";

const anyRadius = fc.oneof(fc.noBias(fc.nat(20)), fc.constantFrom(9, 0.7, 2.5, 40, Infinity));

function picture(grid: Grid, sight: Sight): string[] {
  const symbols = cellsOf(grid).map((cell) => (!sight.has(cell) ? "?" : grid.isOpaque(cell) ? "#" : "."));
  return symbols.join("").match(new RegExp(`.{${grid.width}}`, "g"))!;
}

it("sees a pillar, and not what is behind it", () => {
  const { grid, at } = drawn(`
    .......
    e.#....
    .......`);
  const sight = new Sight(grid);
  sight.compute(at("e"));
  expect(picture(grid, sight)).toEqual([".....??", "..#????", ".....??"]);
  expect([sight.cellAt(0), sight.has(NO_CELL)]).toEqual([at("e"), false]);
});

it("reaches to a well-rounded circle", () => {
  const grid = new Grid(5, 5);
  const sight = new Sight(grid);
  sight.compute(grid.cellAt(2, 2), 2);
  expect(picture(grid, sight)).toEqual(["?...?", ".....", ".....", ".....", "?...?"]);
});

it("keeps what it saw until it looks again", () => {
  const grid = new Grid(3, 1);
  const sight = new Sight(grid);
  sight.compute(0);
  grid.setOpaque(1, true);
  expect([...sight]).toEqual([0, 1, 2]);
  sight.compute(0);
  expect([...sight]).toEqual([0, 1]);
});

it("sees what a plain shadowcaster sees, each cell once, as the grid changes", () => {
  const anyLook = fc.tuple(anyPlace, anyRadius, fc.array(anyPlace, { maxLength: 4 }));
  const property = fc.property(anyWorld, fc.array(anyLook, { minLength: 3, maxLength: 6 }), (make, looks) => {
    const { grid } = make();
    const sight = new Sight(grid);
    for (const [place, radius, flips] of looks) {
      for (const flip of flips) grid.setOpaque(flip % grid.size, !grid.isOpaque(flip % grid.size));
      sight.compute(place % grid.size, radius);
      const expected = plainSight(grid, place % grid.size, radius);
      expect(cellsOf(grid).filter((cell) => sight.has(cell))).toEqual(expected);
      expect(
        Array.from({ length: sight.count }, (_, index) => sight.cellAt(index)).sort((a, b) => a - b),
      ).toEqual(expected);
    }
  });
  fc.assert(property, { numRuns: 300 });
});

it("is symmetric between clear cells", () => {
  const property = fc.property(anyWorld, anyPlace, anyRadius, (make, place, radius) => {
    const { grid } = make();
    const origin = place % grid.size;
    grid.setOpaque(origin, false);
    const clear = cellsOf(grid).filter((cell) => !grid.isOpaque(cell));
    const sight = new Sight(grid);
    const sees = (from: number, to: number) => {
      sight.compute(from, radius);
      return sight.has(to);
    };
    expect(clear.filter((cell) => sees(cell, origin))).toEqual(clear.filter((cell) => sees(origin, cell)));
  });
  fc.assert(property);
});

it("takes from a set just the cells that it sees, on a grid that is wide or tall", () => {
  const property = fc.property(anyWorld, fc.boolean(), anyPlace, anyRadius, (make, isTall, place, radius) => {
    const { grid: wide } = make();
    const opaque = (x: number, y: number): boolean => wide.isOpaque(wide.cellAt(y, x));
    const grid = isTall ? new Grid(wide.height, wide.width, { opaque }) : wide;
    const set = new CrossedSet(terrainOf(grid).shape);
    const members = cellsOf(grid).filter((cell) => cell % 3 > 0);
    for (const cell of members) set.put(cell, true);
    const sight = new Sight(grid);
    sight.compute(place % grid.size, radius);
    const seen = plainSight(grid, place % grid.size, radius);
    const taken: number[] = [];
    takeVisible(sight, set, (cell) => taken.push(cell));
    takeVisible(sight, set, (cell) => taken.push(cell));
    expect([...sight].sort((a, b) => a - b)).toEqual(seen);
    expect(taken.sort((a, b) => a - b)).toEqual(members.filter((cell) => seen.includes(cell)));
    expect(cellsOf(grid).filter((cell) => set.has(cell))).toEqual(members.filter((cell) => !sight.has(cell)));
  });
  fc.assert(property, { numRuns: 200 });
});
