import { describe, expect, it } from "vitest";
import { hitChance } from "./facts.js";
import { between, dice, expectChance, expectSpread, mapped } from "./odds.js";
import { dealt, only, Scene, wasStruck } from "./scene.js";

/** A hero who can't miss, and whose strength adds nothing. */
const SURE = { level: 20, strength: 10 } as const;

describe("a weapon:", () => {
  it.each([
    ["mace", [2, 4], [1, 3]],
    ["long_sword", [3, 4], [1, 2]],
    ["two_handed_sword", [4, 4], [1, 2]],
    ["dagger", [1, 6], [1, 4]],
    ["spear", [2, 3], [1, 6]],
    ["dart", [1, 1], [1, 3]],
    ["shuriken", [1, 2], [2, 4]],
    ["short_bow", [1, 1], [1, 1]],
  ] as const)("%s does %j in the hand and %j thrown, in dice and sides", (id, [count, sides], thrown) => {
    const scene = new Scene("@E", { ...SURE, using: [id] });
    expectSpread(dealt(scene.repeat(400, () => scene.step("east")).flat()), dice(count, sides));
    expectSpread(dealt(scene.repeat(400, () => scene.throw(id)).flat()), dice(thrown[0], thrown[1]));
  });

  it("short bow: shoots only while it is in the hand, and adds its plusses to the arrow's", () => {
    const scene = new Scene(`@${".".repeat(60)}F`, { strength: 10 });
    const shoot = () => scene.act({ type: "fire", target: scene.monster.cell });
    expect(only(shoot(), "refused")).toHaveLength(1);
    scene.use("short_bow+2", { particulars: { hitPlus: 3 } });
    Object.assign(scene.hero.equipment.quiver!, { count: 2000, bonus: 1, particulars: { hitPlus: 2 } });
    const shots = scene.repeat(1500, () => dealt(shoot()));
    expectChance(
      shots.map(({ length }) => length > 0),
      hitChance(1, 3, 3 + 2),
    );
    expectSpread(shots.flat(), dice(2, 3, 2 + 1));
  });

  it("arrow: does 2d3 from a bow and 1 from the hand, and is lost if it hits but not if it misses", () => {
    const scene = new Scene("@..F", { strength: 10, level: 8, using: ["short_bow"] });
    scene.hero.equipment.quiver!.count = 1000;
    const wounds = dealt(
      scene.repeat(1000, () => scene.act({ type: "fire", target: scene.monster.cell })).flat(),
    );
    expectSpread(wounds, dice(2, 3));
    expect(scene.state.floor.piles.reduce((sum, { item }) => sum + item.count, 0)).toBe(1000 - wounds.length);
    scene.use("mace");
    expect(new Set(dealt(scene.repeat(50, () => scene.throw("arrow")).flat()))).toEqual(new Set([1]));
  });
});

describe("armour:", () => {
  it.each([
    ["leather_armor", 8],
    ["ring_mail", 7],
    ["studded_leather_armor", 7],
    ["scale_mail", 6],
    ["chain_mail", 5],
    ["splint_mail", 4],
    ["banded_mail", 4],
    ["plate_mail", 3],
  ])("%s has class %i, and takes two turns to put on or take off", (id, armorClass) => {
    const scene = new Scene("@Z");
    expect(scene.timed(() => scene.act({ type: "remove", slot: 1 }))).toBe(2);
    expect(scene.timed(() => scene.use(id))).toBe(2);
    expect(10 - scene.view.hero.defense).toBe(armorClass);
    expectChance(
      scene.repeat(1000, () => wasStruck(scene.wait())),
      hitChance(2, armorClass),
    );
  });
});

describe("food:", () => {
  function mealsOf(id: string, food: number): { food: number; xp: number }[] {
    const scene = new Scene("@").set("food", food);
    // The turn of eating uses 1.
    return scene.repeat(2500, () => {
      scene.use(id);
      return { food: scene.stat("food") + 1, xp: scene.stat("xp") };
    });
  }

  it("a food ration is worth 1,100 to 1,499 turns, up to 2,000, and 29 in 100 give a point of experience", () => {
    const meals = mealsOf("food_ration", 700);
    expectSpread(
      meals.map(({ food }) => food),
      mapped(between(1100, 1499), (meal) => Math.min(2000, 700 + meal)),
    );
    expectChance(
      meals.map(({ xp }) => xp === 1),
      0.29,
    );
  });

  it("a slime mold is worth as much, counted from nothing for the starving, and teaches nothing", () => {
    const meals = mealsOf("slime_mold", -500);
    expectSpread(
      meals.map(({ food }) => food),
      between(1100, 1499),
    );
    expect(meals.filter(({ xp }) => xp > 0)).toEqual([]);
  });
});
