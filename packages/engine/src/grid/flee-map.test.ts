import fc from "fast-check";
import { expect, it } from "vitest";
import { DistanceMap, FleeMap } from "./index.js";
import { cellsOf, plainDownhill, plainFleeHeights } from "./testing/plain.js";
import { anyChanges, anyPlace, anyWorld, change, drawn } from "./testing/worlds.js";

it("leads out of a dead end past the threat, when there is far to run", () => {
  const { grid, at } = drawn(`amb${"t".padEnd(40, ".")}`);
  const threat = new DistanceMap(grid);
  threat.setGoal(at("t"));
  expect(new FleeMap(threat).downhill(at("m"))).toBe(at("b"));
  expect(new FleeMap(threat, { percent: 100 }).downhill(at("m"))).toBe(at("a"));
});

it("is as a map made afresh would be, as the threat moves and the grid changes", () => {
  const anyTurn = fc.tuple(
    anyChanges,
    fc.option(fc.array(anyPlace, { minLength: 1, maxLength: 2 })),
    anyPlace,
  );
  const anyPercent = fc.constantFrom(120, 120, 0, 50, 100, 175, 1000);
  const property = fc.property(
    anyWorld,
    anyPercent,
    fc.array(anyTurn, { minLength: 2, maxLength: 4 }),
    (make, percent, turns) => {
      const world = make();
      const { grid } = world;
      const threat = new DistanceMap(grid);
      const map = new FleeMap(threat, { percent });
      let threats: number[] = [];
      for (const [changes, places, place] of turns) {
        change(grid, changes);
        threats = places?.map((other) => other % grid.size) ?? threats;
        threat.setGoals(threats);
        const heights = plainFleeHeights(world, threats, percent);
        const from = place % grid.size;
        expect(map.downhill(from)).toBe(plainDownhill(world, heights, from, () => true));
        expect(cellsOf(grid).map((cell) => map.at(cell))).toEqual(heights);
      }
    },
  );
  fc.assert(property, { numRuns: 150 });
});
