import { describe, expect, it } from "vitest";
import { hitChance, saveChance } from "./facts.js";
import { between, dice, expectChance, expectSpread, mixed, type Spread, times } from "./odds.js";
import { dealt, happened, Scene, taken, wasStruck } from "./scene.js";

/** The food that a ring uses in a turn, beyond the hero's own 1. */
function expectAppetite(ring: string, appetite: number | Spread): void {
  const scene = new Scene("@", { using: [ring] });
  const food = scene.stat("food");
  const eaten = scene.repeat(typeof appetite === "number" ? 30 : 2500, () => {
    scene.wait();
    return food - scene.stat("food") - 1;
  });
  expectSpread(eaten, typeof appetite === "number" ? between(appetite, appetite) : appetite);
}

function oneTurnIn(turns: number, food: number = 1): Spread {
  return mixed([1 / turns, between(food, food)], [1 - 1 / turns, between(0, 0)]);
}

describe("a ring of", () => {
  it("protection: adds its plus to armour and to saves against magic", () => {
    expectAppetite("protection+1", 1);
    const using = ["protection+2", "protection+2"];
    const scene = new Scene("@H", { using });
    expectChance(
      scene.repeat(2000, () => wasStruck(scene.wait())),
      hitChance(1, 6 - 4),
    );
    const cell = new Scene("@...", { using });
    const scorched = cell.repeat(2000, () => {
      cell.hero.cell = cell.cell(1);
      return taken(cell.zap("fire")) > 0;
    });
    expectChance(scorched, 1 - saveChance("magic", 1, 4));
  });

  it("add strength: adds its plus while it is worn", () => {
    expectAppetite("add_strength+1", 1);
    const scene = new Scene("@", { using: ["add_strength+2"] });
    expect(scene.stat("strength")).toBe(18);
    scene.act({ type: "remove", slot: scene.view.hero.worn.length - 1 });
    scene.use("restore_strength");
    expect(scene.stat("strength")).toBe(16);
  });

  it("sustain strength: no potion, bite or dart weakens the hero", () => {
    expectAppetite("sustain_strength", 1);
    const scene = new Scene("^@R", {
      legend: { "^": { trap: "poison_dart_trap" } },
      using: ["sustain_strength"],
    });
    times(30, () => {
      scene.hero.cell = scene.cell(1);
      scene.move(scene.monster, scene.cell(2));
      scene.use("poison");
      scene.step("west");
      scene.act({ type: "confirm" });
    });
    expect(scene.stat("strength")).toBe(16);
  });

  it("searching: searches once each turn", () => {
    expectAppetite("searching", oneTurnIn(3));
    const scene = new Scene("@^", { legend: { "^": { trap: "trapdoor" } }, using: ["searching"] });
    const finds = scene.repeat(1000, () => {
      scene.state.floor.traps[0]!.known = false;
      return happened(scene.wait(), "trap_found");
    });
    expectChance(finds, 1 / 2);
  });

  it("see invisible: shows a phantom while it is worn", () => {
    expectAppetite("ring_see_invisible", oneTurnIn(5));
    const scene = new Scene("@..p");
    scene.use("ring_see_invisible");
    expect(scene.view.monsters).toHaveLength(1);
    scene.act({ type: "remove", slot: scene.view.hero.worn.length - 1 });
    expect(scene.view.monsters).toHaveLength(0);
  });

  it("adornment: does nothing, and costs nothing", () => {
    const [adorned, bare] = [new Scene("@"), new Scene("@")];
    adorned.use("adornment");
    bare.wait();
    expect(adorned.view.hero.stats).toEqual(bare.view.hero.stats);
    expectAppetite("adornment", 0);
  });

  it("aggravate monster: is cursed, and wakes every monster, even those of the next floor", () => {
    expectAppetite("aggravate_monster", 0);
    const scene = new Scene("@>#i#j");
    scene.use("aggravate_monster");
    expect(scene.monsters.map(({ state }) => state)).toEqual(["hunting", "hunting"]);
    scene.step("east");
    scene.act({ type: "descend" });
    scene.wait();
    expect(new Set(scene.state.floor.monsters.map(({ state }) => state))).toEqual(new Set(["hunting"]));
    expect(scene.hero.gear[0]!.cursed).toBe(true);
  });

  it("dexterity: adds its plus to hit with the weapon in hand, but not with fists or a throw", () => {
    expectAppetite("dexterity+1", oneTurnIn(3));
    const scene = new Scene("@E", { using: ["dexterity+2", "dexterity+2"] });
    const hitsBy = (attack: () => Parameters<typeof dealt>[0]) =>
      scene.repeat(1000, () => dealt(attack()).length > 0);
    expectChance(
      hitsBy(() => scene.step("east")),
      hitChance(1, 7, 1 + 4),
    );
    expectChance(
      hitsBy(() => scene.throw("dart")),
      hitChance(1, 7),
    );
    scene.act({ type: "remove", slot: 0 });
    expectChance(
      hitsBy(() => scene.step("east")),
      hitChance(1, 7),
    );
  });

  it("increase damage: adds its plus to the weapon in hand, but not to fists or a throw", () => {
    expectAppetite("increase_damage+1", oneTurnIn(3));
    const scene = new Scene("@E", { using: ["increase_damage+2"], level: 20 });
    expectSpread(dealt(scene.repeat(300, () => scene.step("east")).flat()), dice(2, 4, 1 + 1 + 2));
    expectSpread(dealt(scene.repeat(300, () => scene.throw("dart")).flat()), dice(1, 3, 1));
    scene.act({ type: "remove", slot: 0 });
    expectSpread(dealt(scene.repeat(300, () => scene.step("east")).flat()), dice(1, 4, 1));
  });

  it("regeneration: each heals 1 a turn, in place of the usual healing", () => {
    expectAppetite("regeneration", 2);
    const gains = [1, 2].map((rings) => {
      const scene = new Scene("@", { using: times(rings, () => "regeneration"), level: 12 });
      scene.hero.health = 1;
      scene.wait(40);
      return scene.hero.health - 1;
    });
    expect(gains).toEqual([40, 80]);
  });

  it("slow digestion: saves a turn's food one turn in 2", () => {
    expectAppetite("slow_digestion", oneTurnIn(2, -1));
  });

  it("teleportation: is cursed, and moves the hero one turn in 50", () => {
    expectAppetite("ring_teleportation", 0);
    const scene = new Scene(
      times(20, (y) => `${y === 0 ? "@" : "."}${".".repeat(60)}`),
      { using: ["ring_teleportation"] },
    );
    expectChance(
      scene.repeat(10_000, () => happened(scene.wait(), "teleported")),
      1 / 50,
    );
    expect(scene.hero.gear[0]!.cursed).toBe(true);
  });

  it("stealth: nothing mean wakes, though an orc does", () => {
    expectAppetite("stealth", 1);
    const scene = new Scene(["@####.", ":###.o", ":::/h."], { using: ["stealth"] });
    scene.step("south", "south", "east", "east", "east");
    scene.wait(30);
    expect(scene.monsters.map(({ state }) => state)).toEqual(["hunting", "asleep"]);
  });

  it("maintain armor: nothing rusts", () => {
    expectAppetite("maintain_armor", 1);
    const scene = new Scene("@A", { using: ["maintain_armor"] });
    expect([wasStruck(scene.wait(50)), 10 - scene.view.hero.defense]).toEqual([true, 6]);
  });
});
