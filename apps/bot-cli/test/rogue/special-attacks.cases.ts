import { describe, expect, it } from "vitest";
import { about, handfuls, hitChance, STARTING_ARMOR_CLASS, saveChance, THRESHOLDS } from "./facts.js";
import { between, dice, expectChance, expectSpread, mixed, times } from "./odds.js";
import { dealt, happened, lengthOf, only, PLENTY, Scene, taken, wasStruck } from "./scene.js";

/** Waits until a blow lands, and returns that turn's events. */
function untilStruck(scene: Scene): ReturnType<Scene["wait"]> {
  for (;;) {
    const events = scene.wait();
    if (wasStruck(events)) return events;
  }
}

describe("special attacks:", () => {
  it("aquator: rusts armour by 1 in a turn that either blow lands, as far as class 9, but never leather", () => {
    const scene = new Scene("@A");
    const armor = scene.hero.equipment.armor!;
    const losses = scene.repeat(1500, () => {
      armor.bonus = 1;
      expect(taken(scene.wait())).toBe(0);
      return 1 - armor.bonus;
    });
    expectChance(
      losses.map((loss) => loss === 1),
      1 - (1 - hitChance(5, STARTING_ARMOR_CLASS)) ** 2,
    );
    expect(Math.max(...losses)).toBe(1);
    const classAfterSoaking = (...using: string[]): number => {
      const soaked = new Scene("@A", { using });
      soaked.wait(100);
      return 10 - soaked.view.hero.defense;
    };
    expect([
      classAfterSoaking(),
      classAfterSoaking("protection+2"),
      classAfterSoaking("leather_armor"),
    ]).toEqual([9, 7, 8]);
  });

  it("dragon: one turn in five it breathes 6d6 along a straight line of up to six cells", () => {
    const scene = new Scene(times(9, (y) => (y === 0 ? "@.......D" : ".........")));
    const turnsFrom = (x: number, y: number, count: number) =>
      scene.repeat(count, () => {
        scene.move(scene.monster, scene.cell(x, y));
        return scene.wait();
      });
    const breathes = (x: number, y: number): boolean => happened(turnsFrom(x, y, 80).flat(), "ability_used");
    expect([breathes(0, 6), breathes(4, 4), breathes(1, 0)]).toEqual([true, true, true]);
    expect([breathes(7, 0), breathes(5, 5), breathes(2, 1)]).toEqual([false, false, false]);
    const turns = turnsFrom(6, 0, 4000);
    expectChance(
      turns.map((events) => happened(events, "ability_used")),
      1 / 5,
    );
    const burns = turns.filter((events) => happened(events, "ability_used")).map(taken);
    expectChance(burns.map(Boolean), 1 - saveChance("magic", 1));
    expectSpread(burns.filter(Boolean), dice(6, 6));
  });

  it("dragon: its flame passes other monsters on its way, and bounces", () => {
    const scene = new Scene("@FD", { level: 20 });
    const flames = scene.repeat(600, () => scene.wait()).filter((events) => happened(events, "ability_used"));
    const cells = flames.map((events) =>
      only(events, "bolt_flew")[0]!.cells.map((cell) => scene.xOf({ cell })),
    );
    expect(Math.min(...cells.map(({ length }) => length))).toBe(2);
    expect(cells).toContainEqual([1, 0, 0, 1, 2, 2]);
  });

  it("dragon: is immune to flame, but not to cold or lightning", () => {
    const scene = new Scene("@..D...");
    const isHurtBy = (stick: string): boolean =>
      dealt(scene.repeat(30, () => scene.zap(stick)).flat()).some(Boolean);
    expect(["fire", "cold", "lightning"].map(isHurtBy)).toEqual([false, true, true]);
  });

  it("flytrap: never moves, but attacks a hero beside it", () => {
    const scene = new Scene("@.F.");
    expect([taken(scene.wait(30)), scene.xOf(scene.monster)]).toEqual([0, 2]);
    scene.step("east");
    expect(wasStruck(scene.wait(30))).toBe(true);
  });

  it("flytrap: a hit holds the hero and costs 1, a miss costs as much as there have been hits, and its death frees", () => {
    const scene = new Scene([".@F", "#j#"], { level: 20 });
    let hits = 0;
    times(60, () => {
      const events = scene.wait();
      expect(taken(events)).toBe(wasStruck(events) ? 1 : hits);
      hits += Number(wasStruck(events));
    });
    expect([dealt(scene.step("west", "south")), scene.xOf(scene.hero)]).toEqual([[], 1]);
    scene.monster.health = 1;
    scene.step("east", "west");
    expect([scene.xOf(scene.hero), scene.stat("grip")]).toEqual([0, 0]);
  });

  it.each(["invisibility", "polymorph", "cancellation", "teleport_away", "teleport_to"])(
    "flytrap: lets go when it is zapped with %s",
    (stick) => {
      const scene = new Scene("@F.......");
      untilStruck(scene);
      expect(only(scene.zap(stick), "condition_ended").map(({ condition }) => condition)).toContain(
        "gripped",
      );
    },
  );

  it("ice monster: each touch freezes for 2 or 3 more turns, and more than 50 of them kill", () => {
    const victims = times(400, () => {
      const scene = new Scene("@I");
      const events = untilStruck(scene);
      return { first: lengthOf(events, "overcome")!, isDead: scene.view.ending !== undefined };
    });
    expectSpread(
      victims.map(({ first }) => first),
      between(2, 3),
    );

    // The chance of dying with so many turns to go, by iteration. On the last one the hero is no easier to hit.
    let doom = times(54, (left) => Number(left > 50));
    times(3000, () => {
      doom = doom.map((chance, left, all) => {
        const hit = hitChance(1, STARTING_ARMOR_CLASS, left > 1 ? 4 : 0);
        return left < 1 || left > 50
          ? chance
          : (1 - hit) * all[left - 1]! + (hit * (all[left + 1]! + all[left + 2]!)) / 2;
      });
    });
    expectChance(
      victims.map(({ isDead }) => isDead),
      (doom[2]! + doom[3]!) / 2,
    );
  });

  it("leprechaun: steals a handful of gold, or five unless the hero saves, and vanishes even with none", () => {
    const losses = times(500, () => {
      const scene = new Scene("@L", { depth: 3, level: 10 });
      scene.hero.gold = 1000;
      expect(happened(untilStruck(scene), "monster_vanished")).toBe(true);
      return 1000 - scene.hero.gold;
    });
    const saves = saveChance("magic", 10);
    expectSpread(losses, mixed([saves, handfuls(1, 3)], [1 - saves, handfuls(5, 3)]));
    expect(happened(untilStruck(new Scene("@L")), "monster_vanished")).toBe(true);
  });

  it("leprechaun: drops a handful of gold, or five if the hero saves, but none on the way back up", () => {
    const hoardOf = (deepest: number): number => {
      const scene = new Scene("@l", { depth: 3, level: 12 });
      scene.state.journey.deepest = deepest;
      scene.monster.health = 1;
      scene.step("east");
      return scene.state.floor.piles[0]?.item.count ?? 0;
    };
    const saves = saveChance("magic", 12);
    expectSpread(
      times(500, () => hoardOf(3)),
      mixed([1 - saves, handfuls(1, 3)], [saves, handfuls(5, 3)]),
    );
    expect(hoardOf(26)).toBe(0);
  });

  it("nymph: steals one magic thing that isn't in use, and vanishes; with none to take, she stays", () => {
    const stolen = times(300, () => {
      const scene = new Scene("@N", { using: ["protection+1"] });
      scene.give("healing", { count: 5 });
      for (const id of ["plate_mail+1", "spear"]) scene.give(id);
      const events = untilStruck(scene);
      const { item } = only(events, "stolen")[0]!;
      expect([item.count, happened(events, "monster_vanished")]).toEqual([1, true]);
      return ["short_bow", "healing", "plate_mail"].indexOf(item.kind!.id);
    });
    expectSpread(stolen, between(0, 2));
    const poor = new Scene("@N");
    poor.hero.pack.pop();
    expect(happened(poor.wait(50), "monster_vanished")).toBe(false);
  });

  it("medusa: once, when she is awake, her gaze confuses for about 20 turns unless it is saved against", () => {
    const gazes = times(400, () => {
      const scene = new Scene("@...#M", { level: 6 });
      scene.move(scene.monster, scene.cell(3));
      expect(lengthOf(scene.wait(), "confused")).toBeUndefined();
      const turns = lengthOf(scene.wait(), "confused");
      expect(lengthOf(scene.wait(3), "confused")).toBeUndefined();
      return turns ?? 0;
    });
    expectChance(gazes.map(Boolean), 1 - saveChance("magic", 6));
    expectSpread(gazes.filter(Boolean), about(20));
    const afar = (): Scene => {
      const scene = new Scene("@:/.....#m");
      scene.step("east");
      scene.move(scene.monster, scene.cell(7));
      return scene;
    };
    const onEntering = times(400, () => lengthOf(afar().step("east"), "confused") !== undefined);
    expectChance(onEntering, (2 / 3) * (1 - saveChance("magic", 1)));
    for (const potion of ["blindness", "hallucination"]) {
      const scene = new Scene("@.#M", { using: [potion] });
      scene.move(scene.monster, scene.cell(1));
      expect(lengthOf(scene.wait(3), "confused")).toBeUndefined();
      expect(scene.monster.raised.get("gazed")).toBeUndefined();
    }
  });

  it("rattlesnake: a bite takes a point of strength unless it is saved against", () => {
    const scene = new Scene("@R", { level: 5 });
    const bites = scene.repeat(2000, () => {
      untilStruck(scene);
      return scene.hero.strength === 15;
    });
    expectChance(bites, 1 - saveChance("poison", 5));
  });

  it("wraith: 15 hits in 100 take a level and 1d10 of the most health, and kill a hero with no experience", () => {
    const scene = new Scene("@W", { level: 5 }).set("xp", 150);
    const hits = scene.repeat(3000, () => {
      untilStruck(scene);
      return { level: scene.stat("level"), xp: scene.stat("xp"), loss: PLENTY - scene.hero.maxHealth };
    });
    const drains = hits.filter(({ loss }) => loss > 0);
    expectChance(
      hits.map(({ loss }) => loss > 0),
      0.15,
    );
    expectSpread(
      drains.map(({ loss }) => loss),
      dice(1, 10),
    );
    expect(new Set(drains.map(({ level, xp }) => `${level} ${xp}`))).toEqual(
      new Set([`4 ${THRESHOLDS[3]! + 1}`]),
    );

    const novice = new Scene("@W").set("xp", 5);
    while (novice.stat("xp") > 0) novice.wait();
    expect([novice.stat("level"), novice.view.ending]).toEqual([1, undefined]);
    novice.wait(300);
    expect(novice.view.ending?.type).toBe("died");
  });

  it("vampire: 30 hits in 100 take 1d3 of health and of the most, leaving 1 unless the most is gone", () => {
    const scene = new Scene("@V");
    const losses = scene.repeat(2000, () => {
      const events = untilStruck(scene);
      const loss = PLENTY - scene.hero.maxHealth;
      expect(PLENTY - scene.hero.health).toBe(only(events, "hero_hurt")[0]!.damage + loss);
      return loss;
    });
    expectSpread(losses, mixed([0.7, between(0, 0)], [0.3, dice(1, 3)]));
    times(100, () => {
      const frail = new Scene("@V");
      frail.hero.health = 8;
      const [bite] = only(untilStruck(frail), "hero_hurt");
      expect(frail.view.ending === undefined).toBe(bite!.health > 0);
    });
  });
});
