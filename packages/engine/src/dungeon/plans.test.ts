import { behaviorOf } from "@amulets/content";
import { describe, expect, it } from "vitest";
import { newGame } from "../game.js";
import { findUnfairness } from "../inspect/fairness.js";
import { surveyFloors } from "../inspect/index.js";
import type { Floor } from "../state.js";
import { setFeature } from "../terrain/cover.js";
import { keyAt } from "../terrain/safety.js";
import { censusOf } from "./census.js";
import { built, GROUNDS, gameWith, itemsOn, monstersOn, takeWay, tally } from "./floors.test-support.js";
import { cellsOf, contains, type Rect } from "./rect.js";
import { CLOSED_DOOR, OPEN_DOOR, SECRET_DOOR, WALL } from "./terrain.js";

const BARE = "monsters = 0; items = 0; gold_piles = 0; traps = 0";

const cellsWith = ({ terrain }: Floor, code: number) =>
  [...terrain.keys()].filter((cell) => terrain[cell] === code);
const isIn = ({ maps: { grid } }: Floor, rect: Rect, cell: number) =>
  contains(rect, grid.xOf(cell), grid.yOf(cell));
const faultsOf = (data: Parameters<typeof surveyFloors>[0], count: number) =>
  [...surveyFloors(data, { count, firstSeed: 1 })].flatMap(({ faults }) => faults.map(({ type }) => type));

/** How many ways could be walled up and leave all joined, on a floor whose ways are one cell wide. */
function loopsIn({ terrain, maps: { grid } }: Floor): number {
  const open = [...terrain.keys()].filter((cell) => terrain[cell] !== WALL);
  return (
    open.flatMap((cell) => [cell + 1, cell + grid.width]).filter((cell) => terrain[cell] !== WALL).length -
    open.length +
    1
  );
}

describe("which plans a floor gets", () => {
  it("lays a narrower range over a wider, and leaves the rest to the rules", () => {
    const data = gameWith(
      "[floor] id = narrow; floors = 2 2; items = 1; [floor] id = wide; floors = 1 2; items = 4; traps = 0",
    );
    const counts = [1, 2, 4].map((depth) => censusOf(built(data, 1, depth)[0]!));
    expect(counts.map(({ items, traps }) => [items, traps])).toEqual([
      [4, 0],
      [1, 0],
      [8, 4],
    ]);
    expect(counts[0]!.monsters).toBe(17);
  });

  it("chooses by frequency among those for the same floors, and says its message", () => {
    const data = gameWith(
      `[floor] id = usual; frequency = 3; ${BARE}; [floor] id = eerie; message = Hush.; ${BARE}`,
    );
    const { usual = 0, eerie = 0 } = tally(built(data, 120).flatMap(({ plot }) => plot?.plans ?? []));
    expect([usual + eerie, eerie > 15 && eerie < 45]).toEqual([120, true]);
    const told = newGame(gameWith(`[floor] id = eerie; message = Hush.; ${BARE}`), {
      seed: 1,
      classId: "plain",
    });
    expect(takeWay(told, "descend")).toContainEqual({ type: "floor_felt", message: "Hush." });
  });
});

describe("generators", () => {
  it.each(["rooms", "cave", "grid", "maze", "grown"])(
    "%s joins all that it digs, within its width and height",
    (generator) => {
      const data = gameWith(
        `[floor] id = f; generator = ${generator}; width = 40; height = 24; cave_min_cells = 150; loops = 3`,
        ["mechanics.corners=block"],
      );
      for (const floor of built(data, 6)) {
        const distances = floor.maps.distancesFrom(floor.start);
        const open = [...floor.terrain.keys()].filter((cell) => floor.terrain[cell]! >= CLOSED_DOOR);
        expect(
          open.filter(
            (cell) => !isIn(floor, { x: 13, y: 7, width: 38, height: 22 }, cell) || distances.at(cell) > 2000,
          ),
        ).toEqual([]);
        expect([open.length > 100, findUnfairness(floor, data)]).toEqual([true, []]);
      }
    },
  );

  it("gives a maze one way between any two cells, and as many more as it has loops", () => {
    const mazes = [0, 5].map(
      (loops) => built(gameWith(`[floor] id = f; generator = maze; loops = ${loops}; ${BARE}`), 1)[0]!,
    );
    expect(mazes.map(loopsIn)).toEqual([0, 5]);
  });

  it("sizes a grid's rooms, and leaves some out", () => {
    const [floor] = built(
      gameWith(
        "[floor] id = f; generator = grid; grid = 4 2; gone_rooms = 3; room_width = 5; room_height = 2",
      ),
      1,
    );
    expect(floor!.areas.map(({ width, height }) => [width, height])).toEqual(new Array(5).fill([5, 2]));
  });

  it.each([
    ["doors", true, true],
    ["doorways", false, true],
    ["none", false, false],
  ])("makes doors = %s", (doors, hasClosed, hasOpen) => {
    const [floor] = built(gameWith(`[floor] id = f; doors = ${doors}`), 1);
    expect([CLOSED_DOOR, OPEN_DOOR].map((code) => cellsWith(floor!, code).length > 0)).toEqual([
      hasClosed,
      hasOpen,
    ]);
  });
});

describe("secrets", () => {
  const PLAN = "[floor] id = f; generator = grid; loops = 3; secret_doors = 100%; secret_passages = 1 in 20";

  it("are only short cuts, unless the game lets them bar the way", () => {
    const [fair, barring] = [
      gameWith(PLAN),
      gameWith(PLAN, ["mechanics.may_bar_the_way=secrets", "rules.fair_secret_doors=no"]),
    ];
    const doorsLeft = (floor: Floor) =>
      cellsWith(floor, CLOSED_DOOR).length + cellsWith(floor, OPEN_DOOR).length;
    expect(
      built(fair, 5).every((floor) => cellsWith(floor, SECRET_DOOR).length > 0 && doorsLeft(floor) > 0),
    ).toBe(true);
    expect(built(barring, 5).map(doorsLeft)).toEqual([0, 0, 0, 0, 0]);
    expect([faultsOf(fair, 9), faultsOf(barring, 9)]).toEqual([[], []]);
    expect(findUnfairness(built(barring, 1)[0]!, fair).map(({ type }) => type)).toContain(
      "sealed_by_secret_door",
    );
  });
});

describe("rooms", () => {
  it("fills each room by its own record", () => {
    const data = gameWith(
      `[floor] id = f; generator = grid; rooms = den; spawn = post; ${BARE}; [room] id = den; items = 2; loot = club; monsters = count + 1`,
    );
    const [floor] = built(data, 1);
    const within = (things: readonly { cell: number }[]) =>
      floor!.areas.map((area) => things.filter(({ cell }) => isIn(floor!, area, cell)).length);
    expect([within(floor!.piles), within(floor!.monsters)]).toEqual([
      new Array(9).fill(2),
      new Array(9).fill(3),
    ]);
    expect(new Set([...itemsOn(floor!), ...monstersOn(floor!)])).toEqual(new Set(["club", "post"]));
  });

  it.each(["rooms", "cave", "grid", "grown"])(
    "digs a locked annex in %s, with its key and its extra outside",
    (generator) => {
      const text = `[floor] id = f; generator = ${generator}; special_rooms = cell; [room] id = cell; door = gate; key = bow; ground = turf; items = 1; loot = hexblade`;
      const data = gameWith(text, ["item.bow.frequency=0", "item.hexblade.frequency=0"], GROUNDS);
      for (const floor of built(data, 8)) {
        const { bounds } = floor.plot!.rooms![0]!;
        const distances = floor.maps.distancesFrom(floor.start);
        const isInReach = (id: string) =>
          floor.piles.filter(({ item }) => item.kind.id === id).map(({ cell }) => distances.at(cell) < 2000);
        expect(["iron_key", "bow", "hexblade"].map(isInReach)).toEqual([[true], [true], [false]]);
        expect(
          [...floor.piles, ...floor.monsters].filter(({ cell }) => isIn(floor, bounds, cell)),
        ).toHaveLength(1);
        expect(new Set(cellsOf(bounds, 64).map((cell) => floor.ground?.kindAt(cell)?.id))).toEqual(
          new Set(["turf"]),
        );
      }
    },
  );

  it("makes one of several, and each special room by its odds", () => {
    const text = `[floor] id = f; ${BARE}; one_room_of = a b:3; special_rooms = c:2; [room] id = a; [room] id = b; hidden = yes; [room] id = c; chance = 1 in 4`;
    const {
      a = 0,
      b = 0,
      c = 0,
    } = tally(built(gameWith(text), 100).flatMap(({ plot }) => plot!.rooms!.map(({ id }) => id)));
    expect([a + b, a > 12 && a < 38, c > 32 && c < 68]).toEqual([100, true, true]);
  });
});

it("is laid out again until a vault that it is sure of fits", () => {
  const data = gameWith(
    "[floor] id = f; generator = grown; width = 24; height = 16; vaults = hoard; vault_one_in = 1",
    ["vault.hoard.floors=9 9"],
  );
  expect(new Set(built(data, 20).map(({ vault }) => vault?.id))).toEqual(new Set(["hoard"]));
});

describe("locks", () => {
  const data = gameWith(
    "[floor] id = f; generator = grown; locked_doors = 3; lock = gate; terrain = lake",
    [],
    GROUNDS,
  );

  it("have all their keys before them all", () => {
    for (const floor of built(data, 8)) {
      const distances = floor.maps.distancesFrom(floor.start);
      const keys = floor.piles.filter(
        ({ item, cell }) => item.kind.id === "iron_key" && distances.at(cell) < 2000,
      );
      const locks = [...floor.terrain.keys()].filter((cell) => keyAt(floor, cell));
      expect(keys.length).toBe(locks.length);
      expect([locks.length > 0, findUnfairness(floor, data)]).toEqual([true, []]);
    }
  });

  it("are found unfair without a key, and so is a lake around the stairs", () => {
    const [keyless, flooded] = built(data, 2);
    keyless!.piles.splice(
      keyless!.piles.findIndex(({ item }) => item.kind.id === "iron_key"),
      1,
    );
    for (const cell of flooded!.maps.around(flooded!.stairs))
      setFeature(flooded!, behaviorOf(data), cell, "lake");
    expect(findUnfairness(keyless!, data).map(({ type }) => type)).toEqual(["key_out_of_reach"]);
    expect(findUnfairness(flooded!, data).map(({ type }) => type)).toContain("cut_off_by_terrain");
  });
});

it("stops placing things when a plan asks for millions", () => {
  const text = `[floor] id = f; generator = grid; grid = 16 16; rooms = den; [room] id = den; items = 1000; monsters = 1000; loot = a
    ; [loot] id = a; all = b:100; [loot] id = b; all = c:100; [loot] id = c; all = tonic:100`;
  const [floor] = built(gameWith(text, ["rules.map_width=256", "rules.map_height=256"]), 1);
  const things = floor!.piles.length + floor!.monsters.length;
  expect([things > 3000, things < 5200]).toEqual([true, true]);
});
