import { newCustomGame, stateOf } from "@amulets/engine/inspect";
import { describe, expect, it } from "vitest";
import { MONSTERS, saveChance } from "./facts.js";
import { between, dice, expectChance, expectSpread, times } from "./odds.js";
import { data, dealt, happened, only, PLENTY, Scene, taken } from "./scene.js";

const HALL = `@${".".repeat(58)}`;

/** The cells that a monster at the far end of a hall covers in six turns, after some zaps. */
function paceAfter(...sticks: readonly string[]): number {
  const scene = new Scene(`${HALL}z`);
  for (const stick of sticks) scene.zap(stick);
  const from = scene.xOf(scene.monster);
  scene.wait(6);
  return from - scene.xOf(scene.monster);
}

describe("a stick of", () => {
  it("light: lights a dark room for good, and has 10 to 19 charges where the others have 3 to 7", () => {
    const game = newCustomGame(data, { seed: 1, classId: "rogue", depth: 20 });
    const { hero } = stateOf(game);
    expect(game.view.isDark(hero.cell)).toBe(true);
    hero.pack.push({ kind: data.items.find(({ id }) => id === "light")!, count: 1, bonus: 0, cursed: false });
    game.act({ type: "use", slot: hero.pack.length - 1, target: hero.cell + 1 });
    game.act({ type: "wait" });
    expect(game.view.isDark(hero.cell)).toBe(false);

    const chargesOf = (item: string): number[] =>
      new Scene(["@", ...times(10, () => "1".repeat(20))], { legend: { 1: { item } } }).state.floor.piles.map(
        (pile) => pile.item.particulars!.charges!,
      );
    for (const { id } of data.items.filter(({ type }) => type === "device"))
      expectSpread(chargesOf(id), id === "light" ? between(10, 19) : between(3, 7));
  });

  it("invisibility: hides the first monster in line for good, and doesn't wake it", () => {
    const scene = new Scene("@..i.j");
    scene.zap("invisibility");
    scene.wait(100);
    expect([scene.view.monsters.map(({ kind }) => kind.id), scene.monster.state]).toEqual([
      ["jabberwock"],
      "asleep",
    ]);
  });

  it.each(["lightning", "fire", "cold"])(
    "%s: does 6d6 within six cells unless it is saved against, and bounces",
    (id) => {
      const near = new Scene("@.....F.");
      const zaps = near.repeat(1000, () => dealt(near.zap(id)));
      expectChance(
        zaps.map(({ length }) => length > 0),
        1 - saveChance("magic", 8),
      );
      expectSpread(zaps.flat(), dice(6, 6, 1));
      const far = new Scene("@......F");
      expect(dealt(far.repeat(20, () => far.zap(id)).flat())).toEqual([]);

      // Past a monster that saves, off the wall, past the monster again and into the hero.
      const short = new Scene("...@.F");
      const returns = short.repeat(1000, () => short.zap(id));
      expectChance(
        returns.map((events) => dealt(events).length > 0),
        1 - saveChance("magic", 8),
      );
      expectChance(
        returns.map((events) => taken(events) > 0),
        saveChance("magic", 8) * (1 - saveChance("magic", 1)),
      );
      expectSpread(returns.map(taken).filter(Boolean), dice(6, 6));
    },
  );

  it("polymorph: makes a new monster of any of the 26 kinds, asleep and whole", () => {
    const scene = new Scene("@...Z");
    const kinds = scene.repeat(1000, () => {
      scene.zap("polymorph");
      const { kind, state, health, maxHealth } = scene.monster;
      const index = MONSTERS.findIndex(({ id }) => id === kind.id);
      expect([state, health, health <= 8 * MONSTERS[index]!.level]).toEqual(["asleep", maxHealth, true]);
      return index;
    });
    expectSpread(kinds, between(0, 25));
  });

  it("magic missile: does 1d4 + 1, with strength and the weapon's plus, unless it is saved against", () => {
    const scene = new Scene(`${HALL}F`);
    const zaps = scene.repeat(1000, () => dealt(scene.zap("magic_missile")));
    expectChance(
      zaps.map(({ length }) => length > 0),
      1 - saveChance("magic", 8),
    );
    expectSpread(zaps.flat(), dice(1, 4, 1 + 1 + 1));
  });

  it("haste monster: wakes it and doubles its pace, or undoes a slowing", () => {
    const zaps = [["haste_monster"], ["haste_monster", "haste_monster"], ["slow_monster", "haste_monster"]];
    expect(zaps.map((sticks) => paceAfter(...sticks))).toEqual([12, 12, 6]);
  });

  it("slow monster: wakes it and halves its pace, or undoes a hasting", () => {
    const zaps = [["slow_monster"], ["slow_monster", "slow_monster"], ["haste_monster", "slow_monster"]];
    expect(zaps.map((sticks) => paceAfter(...sticks))).toEqual([3, 3, 6]);
  });

  it("drain life: halves the hero's health, and shares what is left among the monsters in the room", () => {
    const scene = new Scene("j...@...c#y");
    scene.hero.health = 43;
    expect([dealt(scene.zap("drain_life")), scene.hero.health]).toEqual([[10, 10], 21]);
    expect(scene.monsters.map(({ state }) => state)).toEqual(["hunting", "hunting", "asleep"]);
    const passage = new Scene(["@:::#", "###:#", "###:j/c"]);
    passage.step("east");
    passage.move(passage.monster, passage.cell(3, 2));
    passage.hero.health = 43;
    expect(dealt(passage.zap("drain_life"))).toEqual([21]);
    const alone = new Scene("@.#j");
    expect(taken(alone.zap("drain_life"))).toBe(0);
    const weak = new Scene("@...j");
    weak.hero.health = 1;
    expect([dealt(weak.zap("drain_life")), weak.hero.health]).toEqual([[], 1]);
  });

  it("nothing: spends a charge and a turn", () => {
    const scene = new Scene("@..j");
    const stick = scene.give("nothing", { particulars: { charges: 3 } });
    scene.act({ type: "use", slot: scene.hero.pack.length - 1, target: scene.monster.cell });
    const { state, health, statuses } = scene.monster;
    expect([stick.particulars!.charges, scene.view.turn, state, health, statuses]).toEqual([
      2,
      1,
      "asleep",
      PLENTY,
      [],
    ]);
  });

  it("teleport away: sends a monster anywhere on the floor, awake", () => {
    const scene = new Scene(
      times(20, (y) => `${y === 0 ? "@..f" : "...."}${".".repeat(26)}#${".".repeat(30)}`),
    );
    const sides = scene.repeat(400, () => {
      scene.move(scene.monster, scene.cell(3));
      scene.monster.state = "asleep";
      expect([happened(scene.zap("teleport_away"), "monster_teleported"), scene.monster.state]).toEqual([
        true,
        "hunting",
      ]);
      return scene.xOf(scene.monster) > 30;
    });
    expectChance(sides, 1 / 2);
  });

  it("teleport to: brings a monster to the hero's side, awake", () => {
    const scene = new Scene(["...", `${HALL}j`, "..."]);
    scene.zap("teleport_to");
    expect([scene.monster.cell, scene.monster.state]).toEqual([scene.hero.cell + 1, "hunting"]);
  });

  it("cancellation: ends every special attack, and shows a phantom and a xeroc", () => {
    for (const letter of "ADFILMNRVW") {
      const scene = new Scene(`@.${letter}`);
      scene.hero.gold = 500;
      scene.state.floor.monsters = [];
      scene.zap("cancellation");
      scene.state.floor.monsters = [scene.monster];
      scene.move(scene.monster, scene.cell(1));
      const events = scene.wait(100);
      const { gold, strength, defense, maxHealth, pack } = scene.view.hero;
      expect([letter, gold, strength, defense, maxHealth, pack.length]).toEqual([
        letter,
        500,
        16,
        4,
        PLENTY,
        2,
      ]);
      expect(happened(events, "condition_began")).toBe(false);
      expect(new Set(only(events, "hero_hurt").map(({ harm }) => harm.by))).toEqual(new Set(["melee"]));
    }
    for (const letter of "px") {
      const scene = new Scene(`@..${letter}`);
      scene.zap("cancellation");
      expect(scene.view.monsters).toHaveLength(1);
      scene.zap("invisibility");
      expect(scene.view.monsters).toHaveLength(0);
    }
  });
});
