import fc from "fast-check";
import { expect, it } from "vitest";
import { BLOCKED, DistanceMap, Grid, NO_CELL, UNREACHABLE } from "./index.js";
import { cellsOf, plainDistances, plainDownhill } from "./testing/plain.js";
import { anyChanges, anyPlace, anyWorld, change, drawn } from "./testing/worlds.js";

it("adds up the costs of the cells entered, outward from the goal", () => {
  const { grid, at } = drawn("g.+.#.");
  const map = new DistanceMap(grid);
  expect(map.at(0)).toBe(UNREACHABLE);
  map.setGoal(at("g"));
  expect(cellsOf(grid).map((cell) => map.at(cell))).toEqual([0, 1, 3, 4, UNREACHABLE, UNREACHABLE]);
  expect([map.within(3, 4), map.within(3, 3), map.at(NO_CELL)]).toEqual([4, UNREACHABLE, UNREACHABLE]);
});

it("spreads from a blocked goal, but never steps onto it", () => {
  const { grid } = drawn("#..");
  const map = new DistanceMap(grid);
  map.setGoal(0);
  expect([map.at(0), map.at(2), map.downhill(2), map.downhill(1)]).toEqual([0, 2, 1, NO_CELL]);
});

it("steps straight before diagonally, then in compass order, and only ever down", () => {
  const { grid, at } = drawn(`
    ..a.
    g.bm
    ..c.`);
  const map = new DistanceMap(grid);
  map.setGoal(at("g"));
  const stepAvoiding = (letters: string) =>
    map.downhill(at("m"), (cell) => ![...letters].map(at).includes(cell));
  expect(["", "b", "bc", "abc"].map(stepAvoiding)).toEqual([at("b"), at("c"), at("a"), NO_CELL]);
});

it("prefers a farther goal that starts lower", () => {
  const { grid, at } = drawn("a.mb....c");
  const map = new DistanceMap(grid);
  map.setGoals([at("a"), at("c")], (goal) => (goal === at("c") ? -5 : 0));
  expect([map.at(at("m")), map.downhill(at("m"))]).toEqual([1, at("b")]);
});

it("follows more changes than the grid remembers", () => {
  const grid = new Grid(1000, 1);
  const map = new DistanceMap(grid);
  map.setGoal(0);
  expect(map.at(5)).toBe(5);
  for (let cell = 3; cell < 900; cell++) grid.setCost(cell, 2);
  expect(map.at(5)).toBe(8);
});

it("leaves nothing of a small wave behind on a large grid", () => {
  const grid = new Grid(300, 300, { cost: (x, y) => ((x + y) % 3 === 0 ? 9 : 1) });
  const map = new DistanceMap(grid);
  map.setGoal(grid.cellAt(31, 31));
  map.at(grid.cellAt(33, 33));
  map.setGoals([]);
  expect(cellsOf(grid).filter((cell) => map.at(cell) !== UNREACHABLE)).toEqual([]);
});

it("shuts a diagonal when its flank is blocked, if corners can't be cut", () => {
  const grid = new Grid(2, 2, { cutCorners: false });
  const map = new DistanceMap(grid);
  map.setGoal(0);
  expect(map.at(3)).toBe(1);
  grid.setCost(1, BLOCKED);
  expect(map.at(3)).toBe(2);
});

it("answers as a map made afresh would, whatever was changed and asked before", () => {
  const anyGoals = fc.record({
    places: fc.array(anyPlace, { maxLength: 5 }),
    spread: fc.constantFrom(0, 0, 7, 600),
  });
  const anyQuestion = fc.record({
    changes: anyChanges,
    goals: fc.option(anyGoals, { freq: 2 }),
    place: anyPlace,
    limit: fc.integer({ min: -5, max: 20 }),
    kind: fc.constantFrom("at", "within", "downhill", "cells"),
  });
  const property = fc.property(
    anyWorld,
    fc.array(anyQuestion, { minLength: 4, maxLength: 12 }),
    (make, questions) => {
      const world = make();
      const { grid } = world;
      const map = new DistanceMap(grid);
      let plain = () => plainDistances(world, []);
      for (const { changes, goals, place, limit, kind } of questions) {
        change(grid, changes);
        if (goals !== null) {
          const cells = goals.places.map((goal) => goal % grid.size);
          const startAt = goals.spread === 0 ? undefined : (goal: number) => ((goal * 31) % goals.spread) - 4;
          if (cells.length === 1 && startAt === undefined) map.setGoal(cells[0]!);
          else map.setGoals(cells, startAt);
          plain = () => plainDistances(world, cells, startAt);
        }
        const cell = place % grid.size;
        const distances = plain();
        const canEnter = (other: number) => (other + limit) % 4 !== 0;
        if (kind === "cells") {
          const cells = map.cellsWithin(limit);
          expect(cells.toSorted((a, b) => a - b)).toEqual(
            cellsOf(grid).filter((other) => distances[other]! <= limit),
          );
          expect(cells).toEqual(cells.toSorted((a, b) => distances[a]! - distances[b]!));
        } else if (kind === "at") expect(map.at(cell)).toBe(distances[cell]);
        else if (kind === "downhill")
          expect(map.downhill(cell, canEnter)).toBe(plainDownhill(world, distances, cell, canEnter));
        else expect(map.within(cell, limit)).toBe(distances[cell]! <= limit ? distances[cell] : UNREACHABLE);
      }
      expect(cellsOf(grid).map((cell) => map.at(cell))).toEqual(plain());
    },
  );
  fc.assert(property, { numRuns: 200 });
});
