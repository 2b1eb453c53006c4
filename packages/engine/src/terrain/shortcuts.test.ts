import { FAIR_RULES, testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { WALL } from "../dungeon/terrain.js";
import { buildFloorAlone, surveyFloors } from "../inspect/index.js";
import { marshMod } from "./marsh.test-support.js";

const withGaps = (keys: string) => testContent(FAIR_RULES, marshMod({ terrain: `terrain gap ${keys}` }));

it("digs a shortcut only through wall, and only where it saves many steps", () => {
  const [without, withOne] = [withGaps("shortcuts=0 0"), withGaps("shortcuts=1 1")];
  const savings = [1, 2, 3, 4, 5, 6].flatMap((seed) => {
    const before = buildFloorAlone(without, { seed, depth: 1 });
    const after = buildFloorAlone(withOne, { seed, depth: 1 });
    const cells = [...before.terrain.keys()];
    const dug = cells.filter((cell) => after.terrain[cell] !== before.terrain[cell]);
    expect(dug.map((cell) => [before.terrain[cell], after.ground?.kindAt(cell)?.id])).toEqual(
      dug.map(() => [WALL, "gap"]),
    );
    const [far, near] = [before.maps.distancesFrom(before.start), after.maps.distancesFrom(after.start)];
    const ground = cells.filter((cell) => before.terrain[cell] !== WALL && far.at(cell) < 1000);
    return dug.length === 0 ? [] : Math.max(...ground.map((cell) => far.at(cell) - near.at(cell)));
  });
  expect(savings.length).toBeGreaterThan(2);
  expect(Math.min(...savings)).toBeGreaterThanOrEqual(12);
});

it("leaves every floor fair, though its shortcuts flood", () => {
  const data = withGaps("shortcuts=5 5; cycle=9; becomes=deep_water");
  expect([...surveyFloors(data, { count: 18, firstSeed: 1 })].flatMap(({ faults }) => faults)).toEqual([]);
});
