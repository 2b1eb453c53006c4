import { describe, expect, it } from "vitest";
import { about, THRESHOLDS } from "./facts.js";
import { between, dice, expectChance, expectSpread, mapped, times } from "./odds.js";
import { happened, lengthOf, only, Scene } from "./scene.js";

const ROOM = [".....", "..@..", "....."];

function expectLasts(potion: string, status: string, turns: number): void {
  const lengths = times(150, () => lengthOf(new Scene("@").use(potion), status)!);
  expectSpread(lengths, about(turns));
  const scene = new Scene("@").set("food", 2000);
  const [first, both] = times(2, () => lengthOf(scene.use(potion), status)!);
  expect([...about(turns).keys()]).toContain(both! - (first! - 1));
  scene.wait(both! - 2);
  expect(scene.has(status)).toBe(true);
  scene.wait();
  expect(scene.has(status)).toBe(false);
}

/** What a potion adds to the health and the most health of a hero who lacks `missing`. */
function healed(potion: string, level: number, missing: number): { health: number[]; most: number[] } {
  const scene = new Scene("@", { level });
  Object.assign(scene.hero, { maxHealth: 200, health: 200 - missing });
  const after = scene.repeat(1500, () => {
    scene.use(potion);
    return [scene.hero.health - 200 + missing, scene.hero.maxHealth - 200] as const;
  });
  return { health: after.map(([health]) => health), most: after.map(([, most]) => most) };
}

describe("a potion of", () => {
  it("confusion: lasts about 20 turns, sends 4 steps in 5 to any of nine cells and 1 throw in 5 any way", () => {
    expectLasts("confusion", "confused", 20);
    const scene = new Scene(ROOM);
    const start = scene.hero.cell;
    const confused = <Result>(trial: () => Result): Result[] =>
      scene.repeat(2000, () => {
        if (!scene.has("confused")) scene.use("confusion");
        scene.hero.cell = start;
        return trial();
      });
    const ends = confused(() => only(scene.step("east"), "moved")[0]?.to ?? start);
    expectChance(
      ends.map((cell) => cell === start + 1),
      1 / 5 + 4 / 5 / 9,
    );
    expectChance(
      ends.map((cell) => cell === start),
      4 / 5 / 9,
    );
    const flights = confused(() => only(scene.throw("dart"), "missile_flew")[0]!.cells[0]);
    expectChance(
      flights.map((cell) => cell === start + 1),
      4 / 5 + 1 / 5 / 8,
    );
  });

  it("hallucination: lasts about 850 turns, while a monster looks like any other", () => {
    expectLasts("hallucination", "hallucinating", 850);
    const scene = new Scene("@...i", { using: ["hallucination"] });
    const looks = times(300, () => {
      scene.wait();
      return scene.view.monsters[0]!.kind.id;
    });
    expect(new Set(looks).size).toBe(26);
  });

  it("poison: takes 1d3 strength, down to 3, and ends a hallucination", () => {
    const scene = new Scene("@", { using: ["hallucination"] });
    const losses = scene.repeat(600, () => {
      scene.use("poison");
      return 16 - scene.stat("strength");
    });
    expectSpread(losses, between(1, 3));
    expect(scene.has("hallucinating")).toBe(false);
    times(20, () => scene.use("poison"));
    expect(scene.stat("strength")).toBe(3);
  });

  it("gain strength: adds 1, up to 31", () => {
    const scene = new Scene("@");
    const strengths = times(17, () => {
      scene.use("gain_strength");
      return scene.stat("strength");
    });
    expect(strengths).toEqual(times(17, (index) => Math.min(31, 17 + index)));
  });

  it("see invisible: shows a phantom for about 850 turns, and cures blindness", () => {
    expectLasts("potion_see_invisible", "clear_sighted", 850);
    const scene = new Scene("@...p", { using: ["blindness"] });
    scene.use("potion_see_invisible");
    expect(scene.view.monsters.map(({ kind }) => kind.id)).toEqual(["phantom"]);
  });

  it("healing: heals level d4, adds 1 to the most if that is too much, and cures blindness", () => {
    expectSpread(healed("healing", 3, 100).health, dice(3, 4));
    const { health, most } = healed("healing", 3, 7);
    expectSpread(
      health,
      mapped(dice(3, 4), (roll) => Math.min(roll, 8)),
    );
    expect(most).toEqual(health.map((gain) => Number(gain > 7)));
    const scene = new Scene("@", { using: ["blindness", "hallucination", "healing"] });
    expect([scene.has("blind"), scene.has("hallucinating")]).toEqual([false, true]);
  });

  it("extra healing: heals level d8, adds up to 2 to the most, and cures blindness and hallucination", () => {
    expectSpread(healed("extra_healing", 3, 100).health, dice(3, 8));
    const { health, most } = healed("extra_healing", 3, 10);
    expectSpread(
      most,
      mapped(dice(3, 8), (roll) => Number(roll > 10) + Number(roll > 10 + 3 + 1)),
    );
    expect(health.filter((gain, index) => most[index]! > 0 && gain !== 10 + most[index]!)).toEqual([]);
    expect(new Scene("@", { using: ["blindness", "hallucination", "extra_healing"] }).hero.statuses).toEqual(
      [],
    );
  });

  it("monster detection: shows every monster on the floor for 20 turns", () => {
    const scene = new Scene("@#i#p");
    scene.use("monster_detection");
    scene.wait(18);
    expect(scene.view.sensed.map(({ kind }) => kind.id)).toEqual(["ice_monster", "phantom"]);
    scene.wait();
    expect(scene.view.sensed).toEqual([]);
  });

  it("magic detection: shows potions, scrolls, rings, sticks and gear with a plus, and nothing else", () => {
    const magic = ["poison", "sleep", "adornment", "nothing", "mace/fine_weapon", "plate_mail/cursed_armor"];
    const items = [...magic, "mace/plain", "plate_mail/plain", "food_ration", "gold"].map((name) =>
      name.split("/"),
    );
    const legend = Object.fromEntries(items.map(([item, variant], index) => [index, { item, variant }]));
    const scene = new Scene("@#0123456789", { legend });
    scene.use("magic_detection");
    expect(scene.view.piles.map((pile) => scene.xOf(pile) - 2)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  it("raise level: gives one point more than the next level needs", () => {
    const scene = new Scene("@");
    const steps = THRESHOLDS.map(() => {
      scene.use("raise_level");
      return [scene.stat("level"), scene.stat("xp")];
    });
    expect(steps).toEqual(THRESHOLDS.map((xp, index) => [index + 2, xp + 1]));
  });

  it("haste self: gives 4 to 7 more actions, the drink being the first, but a second dose ends it with a faint of 0 to 7 turns", () => {
    const gains = times(200, () => {
      const scene = new Scene("@");
      expect(scene.timed(() => scene.use("haste_self"))).toBe(0);
      return 21 - scene.timed(() => scene.wait(20));
    });
    expectSpread(gains, between(4, 7));
    const faints = times(200, () => {
      const scene = new Scene("@", { using: ["haste_self"] });
      const turns = scene.timed(() => scene.use("haste_self"));
      expect(scene.has("hasted")).toBe(false);
      return turns;
    });
    expectSpread(faints, between(0, 7));
  });

  it("restore strength: brings back the most that the hero has had, rings aside", () => {
    const scene = new Scene("@", {
      using: ["add_strength+2", "gain_strength", "poison", "poison", "gain_strength"],
    });
    expect(scene.stat("strength")).toBeLessThan(19);
    times(2, () => scene.use("restore_strength"));
    expect([scene.stat("strength"), scene.hero.strength]).toEqual([19, 17]);
  });

  it("blindness: hides even what is beside the hero, for about 850 turns", () => {
    expectLasts("blindness", "blind", 850);
    const scene = new Scene("@i");
    scene.use("blindness");
    expect(scene.view.monsters).toEqual([]);
  });

  it("levitation: for about 30 turns, springs no trap, wakes nothing mean, and reaches no item or stairs", () => {
    expectLasts("levitation", "levitating", 30);
    const legend = { "^": { trap: "trapdoor" }, "!": { item: "poison" } };
    const scene = new Scene("@^!>.#h", { legend, using: ["levitation"] });
    scene.move(scene.monster, scene.cell(4));
    const events = [
      ...scene.step("east", "east"),
      ...scene.act({ type: "pick_up" }),
      ...scene.step("east"),
      ...scene.act({ type: "descend" }),
      ...scene.wait(15),
    ];
    expect(only(events, "refused").map(({ reason }) => reason)).toEqual(["out_of_reach", "out_of_reach"]);
    expect([happened(events, "trap_sprung"), scene.view.depth, scene.monster.state]).toEqual([
      false,
      1,
      "asleep",
    ]);
  });
});
