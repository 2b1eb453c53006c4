import type { GameEvent } from "@amulets/engine";
import { describe, expect, it } from "vitest";
import { hitChance, saveChance } from "./facts.js";
import { dice, expectChance, expectSpread, times } from "./odds.js";
import { dealt, happened, only, PLENTY, Scene, type Setup, taken } from "./scene.js";

function beside(trap: string, setup: Setup = {}, drawing: string | string[] = "@^."): Scene {
  return new Scene(drawing, { ...setup, legend: { "^": { trap } } });
}

/** Steps on the trap, which is still armed however often that has been done. */
function spring(scene: Scene): GameEvent[] {
  scene.hero.cell = scene.cell(0);
  scene.state.floor.piles.length = 0;
  const events = scene.step("east");
  return scene.view.question ? scene.act({ type: "confirm" }) : events;
}

describe("a trap:", () => {
  it("a trapdoor drops the hero a floor, unhurt", () => {
    const scene = beside("trapdoor", { depth: 7 });
    expect([taken(spring(scene)), scene.view.depth]).toEqual([0, 8]);
  });

  it("a bear trap wastes the next three tries to walk or strike, however long the hero waits", () => {
    const scene = beside("bear_trap", { level: 20 }, "@^j");
    expect(taken(spring(scene))).toBe(0);
    scene.wait(20);
    const tries = scene.step("west", "east", "west");
    expect([scene.xOf(scene.hero), dealt(tries), only(tries, "hindered").length]).toEqual([1, [], 3]);
    scene.step("west");
    expect(scene.xOf(scene.hero)).toBe(0);
  });

  it("sleeping gas costs five turns", () => {
    const scene = beside("sleeping_gas_trap");
    expect(new Set(scene.repeat(20, () => scene.timed(() => spring(scene)) - 1))).toEqual(new Set([5]));
  });

  it.each([1, 6])(
    "an arrow does 1d6 to a hero of level %i whatever the armour, or else falls to the floor",
    (level) => {
      const scene = beside("arrow_trap", { level, using: ["plate_mail+3"] });
      const wounds = scene.repeat(2500, () => {
        const wound = taken(spring(scene));
        const left = scene.state.floor.piles.map(
          ({ item }) => `${item.count} ${item.kind.id} ${item.particulars?.hitPlus}`,
        );
        if (left.join() !== (wound > 0 ? "" : "1 arrow undefined"))
          expect.fail(`${wound} damage left ${left}`);
        return wound;
      });
      expectChance(wounds.map(Boolean), hitChance(level - 1, 10, 1));
      expectSpread(wounds.filter(Boolean), dice(1, 6));
    },
  );

  it("a teleport trap moves the hero", () => {
    const scene = beside("teleport_trap", {}, ["@^", "#", ...times(15, () => ".".repeat(70))]);
    const ends = scene.repeat(30, () => only(spring(scene), "teleported")[0]!.to);
    expect(new Set(ends).size).toBeGreaterThan(25);
  });

  it("a poison dart does 1d4, and takes a point of strength unless it is saved against", () => {
    const scene = beside("poison_dart_trap", { level: 4 });
    const darts = scene.repeat(3000, () => ({ wound: taken(spring(scene)), loss: 16 - scene.hero.strength }));
    const hits = darts.filter(({ wound }) => wound > 0);
    expectChance(
      darts.map(({ wound }) => wound > 0),
      hitChance(4 + 1, 10, 1),
    );
    expectSpread(
      hits.map(({ wound }) => wound),
      dice(1, 4),
    );
    expectChance(
      hits.map(({ loss }) => loss === 1),
      1 - saveChance("poison", 4),
    );
    expect(darts.filter(({ wound, loss }) => loss > Math.min(1, wound))).toEqual([]);
  });

  it("a rust trap takes a point off armour", () => {
    const scene = beside("rust_trap");
    const classes = times(5, () => {
      spring(scene);
      return 10 - scene.view.hero.defense;
    });
    expect(classes).toEqual([7, 8, 9, 9, 9]);
  });

  it("a mysterious trap says one of eleven things, and does nothing", () => {
    const scene = beside("mysterious_trap");
    const events = times(150, () => spring(scene)).flat();
    expect(new Set(only(events, "said").map(({ effect }) => effect.message)).size).toBe(11);
    expect([scene.hero.health, happened(events, "condition_began")]).toEqual([PLENTY, false]);
  });
});
