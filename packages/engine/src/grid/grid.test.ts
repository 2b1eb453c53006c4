import { describe, expect, it } from "vitest";
import { BLOCKED, COMPASS, DistanceMap, FleeMap, Grid, line, NO_CELL, Router, Sight } from "./index.js";

describe("a grid", () => {
  it("numbers its cells in reading order, and has none off its edges", () => {
    const grid = new Grid(4, 3);
    expect([grid.size, grid.cellAt(1, 2), grid.xOf(9), grid.yOf(9)]).toEqual([12, 9, 1, 2]);
    expect([grid.cellAt(-1, 1), grid.cellAt(4, 0), grid.cellAt(0, 3)]).toEqual([NO_CELL, NO_CELL, NO_CELL]);
    expect([grid.cost(NO_CELL), grid.isOpaque(NO_CELL)]).toEqual([BLOCKED, true]);
  });

  it.each([
    [1, 1],
    [1, 3],
    [2, 2],
    [4, 3],
  ])("finds the neighbours of every cell at %i × %i, without wrapping", (width, height) => {
    const grid = new Grid(width, height);
    for (let cell = 0; cell < grid.size; cell++) {
      const expected = COMPASS.map(({ dx, dy }) => grid.cellAt(grid.xOf(cell) + dx, grid.yOf(cell) + dy));
      expect(COMPASS.map((_, index) => grid.neighbor(cell, index))).toEqual(expected);
    }
  });

  it("counts steps by its way of moving", () => {
    expect(new Grid(4, 3).steps(0, 11)).toBe(3);
    expect(new Grid(4, 3, { directions: 4 }).steps(0, 11)).toBe(5);
    expect(new Grid(4, 3).distanceSquared(0, 11)).toBe(13);
  });

  it("is filled from values, callbacks or rows", () => {
    const cells = (grid: Grid) => [0, 1, 2].map((cell) => [grid.cost(cell), grid.isOpaque(cell)].join());
    expect(cells(new Grid(3, 1))).toEqual(["1,false", "1,false", "1,false"]);
    expect(cells(new Grid(3, 1, { cost: BLOCKED, opaque: true }))).toEqual(["0,true", "0,true", "0,true"]);
    expect(cells(new Grid(3, 1, { cost: (x) => x, opaque: (x) => x > 1 }))).toEqual([
      "0,false",
      "1,false",
      "2,true",
    ]);
    expect(cells(Grid.fromRows(["#.🌲"], { legend: { "🌲": { cost: 3 } } }))).toEqual([
      "0,true",
      "1,false",
      "3,false",
    ]);
  });

  it("copies another, keeping its own way of moving, and its maps follow", () => {
    const original = Grid.fromRows([".+", "#."], { legend: { "+": { cost: 3, opaque: true } } });
    const grid = new Grid(2, 2, { directions: 4 });
    const map = new DistanceMap(grid);
    map.setGoal(0);
    expect(map.at(3)).toBe(2);
    grid.copyFrom(original);
    original.setCost(1, 9);
    expect([map.at(3), grid.isOpaque(1)]).toEqual([4, true]);
  });
});

describe("a wrong call", () => {
  const grid = new Grid(4, 3);
  const notACell = (given: string) => `${given} is not a cell of this 4 × 3 grid, which has 0 to 11`;
  const badCost = (given: string) => `cost must be BLOCKED (0) or a whole number from 1 to 255, not ${given}`;

  it.each<[string, () => unknown]>([
    ["width must be a whole number from 1 to 16777216, not 0", () => new Grid(0, 3)],
    ["height must be a whole number from 1 to 16777216, not 2.5", () => new Grid(3, 2.5)],
    ["width × height must be a whole number from 1 to 16777216, not 25000000", () => new Grid(5000, 5000)],
    ["directions must be 4 or 8, not 6", () => new Grid(3, 3, { directions: 6 as never })],
    ['cutCorners must be true or false, not "no"', () => new Grid(3, 3, { cutCorners: "no" as never })],
    [badCost("true"), () => new Grid(3, 3, { cost: () => true as never })],
    [badCost("256"), () => grid.setCost(0, 256)],
    [badCost("1.5"), () => grid.setCost(0, 1.5)],
    [badCost("-1"), () => grid.setCost(0, -1)],
    ["rows must be a list of 1 or more strings", () => Grid.fromRows([])],
    ["the length of row 1 must be 2, as row 0's is, not 1", () => Grid.fromRows(["..", "."])],
    ['"~" at (1, 0) is not in the legend', () => Grid.fromRows([".~"])],
    ["A 4 × 3 grid can't copy one of 3 × 4", () => grid.copyFrom(new Grid(3, 4))],
    ["x must be a whole number, not 0.5", () => grid.cellAt(0.5, 0)],
    ["compassIndex must be a whole number from 0 to 7, not 8", () => grid.neighbor(0, 8)],
    [notACell("12"), () => grid.setOpaque(12, true)],
    [notACell("NO_CELL (-1)"), () => new DistanceMap(grid).setGoal(NO_CELL)],
    [notACell("NaN"), () => new DistanceMap(grid).at(Number.NaN)],
    [notACell('"3"'), () => new Router(grid).route(0, "3" as never)],
    [notACell("99"), () => line(grid, 0, 99)],
    ["cells must be an array or other iterable, not 3", () => new DistanceMap(grid).setGoals(3 as never)],
    ["a goal's start must be a whole number", () => new DistanceMap(grid).setGoals([1], () => 0.5)],
    ["limit must be a number, not NaN", () => new DistanceMap(grid).within(0, Number.NaN)],
    ["radius must be a number, 0 or more, not -1", () => new Sight(grid).compute(0, -1)],
    ["index must be a whole number below the count, 0, not 0", () => new Sight(grid).cellAt(0)],
    ["length must be a whole number", () => line(grid, 0, 1, -1)],
    ["grid must be a Grid, not undefined", () => new Sight(undefined as never)],
    ["threat must be a DistanceMap", () => new FleeMap(grid as never)],
    [
      "percent must be a whole number from 0 to 100000, not 1.2",
      () => new FleeMap(new DistanceMap(grid), { percent: 1.2 }),
    ],
    ["diagonalsPerCost must be a whole number", () => new Router(grid, { diagonalsPerCost: 0 })],
  ])("says: %s", (message, call) => {
    expect(call).toThrow(RangeError);
    expect(call).toThrow(message);
  });
});
