import { expect, it } from "vitest";
import { imagine } from "../imagine/index.js";
import { loadGame, saveGame, startActivity } from "../index.js";
import { typesOf } from "../testing/scenario.js";
import { marsh } from "./marsh.test-support.js";

const BLOCK = { mechanics: "corners = block" };

it("lets a step cut a corner, unless the game says block", () => {
  const rows = ["@#", ".."];
  expect(typesOf(marsh(rows).step("southeast"))).toEqual(["moved"]);
  const game = marsh(rows, BLOCK);
  expect([typesOf(game.step("southeast")), game.view.turn]).toEqual([["bumped"], 0]);
  expect(
    [game.cell(2, 2), game.cell(1, 2), game.cell(1, 1)].map((cell) =>
      game.view.map.canReach(game.hero.cell, cell),
    ),
  ).toEqual([false, true, false]);
});

it("counts walls, and not water", () => {
  expect(typesOf(marsh(["@~", "~."], BLOCK).step("southeast"))).toEqual(["moved"]);
});

it("has a door opened, entered and left only straight", () => {
  const game = marsh(["@..", "#+#", "..."], BLOCK);
  expect(typesOf(game.step("southeast", "east", "south", "south", "southwest"))).toEqual([
    "bumped",
    "moved",
    "door_opened",
    "moved",
    "bumped",
  ]);
});

it("stops blows both ways, and a monster steps round", () => {
  const game = marsh(["@.", "#h"], BLOCK);
  expect(typesOf(game.step("southeast"))).toEqual(["bumped"]);
  expect([typesOf(game.wait()), game.placeOf(game.monster)]).toEqual([[], [2, 1]]);
  expect(typesOf(game.wait())).toContain("hero_hurt");
});

it("has an ally step round to its foe", () => {
  const game = marsh(["@.h.", "###p"], { ...BLOCK, set: ["monster.imp.is=ally"] });
  game.wait();
  expect([game.placeOf(game.monster), game.monsters[1]!.health]).toEqual([[4, 1], 30]);
});

it("keeps a sweeping weapon from reaching round", () => {
  const game = marsh(["@p", "#p"], { ...BLOCK, set: ["item.club.pattern=sweep"] });
  game.step("east");
  expect(game.monsters.map(({ health }) => health < 30)).toEqual([true, false]);
});

it("explores a winding floor without a bump", () => {
  const game = marsh(["@.#...#..", "#.#.#.+..", "#...#.#..", "##/##.###", "....#...."], BLOCK);
  const activity = startActivity(game.view, { type: "explore" });
  const events = [];
  let next = activity.next([]);
  for (; typeof next !== "string" && game.view.turn < 99; next = activity.next([]))
    events.push(...game.act(next));
  expect([next, typesOf(events).includes("bumped")]).toEqual(["nothing_to_explore", false]);
  expect(
    [game.cell(1, 5), game.cell(9, 1), game.cell(9, 5)].map((cell) => game.view.map.terrainAt(cell)),
  ).toEqual(["floor", "floor", "floor"]);
});

it("holds after a save, and in an imagined world", () => {
  const game = marsh(["@.", "#h"], BLOCK);
  const { data } = game.state;
  const world = imagine(data, game.view);
  for (const each of [loadGame(data, saveGame(game.game)).game, world]) {
    expect(typesOf(each.act({ type: "step", direction: "southeast" }))).toEqual(["bumped"]);
    expect(typesOf(each.act({ type: "wait" }))).toEqual([]);
  }
  expect(world.monsters[0]!.cell).toBe(game.cell(2, 1));
});
