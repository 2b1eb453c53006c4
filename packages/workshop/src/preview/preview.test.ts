import { loadContent } from "@amulets/content";
import { buildFloorAlone, newCustomGame, stateOf } from "@amulets/engine/inspect";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  duelsOf,
  findFloor,
  floorPlan,
  itemChances,
  keyRows,
  locate,
  outlineOf,
  placeToChange,
  spelledOut,
  testRoom,
  trapChances,
  vaultPlan,
} from "../index.js";
import { smallGame } from "../small-game.test-support.js";

const load = (files: Record<string, string> = {}) =>
  loadContent({ base: { name: "burrow", files: smallGame.files }, mods: [{ name: "", files }] });
const baseline = load();
const data = baseline.data!;
const NEWT = { collection: "monster", id: "newt" };

describe("a duel", () => {
  it("counts the kit's weapon and armour, and fire passes armour", () => {
    const [tinker] = duelsOf(data, { ...data.monsters[2]!, damage: { low: 6, high: 6 } });
    expect(tinker).toEqual({
      classId: "tinker",
      toKill: [{ by: "trowel", hits: 4 }],
      toBeKilled: [
        { by: "blows", hits: 6 },
        { by: "fire", hits: 15 },
      ],
    });
  });

  it("follows [combat], speed, several blows and resistance", () => {
    const { data: modded } = load({
      "rules.txt": "[combat]\nhits = 1d4 > 2\ndamage = roll",
      "monsters.txt": "[monster]\nid = badger\ndamage = 2 then 3\nspeed = 200",
      "classes.txt": "[class]\nid = tinker\nhp = 10\nresists = fire:50",
    });
    const [{ toKill, toBeKilled }] = duelsOf(modded!, modded!.monsters[2]!);
    expect(toKill).toEqual([
      { by: "trowel", hits: 4 },
      { by: "turns", hits: 8 },
    ]);
    // An action does 0, 2, 3 or 5, each as likely.
    const actions = (left: number): number =>
      left <= 0 ? 0 : (4 + actions(left - 2) + actions(left - 3) + actions(left - 5)) / 3;
    expect(toBeKilled).toEqual([
      { by: "rounds of 2 blows", hits: 2 },
      { by: "fire", hits: 10 },
      { by: "turns", hits: expect.closeTo(actions(10) / 2) },
    ]);
  });

  it("has the mean that trying every roll gives", () => {
    const small = (max: number) => fc.nat(max);
    fc.assert(
      fc.property(
        small(30),
        small(6),
        small(6),
        small(8),
        small(3),
        (more, low, spread, defense, minDamage) => {
          const damages = Array.from({ length: spread + 1 }, (_, up) =>
            Math.max(minDamage, low + up - defense),
          );
          const telling = damages.filter(Boolean);
          const means = [0];
          for (let left = 1; left <= more + 1; left++)
            means[left] =
              telling.reduce((sum, damage) => sum + (means[left - damage] ?? 0), damages.length) /
              telling.length;
          const classes = [{ ...data.classes[1]!, hp: more + 1, defense }];
          const monster = { ...data.monsters[0]!, hp: 1, damage: { low, high: low + spread } };
          const [duel] = duelsOf({ ...data, classes, rules: { ...data.rules, minDamage } }, monster);
          const mean = duel!.toBeKilled[0]!.hits;
          if (telling.length === 0) expect(mean).toBeUndefined();
          else expect(mean).toBeCloseTo(means.at(-1)!, 6);
        },
      ),
    );
  });
});

it("gives the chances with which the engine places items and traps", () => {
  const floors = Array.from({ length: 600 }, (_, index) =>
    buildFloorAlone(data, { seed: index + 1, depth: 2 }),
  );
  const [smock, dart] = [data.items[2]!, data.traps[0]!];
  const shareWith = (has) => floors.filter(has).length / floors.length;
  const { floors: chances, inARun } = itemChances(data, smock);
  expect(chances[0]!.chance).toBe(0);
  expect(shareWith(({ piles }) => piles.some(({ item }) => item.kind === smock))).toBeCloseTo(
    chances[1]!.chance,
    1,
  );
  expect(inARun).toBeCloseTo(1 - (1 - chances[1]!.chance) * (1 - chances[2]!.chance), 9);
  expect(shareWith(({ traps }) => traps.some(({ kind }) => kind === dart))).toBeCloseTo(
    trapChances(data, dart).floors[1]!.chance,
    1,
  );
  expect(trapChances(data, data.traps.find(({ drops }) => drops)!).floors[2]!.chance).toBe(0);
});

it("draws a vault that has a mistake, and gives the cell", () => {
  const plan = vaultPlan(load({ "vaults.txt": "[vault]\nid = sett\nmap =\n|####\n|#Ax+\n|####" }), "sett")!;
  expect(plan.terrain.slice(4, 8)).toEqual(["wall", "floor", "floor", "closed_door"]);
  expect(plan.things.map(({ cell, name }) => [cell, name])).toEqual([
    [5, "the Amulet"],
    [6, "not in the legend"],
  ]);
  expect(plan.faults).toMatchObject([{ cell: { x: 2, y: 1 } }]);
});

it("shows the floor that a run from there meets, and finds one with a given kind", () => {
  const address = findFloor(data, { collection: "monster", id: "badger" })!;
  const { floor } = stateOf(newCustomGame(data, { ...address, classId: "tinker" }));
  const plan = floorPlan(data, address);
  const badgers = floor.monsters.filter(({ kind }) => kind.id === "badger").map(({ cell }) => cell);
  expect(plan.things.filter(({ name }) => name === "badger").map(({ cell }) => cell)).toEqual(badgers);
  expect(plan.census.find(({ name }) => name === "badger")?.count).toBe(badgers.length);
  expect(plan.terrain[floor.start]).toBe("floor");
  expect(findFloor(data, { collection: "item", id: "arrow" })).toBeUndefined();
});

it.each([40, 10])(
  "makes a test room with one monster in sight, or its pack, on a map %i wide",
  (mapWidth) => {
    const sized = { ...data, rules: { ...data.rules, mapWidth } };
    const seen = (withPack: boolean) => {
      const room = testRoom(sized, { collection: "monster", id: "vole" }, { withPack });
      const { view } = newCustomGame(sized, { seed: 1, classId: "tinker", ...room });
      return [view.depth, ...view.monsters.map(({ kind }) => kind.id)];
    };
    expect([seen(false), seen(true)]).toEqual([
      [2, "vole"],
      [2, "vole", "vole", "vole"],
    ]);
  },
);

it("writes the built-in traps out as a file that gives the same game", () => {
  const files = { ...smallGame.files, "traps.txt": spelledOut(baseline, "trap") };
  expect(loadContent({ base: { name: "", files } }).data).toEqual(data);
});

describe("a mod's records", () => {
  const text =
    "[monster]\nid  = newt\nhp += 50%\n\n[monster]\nid = eft\nlike = newt\n\n[monster]\nid = vole\nhp = 0\n";
  const modded = load({ "monsters.txt": text });

  it("are listed against the base", () => {
    const statuses = outlineOf(modded, baseline, "monster").entries.map(({ status }) => status);
    expect(statuses).toEqual(["changed", "faulty", "same", "new"]);
    expect(outlineOf(modded, baseline, "monster", { filter: " NEWT", most: 1 }).more).toBe(1);
    expect(keyRows(modded, baseline, NEWT).filter(({ was }) => was)).toMatchObject([
      { key: "hp", value: "6", was: "4" },
    ]);
  });

  it("are found in the mod if it names them, and else in the game", () => {
    const own = { "monsters.txt": `${text}[monster]\nid = *\nsight += 1\n` };
    const layers = ["newt", "badger"].map(
      (id) => locate(load(own), { collection: "monster", id }, own)?.file.layer,
    );
    expect(layers).toEqual(["own", "base"]);
  });

  it.each([
    ["", NEWT, "hp", "[monster]\nid      = newt\nhp      = «4»\n"],
    ["# mine", NEWT, undefined, "# mine\n\n[monster]\nid      = newt\n«»\n"],
    ["[monster]\nid  = newt\nhp += 50%\n", NEWT, "hp", "[monster]\nid  = newt\nhp += «50%»\n"],
    ["[monster]\nid    = newt\n\n# end", NEWT, "sight", "[monster]\nid    = newt\nsight = «7»\n\n# end"],
    ["", { collection: "item", id: "smock" }, "noisy", "[armor]\nid      = smock\nnoisy   = «no»\n"],
    ["", { collection: "rules", id: "" }, "last_floor", "[rules]\nlast_floor = «3»\n"],
    [
      "",
      { collection: "vault", id: "sett" },
      "map",
      "[vault]\nid      = sett\nmap     =\n|####\n|#A.+\n|####«»\n",
    ],
  ])("get a place to change a key: %#", (before, subject, key, expected) => {
    const { at, insert, select } = placeToChange(before, baseline, subject, key);
    const after = before.slice(0, at) + insert + before.slice(at);
    expect(
      `${after.slice(0, select.from)}«${after.slice(select.from, select.to)}»${after.slice(select.to)}`,
    ).toBe(expected);
  });
});
