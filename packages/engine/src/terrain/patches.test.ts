import type { GameData } from "@amulets/content";
import { FAIR_RULES, testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { buildFloorAlone, type Floor, surveyFloors } from "../inspect/index.js";
import { type Marsh, marshMod } from "./marsh.test-support.js";

const contentOf = (marsh: Marsh, ...sets: string[]) => testContent([...FAIR_RULES, ...sets], marshMod(marsh));
const cellsOf = ({ terrain, ground }: Floor, id: string) =>
  [...terrain.keys()].filter((cell) => ground?.kindAt(cell)?.id === id);
const floorsOf = (data: GameData, depth: number, count = 6) =>
  Array.from({ length: count }, (_, index) => buildFloorAlone(data, { seed: index + 1, depth }));

it("puts deep water on its floors alone, in the amounts that it says", () => {
  const data = contentOf({});
  expect([3, 8].flatMap((depth) => floorsOf(data, depth, 2)).map(({ ground }) => ground)).toEqual(
    Array(4).fill(undefined),
  );
  const areas = [4, 7]
    .flatMap((depth) => floorsOf(data, depth))
    .map((floor) => cellsOf(floor, "deep_water").length);
  expect([Math.min(...areas) >= 6, Math.max(...areas) <= 60, new Set(areas).size > 4]).toEqual([
    true,
    true,
    true,
  ]);
});

it("moves nothing else on the floor, nor another terrain's patches", () => {
  const things = ({ terrain, start, stairs, monsters, piles, traps }: Floor) => [
    terrain.join(""),
    start,
    stairs,
    [...monsters, ...piles, ...traps].map(({ cell }) => cell),
  ];
  const [dry, wet, mossy] = [
    contentOf({}, "terrain.deep_water.floors=9 9"),
    contentOf({}),
    contentOf({ terrain: "terrain moss patches=2 2" }),
  ].map((data) => buildFloorAlone(data, { seed: 3, depth: 5 }));
  expect(things(wet!)).toEqual(things(dry!));
  expect(cellsOf(mossy!, "deep_water")).toEqual(cellsOf(wet!, "deep_water"));
});

const HOSTILE = `terrain lava on_enter=sting; patches=6 9; size=20 90; rim=embers
  terrain pit drops=yes; patches=4 4; size=5 40
  terrain flats cycle=9; becomes=deep_water; patches=5 5; size=9 50
  terrain planks turned_by=fire:pit; share=30
  terrain stuck over=door; on_enter=sting; share=100`;

/** The cells that can be walked to from the start, side by side if corners block, over those that `isOpen`. */
function reached({ start, maps }: Floor, isOpen: (cell: number) => boolean): Set<number> {
  const cells = new Set([start]);
  for (const cell of cells)
    for (const [direction, next] of maps.around(cell).entries())
      if (isOpen(next) && (direction % 2 === 0 || !maps.blocksCorners)) cells.add(next);
  return cells;
}

it.each(["cut", "block"])("cuts nothing off, however much is asked for, where corners %s", (corners) => {
  const data = contentOf({ terrain: HOSTILE, mechanics: `corners = ${corners}` });
  let covered = 0;
  for (const floor of [1, 2, 4, 5, 8].flatMap((depth) => floorsOf(data, depth, 2))) {
    const isOpen = (cell: number) =>
      floor.terrain[cell]! > 1 && !floor.traps.some((trap) => trap.cell === cell);
    const isBare = (cell: number) => floor.ground!.kindAt(cell) === undefined;
    const before = [...reached(floor, isOpen)];
    const after = reached(floor, (cell) => isOpen(cell) && isBare(cell));
    expect(before.filter((cell) => isBare(cell) && !after.has(cell))).toEqual([]);
    expect([floor.start, ...[...floor.piles, ...floor.monsters].map(({ cell }) => cell)].every(isBare)).toBe(
      true,
    );
    covered += before.length - after.size;
  }
  expect(covered).toBeGreaterThan(1000);
  expect([...surveyFloors(data, { count: 18, firstSeed: 1 })].flatMap(({ faults }) => faults)).toEqual([]);
});

it("keeps a chasm off the floors that nobody may fall from", () => {
  const data = contentOf({ terrain: "terrain pit drops=yes; patches=2 2" }, "rules.amulet_floors=3 9");
  expect([2, 3, 9].map((depth) => cellsOf(buildFloorAlone(data, { seed: 1, depth }), "pit").length)).toEqual([
    2, 0, 0,
  ]);
});

it("rims a patch, grows one terrain on another, and takes a share of doors and walls", () => {
  const terrain = `terrain shore
    terrain lily grows_on=deep_water; share=50
    terrain oak over=door; share=100
    terrain ivy over=wall; patches=1 1; size=3 3`;
  const floor = buildFloorAlone(
    contentOf({ terrain }, "terrain.deep_water.rim=shore", "rules.vault_one_in=1000", "rules.cave_floors=1"),
    { seed: 2, depth: 7 },
  );
  const pond = [...cellsOf(floor, "deep_water"), ...cellsOf(floor, "lily")];
  const around = pond.flatMap((cell) => floor.maps.around(cell));
  expect([cellsOf(floor, "lily").length > 0, cellsOf(floor, "shore").length > 0]).toEqual([true, true]);
  expect(cellsOf(floor, "shore").filter((cell) => !around.includes(cell))).toEqual([]);
  expect(cellsOf(floor, "oak")).toEqual(
    [...floor.terrain.keys()].filter((cell) => [1, 2, 6].includes(floor.terrain[cell]!)),
  );
  expect(cellsOf(floor, "ivy").map((cell) => floor.terrain[cell])).toEqual([0, 0, 0]);
});

it("puts the aquatic in water, and leaves them off a floor that has none", () => {
  const data = contentOf({}, "monster.eel.floors=1 9");
  const homes = (depth: number) =>
    floorsOf(data, depth, 3).flatMap(({ monsters, ground }) =>
      monsters.filter(({ kind }) => kind.id === "eel").map(({ cell }) => ground?.kindAt(cell)?.id),
    );
  expect([homes(2), new Set(homes(5))]).toEqual([[], new Set(["deep_water"])]);
});

it("builds a vault that is drawn with terrain", () => {
  const vaults = "[vault]\nid = shrine\nmap =\n|#gg##\n|#GAG#\n|#~.,#\n|##D##\n";
  const terrain = "terrain glass symbol=g; over=wall; passes=sight\nterrain oak symbol=D; over=door";
  const floor = buildFloorAlone(contentOf({ terrain, vaults }, "rules.amulet_floors=3"), {
    seed: 1,
    depth: 3,
  });
  const { x, y } = floor.vault!.bounds;
  const at = (across: number, down: number) => floor.maps.grid.cellAt(x + across, y + down);
  expect(
    [at(1, 0), at(1, 2), at(3, 2), at(2, 3)].map((cell) => [
      floor.ground!.kindAt(cell)?.id,
      floor.terrain[cell],
    ]),
  ).toEqual([
    ["glass", 0],
    ["deep_water", 3],
    ["embers", 3],
    ["oak", 2],
  ]);
});
