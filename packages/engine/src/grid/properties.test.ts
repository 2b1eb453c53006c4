import fc from "fast-check";
import { expect, it } from "vitest";
import { DistanceMap, FleeMap, Router, Sight } from "./index.js";
import { cellsOf, plainDistances, plainFleeHeights, plainRoute, plainSight } from "./testing/plain.js";
import { anyPlace, anyWorld } from "./testing/worlds.js";

it("agrees with the plain versions", () => {
  fc.assert(
    fc.property(anyWorld, anyPlace, anyPlace, fc.nat(12), (world, a, b, radius) => {
      const { grid } = world;
      const [from, to] = [a % grid.size, b % grid.size];
      const map = new DistanceMap(grid);
      map.setGoal(to);
      const flee = new FleeMap(map);
      const sight = new Sight(grid);
      sight.compute(from, radius);
      expect(cellsOf(grid).map((cell) => map.at(cell))).toEqual(plainDistances(world, [to]));
      expect(cellsOf(grid).map((cell) => flee.at(cell))).toEqual(plainFleeHeights(world, [to], 120));
      expect(new Router(grid, { diagonalsPerCost: 100 }).route(from, to)).toEqual(
        plainRoute(world, from, to, 100),
      );
      expect([...sight].sort((x, y) => x - y)).toEqual(plainSight(grid, from, radius));
    }),
    { numRuns: 500 },
  );
});
