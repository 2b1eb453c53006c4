import { describe, expect, it } from "vitest";
import { about, hitChance, STARTING_ARMOR_CLASS, saveChance, THRESHOLDS } from "./facts.js";
import { between, dice, expectChance, expectSpread, mapped, mixed, times } from "./odds.js";
import { data, dealt, happened, lengthOf, only, Scene, taken, wasStruck } from "./scene.js";

describe("rules:", () => {
  it("d20 to-hit against armour class: by level and plus, and no easier on a sleeper", () => {
    for (const [letter, armorClass, level] of [
      ["z", 8, 1],
      ["c", 4, 5],
      ["u", -2, 9],
      ["u", -2, 1],
    ] as const) {
      const scene = new Scene(`@${letter}`, { level });
      const swings = scene.repeat(1200, () => {
        scene.monster.state = "asleep";
        return dealt(scene.step("east")).length > 0;
      });
      expectChance(swings, hitChance(level, armorClass, 1));
    }
  });

  it("d20 to-hit against armour class: 4 easier on a helpless hero, until the turn of waking", () => {
    const scene = new Scene("^@H", { legend: { "^": { trap: "sleeping_gas_trap" } } });
    const naps = scene.repeat(1000, () => {
      scene.hero.cell = scene.cell(1);
      scene.move(scene.monster, scene.cell(2));
      scene.state.floor.traps[0]!.known = false;
      // It spends the first turn in following, and swings in each of the five that are lost.
      return scene.step("west").filter(({ type }) => type === "hero_hurt" || type === "blow_missed");
    });
    const hitsOn = (turn: number): boolean[] => naps.map((swings) => swings[turn]!.type === "hero_hurt");
    expectChance(hitsOn(3), hitChance(1, STARTING_ARMOR_CLASS, 4));
    expectChance(hitsOn(4), hitChance(1, STARTING_ARMOR_CLASS));
  });

  it("strength tables: what each strength from 3 to 31 adds to hit and to damage", () => {
    const toHit = [-4, -3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3];
    const toDamage = [
      -4, -3, -2, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 3, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5, 6,
    ];
    toHit.forEach((plus, index) => {
      const scene = new Scene("@E", { strength: index + 3, using: ["dart+9"] });
      const swingsWith = (hitPlus: number): number[][] => {
        scene.hero.equipment.weapon!.particulars = { hitPlus };
        return scene.repeat(200, () => dealt(scene.step("east")));
      };
      // An emu needs 12. With just enough no swing misses, and with one less some do.
      expect(new Set(swingsWith(12 - plus).map(String))).toEqual(new Set([String(1 + 9 + toDamage[index]!)]));
      expect(swingsWith(11 - plus)).toContainEqual([]);
    });
  });

  it.each([1, 2, 9, 20])("saving throws: against magic and poison at level %i", (level) => {
    const scene = new Scene(".@..", { level });
    expectChance(
      scene.repeat(1500, () => taken(scene.zap("cold")) === 0),
      saveChance("magic", level),
    );
    const bitten = new Scene("@R", { level });
    const bites = bitten.repeat(2500, () => (wasStruck(bitten.wait()) ? [bitten.hero.strength === 16] : []));
    expectChance(bites.flat(), saveChance("poison", level));
  });

  it("experience and levels: each comes at its threshold, with 1d10 more health", () => {
    const gains = times(15, () => {
      const scene = new Scene("@").set("food", 2000);
      return THRESHOLDS.map((xp, index) => {
        const { health, maxHealth } = scene.set("xp", xp - 2).hero;
        const learn = (): number => {
          for (const before = scene.stat("xp"); scene.stat("xp") === before; ) scene.use("food_ration");
          return scene.stat("level");
        };
        expect([learn(), learn()]).toEqual([index + 1, index + 2]);
        expect(scene.hero.health - health).toBe(scene.hero.maxHealth - maxHealth);
        return scene.hero.maxHealth - maxHealth;
      });
    });
    expectSpread(gains.flat(), dice(1, 10));
  });

  it("hunger: 1,300 turns of food, hungry below 300, weak below 150, and dead 852 turns after the last", () => {
    const scene = new Scene("@");
    const turnOf = (isThere: () => boolean): number => {
      while (!isThere()) scene.wait();
      return scene.view.turn;
    };
    const turns = [() => scene.has("hungry"), () => scene.has("weak"), () => scene.view.ending !== undefined];
    expect(turns.map(turnOf)).toEqual([1001, 1151, 1300 + 852]);
  });

  it("hunger: with no food left, one waking turn in five brings a faint of 4 to 11, until a meal", () => {
    const scene = new Scene("@").set("food", -10);
    const faints = scene.repeat(2000, () => lengthOf(scene.wait(), "overcome") ?? 0);
    expectSpread(faints, mixed([4 / 5, between(0, 0)], [1 / 5, between(4, 11)]));
    scene.use("slime_mold");
    expect(scene.hero.statuses).toEqual([]);
  });

  it("hunger: the Amulet feeds the hero, but not the rings", () => {
    const scene = new Scene("@", { using: ["stealth"] }).set("food", 1000);
    scene.hero.amulets = 1;
    scene.wait(100);
    expect(scene.stat("food")).toBe(900);
  });

  it("healing by level: 1 in 21 - 2 x level turns, and from level 8 up to level - 7 in every 3", () => {
    const gainsAt = (level: number, turns: number): number[] => {
      const scene = new Scene("@", { level });
      return times(turns, () => {
        scene.hero.health = 1;
        scene.wait();
        return scene.hero.health - 1;
      });
    };
    for (const level of [1, 2, 3, 4, 5, 6, 7, 8]) {
      const every = level < 8 ? 21 - 2 * level : 3;
      expect(gainsAt(level, 60)).toEqual(times(60, (turn) => Number((turn + 1) % every === 0)));
    }
    expectSpread(
      gainsAt(12, 900).filter((_, turn) => turn % 3 === 2),
      between(1, 5),
    );
  });

  it("healing by level: a fight starts the count again", () => {
    const scene = new Scene("@.F", { level: 8 });
    scene.hero.health = 100;
    times(30, () => scene.throw("dart"));
    expect(scene.hero.health).toBe(100);
    scene.wait(2);
    expect(scene.hero.health).toBe(101);
  });

  it("wandering monsters: about 70 turns apart, and then one chance in six every fourth turn, hunting from afar", () => {
    const rows = ["@", "#", ...times(15, () => ".".repeat(70))];
    const gaps = times(40, () => {
      const scene = new Scene(rows, { wanderers: true });
      return times(8, () =>
        scene.timed(() => {
          while (!happened(scene.wait(), "monster_created"));
          expect(scene.state.floor.monsters.at(-1)!.state).toBe("hunting");
        }),
      );
    });
    const rolls = new Map(times(80, (failures) => [failures + 1, (5 / 6) ** failures / 6]));
    // The wait's first turn is the one in which the last wanderer came.
    const spread = mapped(about(70), (wait) => mapped(rolls, (count) => wait - 1 + 4 * count));
    expectSpread(gaps.flat(), spread);
  });

  it("starting kit: a ration, ring mail +1, a mace +1,+1, a bow +1,+0 and 25 to 39 arrows, all known", () => {
    const { hero } = new Scene("@", { mortal: "all" }).view;
    const kit = [...hero.worn, ...hero.pack].map(
      ({ kind, hitPlus = 0, bonus }) => `${kind!.id} ${hitPlus},${bonus}`,
    );
    expect(kit).toEqual(["mace 1,1", "ring_mail 0,1", "arrow 0,0", "food_ration 0,0", "short_bow 1,0"]);
    expect([hero.health, hero.strength, 10 - hero.defense, hero.stats.get("level")]).toEqual([12, 16, 6, 1]);
    expectSpread(
      times(300, () => new Scene("@").hero.equipment.quiver!.count),
      between(25, 39),
    );
  });

  it("unknown potions and scrolls: each kind has a look of its own, and only some are told by use", () => {
    const looksOf = ({ state }: Scene): string[] => [...state.looks.values()].map(({ name }) => name);
    expect(looksOf(new Scene("@"))).toHaveLength(14 + 18 + 14 + 14);
    expect(looksOf(new Scene("@"))).not.toEqual(looksOf(new Scene("@")));
    const told = data.items
      .filter(({ type }) => ["potion", "scroll", "gear", "device"].includes(type))
      .filter(({ id, type }) => {
        const scene = new Scene("@..Z..#!..", { legend: { "!": { item: "healing" } } });
        if (type === "device") scene.zap(id);
        else scene.use(id);
        return scene.knows(id);
      });
    expect(told.map(({ id }) => id).join(" ")).toBe(
      [
        "confusion hallucination poison gain_strength healing magic_detection raise_level extra_healing haste_self",
        "blindness levitation magic_mapping sleep identify_potion identify_scroll identify_weapon identify_armor",
        "identify_ring_wand_or_staff scroll_teleportation light lightning fire cold polymorph magic_missile",
      ].join(" "),
    );
  });

  it("no diagonal step through a door, or round a corner, and no blow either", () => {
    const scene = new Scene(["..#", ".@/", "..#"]);
    scene.step("north");
    expect(scene.timed(() => scene.step("southeast"))).toBe(0);
    scene.step("south", "east");
    expect([scene.timed(() => scene.step("northwest")), scene.xOf(scene.hero)]).toEqual([0, 2]);
    const corner = new Scene(["@#", ".F"], { level: 20 });
    expect([dealt(corner.step("southeast")), taken(corner.wait(30))]).toEqual([[], 0]);
    const chased = new Scene(["@#", ".Z"]);
    chased.wait();
    expect(chased.monster.cell).toBe(chased.cell(0, 1));
  });

  it("pack of 23: what is worn counts, and so does each potion, but a bundle of missiles is one", () => {
    const legend = { "!": { item: "healing" }, ")": { item: "dart", count: 12 } };
    const scene = new Scene(`@)${"!".repeat(20)}`, { legend });
    const events = scene.step(...times(21, () => "east" as const));
    expect(only(events, "item_picked_up")).toHaveLength(23 - 5);
    expect([scene.view.hero.packLoad, scene.view.turn]).toEqual([23, 21]);
  });

  it("score is gold", () => {
    const scene = new Scene("@$>", { depth: 9, legend: { $: { item: "gold", count: 123 } } });
    scene.step("east", "east");
    scene.act({ type: "descend" });
    expect([scene.view.depth, scene.view.score]).toEqual([10, 123]);
  });
});
