import fc from "fast-check";
import { expect, it } from "vitest";
import { NO_CELL, UNREACHABLE } from "../grid/index.js";
import { plainDistances, plainRoute } from "../grid/testing/plain.js";
import { anyChanges, anyPlace, anyWorld, change, drawn } from "../grid/testing/worlds.js";
import { Routes } from "./routes.js";

it("finds the way to a place that was cut off, once one opens", () => {
  const { grid, at } = drawn("ab#.g");
  const routes = new Routes(grid);
  const ask = () => [routes.distance(at("a"), at("g"), UNREACHABLE), routes.firstStep(at("a"), at("g"))];
  expect(ask()).toEqual([UNREACHABLE, NO_CELL]);
  grid.setCost(at("b") + 1, 1);
  expect(ask()).toEqual([4, at("b")]);
});

it("answers as a fresh search would, when asked for the same places again and again", () => {
  const anyTurns = fc.array(fc.tuple(anyChanges, anyPlace), { minLength: 3, maxLength: 6 });
  const property = fc.property(anyWorld, fc.tuple(anyPlace, anyPlace), anyTurns, (make, places, turns) => {
    const world = make();
    const { grid } = world;
    const routes = new Routes(grid);
    for (const [changes, place] of turns) {
      change(grid, changes);
      const from = place % grid.size;
      const distances = plainDistances(world, [from]);
      for (const to of places.map((each) => each % grid.size)) {
        expect(routes.distance(from, to, UNREACHABLE)).toBe(distances[to]);
        expect(routes.firstStep(from, to)).toBe(plainRoute(world, from, to, 100)?.[0] ?? NO_CELL);
      }
    }
  });
  fc.assert(property, { numRuns: 60 });
});
