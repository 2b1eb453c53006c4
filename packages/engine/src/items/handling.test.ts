import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { newGame } from "../game.js";
import { Scenario, type Setup, typesOf } from "../testing/scenario.js";

function standingOn(item: string, setup: Setup = {}) {
  const game = new Scenario(["#####", "#@x.#", "#####"], { ...setup, legend: { x: { item, count: 2 } } });
  game.step("east");
  return game;
}
const kit = (ids: string, ...more: string[]) => ({ set: [`class.plain.kit=${ids}`, ...more] });
const refused = (reason: string) => [{ type: "refused", reason }];

it("starts with the kit's first of each sort equipped, the rest packed, and all of it known", () => {
  const { view } = newGame(testContent(["class.plain.kit=tonic:2 knife club coat pebble bolt:3 arrow bow"]), {
    seed: 1,
    classId: "plain",
  });
  expect(Object.values(view.hero.equipment).map((item) => item?.kind?.id)).toEqual([
    "knife",
    "coat",
    "bow",
    "bolt",
  ]);
  expect(view.hero.pack.map(({ kind }) => kind?.id)).toEqual(["tonic", "club", "pebble", "arrow"]);
});

describe("picking up", () => {
  it.each([
    ["tonic", "coat tonic club knife", ["tonic:3", "knife"]],
    ["knife", "club knife", ["knife", "knife:2"]],
    ["arrow", "arrow:3", []],
    ["arrow", "bolt", ["arrow:2"]],
    ["arrow", "bow", ["arrow:2"]],
    ["gold", "club", []],
  ])("%s with a kit of %s leaves %j", (item, ids, carried) => {
    const game = standingOn(item, kit(ids));
    game.act({ type: "pick_up" });
    expect([game.carried, game.view.piles, game.view.turn]).toEqual([carried, [], 2]);
  });

  it.each([
    ["tonic", true],
    ["gold", true],
    ["amulet", true],
    ["bane", false],
  ])("%s with a full pack: %s", (item, fits) => {
    const game = standingOn(item, { set: ["class.*.kit=tonic", "pack_slots=1"] });
    expect(game.view.canPickUp).toBe(fits);
    expect(typesOf(game.act({ type: "pick_up" }))).toEqual([fits ? "item_picked_up" : "refused"]);
  });

  it("nothing is refused", () => {
    expect(new Scenario(["###", "#@#", "###"]).act({ type: "pick_up" })).toEqual(refused("nothing_here"));
  });

  it("identifies a scroll, but no potion, for scroll_lore", () => {
    const known = ["sleep", "bane"].map((item) => {
      const game = standingOn(item, { classId: "seer" });
      game.act({ type: "pick_up" });
      return game.view.hero.pack[0]!.kind?.id;
    });
    expect(known).toEqual(["sleep", undefined]);
  });

  it("the last Amulet wins at once, and scores", () => {
    const game = standingOn("amulet", { depth: 9 });
    game.hero.gold = 11;
    game.hero.conditions.poisoned = 5;
    game.act({ type: "pick_up" });
    expect([game.view.ending, game.view.turn, game.hero.health]).toEqual([{ type: "won" }, 2, 40]);
    expect(game.view.score).toBe(11 + 9 * 50 + 3 * 500 + 2000);
  });
});

describe("dropping", () => {
  it("puts down the whole stack, on one that it can join, and the gap closes", () => {
    const game = standingOn("tonic", kit("tonic:3 bane"));
    game.act({ type: "drop", slot: 0 });
    expect([game.carried, game.view.itemHere?.count]).toEqual([["bane"], 5]);
    expect(game.act({ type: "drop", slot: 0 })).toEqual(refused("no_room_to_drop"));
  });
});

describe("equipping", () => {
  it.each([
    ["club knife tonic", "knife", ["tonic", "club"]],
    ["arrow:2 bolt tonic", "bolt", ["tonic", "arrow:2"]],
    ["arrow:2 arrow:3", "arrow", []],
  ])("from %s, %s leaves %j", (ids, id, carried) => {
    const game = standingOn("gold", kit(ids));
    game.use(id);
    expect(game.carried).toEqual(carried);
  });

  it("shows a curse only once the item is worn, and then it can't be replaced", () => {
    const game = standingOn("gold", kit("club hexblade", "curse_penalty=2"));
    expect(game.view.hero.pack[0]!.cursed).toBe(false);
    game.use("hexblade");
    expect([game.view.hero.equipment.weapon?.cursed, game.view.hero.damage]).toEqual([
      true,
      { low: 5, high: 5 },
    ]);
    expect(game.use("club")).toEqual(refused("cursed"));
  });
});

describe("disguises", () => {
  it("differ for every potion and scroll, and by run", () => {
    const looks = [1, 2].map((seed) =>
      [...new Scenario(["@"], { seed }).state.looks.values()].map(({ name }) => name),
    );
    expect(new Set(looks[0]).size).toBe(26);
    expect(looks[0]!.at(-1)).toMatch(/^([A-Z]{3}){2,3} ([A-Z]{3}){2,3}$/);
    expect(looks[0]).not.toEqual(looks[1]);
  });

  it("fall from a whole kind when one is used", () => {
    const game = standingOn("tonic", { pack: ["tonic"] });
    expect(game.view.itemHere?.kind).toBeUndefined();
    game.use("tonic");
    expect([game.view.itemHere?.kind?.id, game.view.identified.length]).toEqual(["tonic", 1]);
  });
});
