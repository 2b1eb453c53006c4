import { expect, it } from "vitest";
import { Scenario, type Setup } from "../testing/scenario.js";

const beside = (trap: string, setup: Setup = {}, rows = ["######", "#@^..#", "######"]) =>
  new Scenario(rows, { ...setup, legend: { "^": { trap } } });

it("hurts with a dart, less defence, and becomes known", () => {
  const game = beside("dart", { set: ["class.plain.defense=2"] }).rolling(6);
  game.step("east");
  expect([game.hero.health, game.view.traps.length]).toEqual([36, 1]);
});

it("asks before the hero steps on a known trap, which is still armed", () => {
  const game = beside("dart").rolling(2, 3);
  game.step("east", "west", "east");
  expect([game.view.question?.type, game.view.turn]).toEqual(["enter_trap", 2]);
  game.act({ type: "confirm" });
  expect(game.hero.health).toBe(35);
});

it("doesn't ask in a stagger, or spring under a hero who waits", () => {
  const game = beside("dart").rolling(2, 1, 2, 2);
  game.step("east", "west");
  game.hero.conditions.confused = 1;
  game.step("north");
  game.wait();
  expect(game.hero.health).toBe(36);
});

it("keeps routes off a known trap", () => {
  const game = beside("dart");
  expect(game.view.map.distanceTo(game.cell(4, 1))).toBe(3);
  game.step("east", "west");
  expect([game.view.map.distanceTo(game.cell(4, 1)), game.view.map.routeTo(game.cell(4, 1))]).toEqual([
    undefined,
    undefined,
  ]);
});

it("poisons with a needle, from this turn", () => {
  const game = beside("poison_needle");
  game.step("east");
  expect([game.hero.health, game.hero.conditions.poisoned]).toEqual([39, 5]);
});

it("wakes sleepers far off with an alarm", () => {
  const game = beside("alarm", {}, ["#".repeat(34), `#@^${".".repeat(26)}zy..#`, "#".repeat(34)]);
  game.step("east");
  expect(game.monsters.map(({ state }) => state)).toEqual(["wandering", "asleep"]);
});

it("teleports to ground with no one on it", () => {
  const game = beside("teleport").rolling(0, 0, 2, 1, 4, 1);
  game.step("east");
  expect(game.placeOf(game.hero)).toEqual([4, 1]);
});

it("drops a survivor to the next floor, whatever their defence", () => {
  const game = beside("trapdoor", { set: ["class.plain.defense=9"] }).rolling(5);
  game.step("east");
  expect([game.view.depth, game.hero.health, game.view.turn]).toEqual([2, 35, 1]);
});

it.each([
  ["dart", "a dart trap"],
  ["trapdoor", "a fall through a trapdoor"],
  ["poison_needle", "poison"],
])("names a death by %s", (trap, cause) => {
  const game = beside(trap, { set: ["class.plain.hp=1"] });
  game.step("east");
  expect([game.view.ending, game.view.depth]).toEqual([{ type: "died", cause }, 1]);
});

it("is never sprung by a monster", () => {
  const game = new Scenario(["######", "#@.^h#", "######"]);
  game.wait(2);
  expect([game.monster.health, game.view.traps]).toEqual([12, []]);
});

it.each([
  ["blind", 40, 249],
  ["lightning", 31, 0],
  ["fireball", 31, 0],
])("can have any effect, such as %s", (effect, health, blind) => {
  const game = beside("rune", { mod: { "traps.txt": `[trap]\nid = rune\nname = rune\neffect = ${effect}` } });
  game.rolling(9).step("east");
  expect([game.hero.health, game.hero.conditions.blind]).toEqual([health, blind]);
});
