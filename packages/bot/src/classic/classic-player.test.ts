import { type Hero, newCustomGame, type Placement, stateOf } from "@amulets/engine/inspect";
import { testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { Autopilot } from "../autopilot.js";
import { classicPlayer } from "./classic-player.js";

const legend: Record<string, Placement> = {
  p: { monster: "post" },
  z: { monster: "imp", state: "asleep" },
  $: { item: "gold" },
  k: { item: "knife" },
  "?": { item: "lightning" },
  "[": { item: "coat" },
  A: { item: "amulet" },
  "^": { trap: "poison_needle" },
};

interface Setup {
  kit?: string;
  classId?: string;
  depth?: number;
  sets?: string[];
  hero?: Partial<Hero>;
}

/** The reasons for its first decisions in a corridor, with repeats folded. */
function reasons(
  row: string,
  count: number,
  { kit = "club", classId = "plain", depth, sets = [], hero }: Setup = {},
) {
  const data = testContent([`class.${classId}.kit=${kit}`, ...sets]);
  const wall = "#".repeat(row.length + 2);
  const game = newCustomGame(data, {
    seed: 1,
    classId,
    depth,
    drawing: { rows: [wall, `#${row}#`, wall], legend },
  });
  Object.assign(stateOf(game).hero, hero);
  const autopilot = new Autopilot(data, game, classicPlayer);
  const all = Array.from({ length: count }, () => autopilot.step()?.decision.reason);
  return all.filter((reason, index) => reason !== all[index - 1]);
}

it.each<[string, Setup, string]>([
  ["@p", { kit: "tonic", hero: { health: 15 } }, "drinks, badly hurt"],
  ["@p", { kit: "tonic", hero: { health: 16 } }, "attacks the post"],
  ["@p", { classId: "seer" }, "casts lightning at the post"],
  ["@..p", { kit: "bow arrow" }, "shoots at the post"],
  ["@..p", { kit: "lightning" }, "chases the post at (4,1)"],
  ["@..pp", { kit: "lightning" }, "reads an attack scroll at the post"],
  ["@..p", { kit: "fireball", hero: { health: 19 } }, "reads an attack scroll at the post"],
  ["@.p", { kit: "fireball", hero: { health: 19 } }, "chases the post at (3,1)"],
  ["z.@..p", {}, "chases the imp at (1,1)"],
  ["$@........p", {}, "goes to an item at (1,1)"],
  ["p@.A", { depth: 9 }, "makes for the last Amulet"],
  ["$@", { hero: { health: 39 } }, "rests"],
  ["$.@.$", {}, "goes to an item at (1,1)"],
  ["$..@.$", {}, "goes to an item at (6,1)"],
])("in %s, with %j, %s", (row, setup, reason) => {
  expect(reasons(row, 1, setup)).toEqual([reason]);
});

it("fetches, equips, explores and goes down", () => {
  expect(reasons("@[+>", 7)).toEqual([
    "goes to an item at (2,1)",
    "picks up what's here",
    "equips something better",
    "explores",
    "walks to the stairs",
    "goes down the stairs",
  ]);
});

it("doesn't try to replace what is cursed", () => {
  const sets = ["item.kettle.defense=0", "item.kettle.cursed=yes"];
  expect(reasons("@[>", 3, { kit: "kettle", sets }).at(-1)).toBe("walks to the stairs");
});

it("wastes an attack scroll that it doesn't know", () => {
  expect(reasons("@?", 4).slice(2)).toEqual([
    "tries something it doesn't know",
    "puts the pack away, or stops aiming",
  ]);
});

it("leaves what won't fit", () => {
  const setup = { kit: "club club", sets: ["class.archer.kit=bow", "rules.pack_slots=2"] };
  expect(reasons("@kk>", 5, setup)).toEqual([
    "goes to an item at (2,1)",
    "picks up what's here",
    "goes to an item at (3,1)",
    "walks to the stairs",
    "goes down the stairs",
  ]);
});

it("leaves an Amulet that it can't find, unless the stairs are sealed", () => {
  expect(reasons("@>#A", 3).at(-1)).toBe("says yes to the game's question");
  expect(
    reasons("@>#A", 9, { sets: ["rules.amulet_seals_stairs=yes"] }).every((reason) =>
      reason?.startsWith("is lost"),
    ),
  ).toBe(true);
});

it("when lost, searches and wanders until it finds a secret door", () => {
  const all = reasons("@S>", 60);
  expect(new Set(all.slice(0, all.indexOf("goes down the stairs")))).toEqual(
    new Set(["is lost, and searches", "is lost, and wanders", "explores", "walks to the stairs"]),
  );
});
