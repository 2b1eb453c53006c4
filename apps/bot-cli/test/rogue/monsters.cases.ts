import type { Direction } from "@amulets/engine";
import { describe, expect, it } from "vitest";
import { experienceFor, factsOf, MONSTERS, roundOf, STARTING_ARMOR_CLASS } from "./facts.js";
import { dice, expectChance, expectSpread, times } from "./odds.js";
import { dealt, happened, only, Scene, wasStruck } from "./scene.js";

const HALL = `@${".".repeat(30)}`;

/** The damage of a monster's blows alone, turn after turn. */
function roundsOf(letter: string, count: number): number[] {
  const scene = new Scene(`@${letter}`);
  return scene.repeat(count, () =>
    only(scene.wait(), "hero_hurt").reduce(
      (sum, { harm, damage }) => sum + (harm.by === "melee" ? damage : 0),
      0,
    ),
  );
}

/** How often a monster two cells or more from the hero ends its turn on each cell around where it was. */
function firstSteps(letter: string): number[] {
  const scene = new Scene([".....".padEnd(12, "."), `@......${letter}....`, ".".repeat(12)]);
  return scene.repeat(3000, () => {
    scene.move(scene.monster, scene.cell(7, 1));
    scene.wait();
    return scene.xOf(scene.monster) - 7;
  });
}

describe("monsters:", () => {
  it.each(MONSTERS)(
    "$id has level d8 of health, its letter, its armour class and its experience",
    (facts) => {
      const letter = facts.letter.toLowerCase();
      const herd = new Scene(["@", "#", ...times(4, () => letter.repeat(75))], { mortal: "all" }).monsters;
      expectSpread(
        herd.map(({ health }) => health),
        dice(facts.level, 8),
      );
      expect([herd[0]!.kind.glyph, 10 - herd[0]!.kind.defense]).toEqual([facts.letter, facts.armorClass]);
      times(8, () => {
        const scene = new Scene(`@${facts.letter}`, {
          mortal: "monsters",
          level: 21,
          using: ["two_handed_sword+200"],
        });
        const { health } = scene.monster;
        scene.hero.equipment.weapon!.particulars = { hitPlus: 20 };
        while (scene.monster.health > 0) scene.step("east");
        expect(scene.stat("xp")).toBe(experienceFor(facts, health));
      });
    },
  );

  it.each([..."EHSZKO"])("plain stat lines: %s hits as its level and its dice say", (letter) => {
    expectSpread(roundsOf(letter, 1500), roundOf(factsOf(letter), STARTING_ARMOR_CLASS));
  });

  it("plain stat lines: a troll, a vampire and a griffin don't regenerate", () => {
    const scene = new Scene("@#T#V#G");
    for (const monster of scene.monsters) monster.health = 1;
    scene.wait(100);
    expect(scene.monsters.map(({ health }) => health)).toEqual([1, 1, 1]);
  });

  it.each([..."CQTYUJG"])("several attacks a turn: each of %s's is rolled by itself", (letter) => {
    expectSpread(roundsOf(letter, 1500), roundOf(factsOf(letter), STARTING_ARMOR_CLASS));
  });

  describe("mean ones wake two times in three", () => {
    /** Whether a sleeper in a room wakes as the hero takes some steps from the cell `from` of the passage's row. */
    function wakings(letter: string, from: number, ...steps: readonly Direction[]): boolean[] {
      const scene = new Scene([`###.....${letter}`, "@:/......", "###......"]);
      return scene.repeat(letter === "h" ? 1000 : 40, () => {
        scene.monster.state = "asleep";
        scene.move(scene.monster, scene.cell(8));
        scene.hero.cell = scene.cell(from, 1);
        scene.step(...steps);
        return scene.monster.state !== "asleep";
      });
    }

    it("as the hero comes into their room, and again on leaving it, but not in between", () => {
      expectChance(wakings("h", 1, "east", "east", "east", "south"), 2 / 3);
      expectChance(wakings("h", 3, "west", "west"), 2 / 3);
      expectChance(wakings("h", 3, "east", "south", "north", "west", "west", "east"), 0);
    });

    it("for each turn that the hero spends beside them", () => {
      const scene = new Scene("@h");
      const wakes = scene.repeat(1000, () => {
        scene.monster.state = "asleep";
        expect(wasStruck(scene.wait())).toBe(false);
        return scene.monster.state !== "asleep";
      });
      expectChance(wakes, 2 / 3);
    });

    it("and the others, but for the orc, sleep until they are attacked", () => {
      for (const { letter, isMean } of MONSTERS) {
        const scene = new Scene(`@${letter.toLowerCase()}`);
        scene.wait(30);
        expect([letter, scene.monster.state !== "asleep"]).toEqual([letter, isMean || letter === "O"]);
      }
      expectChance(wakings("c", 1, "east", "east"), 0);
    });
  });

  it("bat: half its steps go to any of nine cells", () => {
    const [nearer, same] = [1 / 2 + 3 / 18, 3 / 18];
    // It flies, so it takes two.
    expectSpread(
      firstSteps("B"),
      new Map([
        [-2, nearer ** 2],
        [-1, 2 * nearer * same],
        [0, same ** 2 + 2 * nearer * same],
        [1, 2 * same ** 2],
        [2, same ** 2],
      ]),
    );
  });

  it("phantom: one step in five goes to any of nine cells", () => {
    expectSpread(
      firstSteps("P"),
      new Map([
        [-1, 4 / 5 + 1 / 15],
        [0, 1 / 15],
        [1, 1 / 15],
      ]),
    );
  });

  it("phantom: is never seen, even as it strikes", () => {
    const scene = new Scene("@P");
    expect([wasStruck(scene.wait(20)), scene.view.monsters]).toEqual([true, []]);
  });

  it.each([..."KG"])("%s takes a second step when it is far, but never a step and a blow", (letter) => {
    const scene = new Scene(`@.......${letter}`);
    const turns = times(5, () => {
      const events = scene.wait();
      return [scene.xOf(scene.monster), wasStruck(events) || happened(events, "blow_missed")];
    });
    expect(turns).toEqual([
      [6, false],
      [4, false],
      [2, false],
      [1, false],
      [1, true],
    ]);
  });

  it("orc: wakes for sure, takes the gold in its room before it fights, and drops it", () => {
    const lair = () =>
      new Scene(["@#", ":/....o....$"], { legend: { $: { item: "gold", count: 77 } }, level: 20 });
    const scene = lair();
    scene.step("south", "east");
    expect(happened(scene.wait(4), "monster_took")).toBe(true);
    expect(wasStruck(scene.wait(40))).toBe(true);
    scene.monster.health = 1;
    scene.step("east");
    expect(scene.state.floor.piles.map(({ item }) => item.count)).toContain(77);

    const angered = lair();
    angered.step("south", "east");
    angered.throw("dart");
    expect(angered.xOf(angered.monster)).toBe(6);
  });

  it("xeroc: looks like an item, and the blow that finds it out doesn't land", () => {
    const scene = new Scene("@x", { level: 20 });
    scene.wait(20);
    expect([scene.view.monsters, scene.view.piles.map(({ cell }) => cell)]).toEqual([
      [],
      [scene.monster.cell],
    ]);
    expect(dealt(scene.step("east"))).toEqual([]);
    expect([scene.view.monsters.length, scene.view.piles, scene.monster.state]).toEqual([1, [], "hunting"]);
    expect(dealt(scene.step("east"))).toHaveLength(1);
  });

  it("monsters carry items, each kind as often as its odds say, and drop them", () => {
    for (const { letter, carry } of MONSTERS) {
      const herd = times(carry > 0 ? 20 : 2, () => letter.toLowerCase().repeat(75));
      const { monsters } = new Scene(["@", "#", ...herd]);
      expectChance(
        monsters.map(({ loot }) => loot.length === 1),
        carry / 100,
      );
    }
    const scene = new Scene("@n", { level: 20 });
    const { loot } = Object.assign(scene.monster, { health: 1 });
    expect(loot).toHaveLength(1);
    scene.step("east");
    expect(scene.state.floor.piles.map(({ item }) => item)).toEqual(loot);
  });

  it("monsters never flee, and follow through doors and out of sight", () => {
    for (const { letter } of MONSTERS.filter(({ id }) => id !== "venus_flytrap")) {
      const scene = new Scene([`${HALL}/.`, `${"#".repeat(32)}.`, `${letter}${".".repeat(30)}/.`]);
      scene.monster.health = 1;
      let turns = 0;
      for (; turns < 400 && scene.view.map.steps(scene.monster.cell, scene.hero.cell) > 1; turns++)
        scene.wait();
      expect([letter, turns < 400, scene.monster.state]).toEqual([letter, true, "hunting"]);
    }
  });
});
