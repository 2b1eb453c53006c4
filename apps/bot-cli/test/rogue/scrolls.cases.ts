import { describe, expect, it } from "vitest";
import { between, expectChance, expectSpread, times } from "./odds.js";
import { dealt, happened, only, Scene, wasStruck } from "./scene.js";

const HIDDEN = { particulars: { isHidden: true } } as const;

/** The kinds that a scroll offers to identify in a pack with one of everything. It must then tell all of the first. */
function offeredBy(scroll: string): string[] {
  const scene = new Scene("@");
  for (const id of ["poison", "sleep"]) scene.give(id);
  for (const id of ["spear", "short_bow", "arrow", "plate_mail", "protection+2", "cold"])
    scene.give(id, HIDDEN);
  scene.use(scroll);
  const { choices } = scene.view;
  const offered = choices.map((slot) => scene.hero.pack[slot]!.kind.id);
  scene.act({ type: "choose", slot: choices[0]! });
  const { kind, isHidden } = scene.view.hero.pack[choices[0]!]!;
  expect([kind?.id, isHidden, scene.view.question]).toEqual([offered[0], undefined, undefined]);
  return offered;
}

describe("a scroll of", () => {
  it("monster confusion: waits for the next hit, near or far, whose victim recovers one turn in 25", () => {
    const attacks = [
      (scene: Scene) => scene.step("east"),
      (scene: Scene) => scene.throw("dart"),
      (scene: Scene) => scene.zap("cold"),
      (scene: Scene) => scene.zap("magic_missile"),
    ];
    for (const attack of attacks) {
      const scene = new Scene("@e......", { using: ["monster_confusion"] });
      let events = attack(scene);
      for (; dealt(events).length === 0; events = attack(scene)) expect(scene.has("glowing")).toBe(true);
      expect(only(events, "monster_status_began").map(({ status }) => status.id)).toEqual(["reeling"]);
      expect(scene.has("glowing")).toBe(false);
    }

    const scene = new Scene(
      [".......", "@.....E", "......."].map((row) => `${row}.`),
      { level: 20 },
    );
    const start = scene.monster.cell;
    const turns = scene.repeat(4000, () => {
      while (!scene.has("reeling", scene.monster)) {
        scene.use("monster_confusion");
        scene.move(scene.monster, start);
        scene.throw("dart");
      }
      scene.move(scene.monster, start);
      scene.wait();
      return { isNearer: scene.xOf(scene.monster) === 5, isCured: !scene.has("reeling", scene.monster) };
    });
    expectChance(
      turns.map(({ isNearer }) => isNearer),
      1 / 5 + (4 / 5) * (3 / 9),
    );
    expectChance(
      turns.map(({ isCured }) => isCured),
      (4 / 5) * (1 / 20),
    );
  });

  it("magic mapping: shows the floor, its secret doors and its traps, but no items", () => {
    const scene = new Scene("@#.=.^!>", { legend: { "^": { trap: "rust_trap" }, "!": { item: "poison" } } });
    scene.use("magic_mapping");
    const { map, traps, piles, stairs } = scene.view;
    expect(map.terrainAt(scene.cell(3))).toMatch(/door/);
    expect([traps.map(({ cell }) => cell), piles, stairs]).toEqual([[scene.cell(5)], [], scene.cell(7)]);
  });

  it("hold monster: stops those awake within two cells, walls or no, until they are attacked", () => {
    const scene = new Scene(["Z#@Ei#Z.", "#####..."]);
    scene.use("hold_monster");
    expect(scene.monsters.map((monster) => scene.has("held", monster))).toEqual([true, true, false, false]);
    expect(happened(scene.wait(200), "blow_missed")).toBe(false);
    scene.step("east");
    expect(wasStruck(scene.wait(30))).toBe(true);
  });

  it("sleep: costs 4 to 8 turns", () => {
    const scene = new Scene("@");
    expectSpread(
      scene.repeat(500, () => scene.timed(() => scene.use("sleep")) - 1),
      between(4, 8),
    );
  });

  it("enchant armor: improves what is worn by 1, and lifts its curse", () => {
    const scene = new Scene("@");
    scene.hero.equipment.armor!.cursed = true;
    scene.use("enchant_armor");
    expect([10 - scene.view.hero.defense, scene.hero.equipment.armor!.cursed]).toEqual([5, false]);
  });

  it.each([
    ["identify potion", ["poison"]],
    ["identify scroll", ["sleep"]],
    ["identify weapon", ["spear", "short_bow", "arrow"]],
    ["identify armor", ["plate_mail"]],
    ["identify ring wand or staff", ["protection", "cold"]],
  ])("%s: tells all about one thing of its own sort", (name, kinds) => {
    expect(offeredBy(name.replaceAll(" ", "_"))).toEqual(kinds);
  });

  it("scare monster: keeps monsters off its cell, does nothing if read, and is picked up only once", () => {
    const scene = new Scene("@?..H", { legend: { "?": { item: "scare_monster" } } });
    scene.step("east");
    scene.act({ type: "drop", slot: scene.hero.pack.length - 1 });
    const safe = scene.wait(50);
    expect([wasStruck(safe), happened(safe, "blow_missed")]).toEqual([false, false]);
    scene.step("west");
    scene.wait(5);
    expect(scene.xOf(scene.monster)).toBe(2);
    scene.step("east");
    expect(happened(scene.act({ type: "pick_up" }), "item_crumbled")).toBe(true);
    scene.use("scare_monster");
    expect(wasStruck(scene.wait(30))).toBe(true);
  });

  it("food detection: shows the food and nothing else", () => {
    const legend = { 1: { item: "food_ration" }, 2: { item: "slime_mold" }, 3: { item: "healing" } };
    const scene = new Scene("@#123", { legend });
    scene.use("food_detection");
    expect(scene.view.piles.map(({ item }) => item.kind?.id)).toEqual(["food_ration", "slime_mold"]);
  });

  it("teleportation: puts the hero anywhere on the floor, with a clear head", () => {
    const scene = new Scene(times(20, (y) => `${y === 0 ? "@" : "."}${".".repeat(29)}#${".".repeat(30)}`));
    const sides = scene.repeat(400, () => {
      expect(happened(scene.use("scroll_teleportation"), "teleported")).toBe(true);
      return scene.xOf(scene.hero) > 30;
    });
    expectChance(sides, 1 / 2);
    expect(scene.hero.statuses).toEqual([]);
  });

  it("teleportation: frees the hero from a bear trap and from a flytrap", () => {
    const rows = ["@^F", "#", ...times(15, () => ".".repeat(70))];
    const scene = new Scene(rows, { legend: { "^": { trap: "bear_trap" } } });
    scene.step("east");
    scene.wait(30);
    expect([scene.has("trapped"), scene.has("gripped")]).toEqual([true, true]);
    scene.use("scroll_teleportation");
    expect([scene.hero.statuses, scene.stat("grip")]).toEqual([[], 0]);
  });

  it("enchant weapon: adds 1 to hit or to damage, evenly, and lifts the curse", () => {
    const scene = new Scene("@");
    const mace = scene.hero.equipment.weapon!;
    const toDamage = times(500, (index) => {
      const { bonus } = Object.assign(mace, { cursed: true });
      scene.use("enchant_weapon");
      expect([mace.bonus + mace.particulars!.hitPlus!, mace.cursed]).toEqual([3 + index, false]);
      return mace.bonus > bonus;
    });
    expectChance(toDamage, 1 / 2);
  });

  it("create monster: makes one of the floor's beside the hero, if there is room", () => {
    const made = times(300, () => {
      const scene = new Scene([".....", ".....", "..@..", ".....", "....."], { depth: 12 });
      const { monster } = only(scene.use("create_monster"), "monster_created")[0]!;
      expect(scene.view.map.steps(monster.cell, scene.cell(2, 2))).toBe(1);
      return "KEBSHIROZLCQANYFTWPXUMVGJD".indexOf(monster.kind.glyph);
    });
    expectSpread(made, between(12 - 6, 12 + 3));
    expect(happened(new Scene("@#.").use("create_monster"), "monster_created")).toBe(false);
  });

  it("remove curse: frees all that is worn and wielded, and nothing in the pack", () => {
    const scene = new Scene("@", { using: ["ring_teleportation", "aggravate_monster"] });
    const { weapon, armor } = scene.hero.equipment;
    const items = [weapon!, armor!, ...scene.hero.gear, scene.give("spear")];
    for (const item of items) item.cursed = true;
    scene.use("remove_curse");
    expect(items.map(({ cursed }) => cursed)).toEqual([false, false, false, false, true]);
  });

  it("aggravate monsters: sets every monster after the hero, even one that is held", () => {
    const scene = new Scene("@.Z#i#j");
    scene.use("hold_monster");
    scene.use("aggravate_monsters");
    expect(scene.monsters.map(({ state, statuses }) => [state, statuses])).toEqual(
      times(3, () => ["hunting", []]),
    );
  });

  it("protect armor: that suit never rusts, and keeps its curse", () => {
    const scene = new Scene("@A", { using: ["protect_armor"] });
    scene.wait(50);
    expect(10 - scene.view.hero.defense).toBe(6);
    scene.use("plate_mail", { cursed: true });
    scene.wait(50);
    scene.use("protect_armor");
    expect([10 - scene.view.hero.defense, scene.hero.equipment.armor!.cursed]).toEqual([9, true]);
  });
});
