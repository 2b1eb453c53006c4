import type { GameData } from "@amulets/content";
import { expect, it } from "vitest";
import { playAll, type RunRecord, type Trial } from "../batch/batch.js";
import { createLocalRunner } from "../batch/local-runner.js";
import { sum } from "../stats/estimate.js";
import { times } from "../stats/simulation.test-support.js";
import { smallGame } from "../usage/small-game.test-support.js";

const game = smallGame();

function play(data: GameData, trial: Partial<Trial>, player = "classic"): Promise<RunRecord[]> {
  const trials = times(3, (at): Trial => ({ seed: at + 1, classId: "smith", barred: [], ...trial }));
  const runs = { seeds: { first: 1, count: 3 }, classes: ["smith"], trials };
  return playAll(createLocalRunner(), { data, player, ...runs, details: true, usage: "all" });
}

const damageOn = (runs: RunRecord[], floor: number) =>
  sum(runs, ({ details }) => details!.floors[floor - 1]!.damage.newt ?? 0);
const usedIn = (runs: RunRecord[]) => runs.flatMap(({ usage }) => usage!.used);
const courseOf = (runs: RunRecord[]) => runs.map(({ turns, details }) => ({ turns, details }));

it("plays the very same run when what is barred is never met", async () => {
  const barred = ["monster.wyrm", "item.mitre"];
  expect(courseOf(await play(game, { barred }))).toEqual(courseOf(await play(game, {})));
});

it("leaves a harmless monster in the dungeon, from the floor that is asked for", async () => {
  const usual = await play(game, {});
  const harmless = await play(game, { barred: ["monster.newt"] });
  const later = await play(game, { barred: ["monster.newt"], fromFloor: 2 });
  expect(Math.min(damageOn(usual, 1), damageOn(usual, 2))).toBeGreaterThan(0);
  expect([damageOn(harmless, 1), damageOn(harmless, 2)]).toEqual([0, 0]);
  expect(harmless.every(({ details }) => details!.met.newt! > 0)).toBe(true);
  expect([damageOn(later, 1), damageOn(later, 2)]).toEqual([damageOn(usual, 1), 0]);
});

it("takes a barred item from the kit and from the hero who finds one", async () => {
  const gearOf = (runs: RunRecord[]) =>
    runs.flatMap(({ details }) => details!.floors.flatMap(({ shape }) => shape!.hero.gear));
  const barred = await play(game, { barred: ["item.cudgel"] });
  expect(gearOf(await play(game, {}))).toContain("cudgel");
  expect(barred.some(({ details }) => details!.found.cudgel)).toBe(true);
  expect(gearOf(barred)).not.toContain("cudgel");
});

it("withholds one ability", async () => {
  expect(usedIn(await play(game, {}))).toContain("ability.spit");
  expect(usedIn(await play(game, { barred: ["ability.spit"] }))).not.toContain("ability.spit");
});

it("plays a hero barred from a gift as one who never had it", async () => {
  const gifted = smallGame("class.smith.gifts=lightning_by_heart");
  const plain = courseOf(await play(game, {}));
  expect(courseOf(await play(gifted, {}))).not.toEqual(plain);
  expect(courseOf(await play(gifted, { barred: ["gift.lightning_by_heart"] }))).toEqual(plain);
});

it("keeps a player from throwing", async () => {
  const armed = smallGame("item.dart.damage=9 9");
  expect(usedIn(await play(armed, {}, "novice"))).toContain("item.dart");
  expect(usedIn(await play(armed, { barred: ["tactic.throwing"] }, "novice"))).not.toContain("item.dart");
});

it("lets terrain act on the hero alone", async () => {
  const bracing = smallGame(
    ...["terrain.moss.patches=60 60", "terrain.moss.on_enter=sip"],
    ...["monster.newt.hp=30", "class.smith.hp=2000"],
  );
  const [usual, barred] = [await play(bracing, {}), await play(bracing, { barred: ["tactic.terrain"] })];
  expect(damageOn(barred, 1)).toBeLessThan(damageOn(usual, 1) / 2);
  expect(barred[0]!.details!.floors[1]!.shape!.hero.strength).toBeGreaterThan(5);
});
