import fc from "fast-check";
import { expect, it } from "vitest";
import { DoorMap } from "./door-map.js";
import { BLOCKED, DistanceMap, NO_CELL } from "./index.js";
import { cellsOf } from "./testing/plain.js";
import { anyChanges, anyCost, anyPlace, anyWorld, change, drawn } from "./testing/worlds.js";

it("answers for a goal in another room, as the doors open and shut", () => {
  const { grid, at } = drawn(`
    a.x.b
    m###g
    c.y.d`);
  const map = new DoorMap(grid, [at("x"), at("y")]);
  const stepWith = (door: string, cost: number) => {
    grid.setCost(at(door), cost);
    return map.downhill(at("m"), at("g"));
  };
  expect([stepWith("x", 2), stepWith("y", BLOCKED), stepWith("x", BLOCKED), stepWith("y", 9)]).toEqual([
    at("c") + 1,
    at("a") + 1,
    NO_CELL,
    at("c") + 1,
  ]);
  expect(map.downhill(at("m"), at("a"))).toBeUndefined();
});

it("steps as a distance map does, wherever it answers", () => {
  let answers = 0;
  const anyRound = fc.tuple(anyChanges, fc.array(fc.tuple(anyPlace, anyCost), { maxLength: 6 }), anyPlace);
  const anyRounds = fc.array(anyRound, { minLength: 4, maxLength: 8 });
  const property = fc.property(anyWorld, fc.integer({ min: 3, max: 12 }), anyRounds, (make, gap, rounds) => {
    const { grid } = make();
    const doors = cellsOf(grid).filter((cell) => grid.xOf(cell) % gap === 0 || cell % 23 === 0);
    const map = new DoorMap(grid, doors);
    const distances = new DistanceMap(grid);
    const canEnter = (cell: number) => cell % 5 !== 0;
    for (const [changes, doorChanges, place] of rounds) {
      change(grid, changes);
      for (const [door, cost] of doorChanges) grid.setCost(doors[door % doors.length]!, cost);
      const goal = place % grid.size;
      distances.setGoal(goal);
      const answered = cellsOf(grid).filter((from) => map.downhill(from, goal) !== undefined);
      const steps = answered.map((from) => map.downhill(from, goal, canEnter));
      expect(steps).toEqual(answered.map((from) => distances.downhill(from, canEnter)));
      answers += steps.filter((step) => step !== NO_CELL).length;
    }
  });
  fc.assert(property, { numRuns: 150 });
  expect(answers).toBeGreaterThan(5000);
});
