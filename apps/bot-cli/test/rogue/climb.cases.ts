import { type Action, type Cell, loadGame, saveGame } from "@amulets/engine";
import { newCustomGame, stateOf } from "@amulets/engine/inspect";
import { expect, it } from "vitest";
import { data, PLENTY } from "./scene.js";

it.each([1, 2])("is won by taking the Amulet on floor 26 and climbing every floor, on seed %i", (seed) => {
  let game = newCustomGame(data, { seed, classId: "rogue", depth: 26 });
  const champion = stateOf(game).hero;
  Object.assign(champion, {
    health: PLENTY,
    maxHealth: PLENTY,
    raised: new Map([
      ["level", 19],
      ["xp", 4_000_000],
    ]),
  });
  champion.equipment.weapon!.bonus = 20;

  const read = (id: string): void => {
    const { pack } = stateOf(game).hero;
    pack.unshift({ kind: data.items.find((kind) => kind.id === id)!, count: 1, bonus: 0, cursed: false });
    game.act({ type: "use", slot: 0 });
  };
  const toward = (cell: Cell): Action => {
    const { map, monsters, hero, question } = game.view;
    if (question) return { type: "confirm" };
    const holder = monsters.find(
      ({ kind, cell: at }) => kind.id === "venus_flytrap" && map.steps(hero.cell, at) === 1,
    );
    const direction = holder && hero.is("rooted") ? map.directionTo(holder.cell) : map.stepToward(cell);
    return direction ? { type: "step", direction } : { type: "wait" };
  };
  const walkTo = (cell: Cell): void => {
    for (let steps = 1; game.view.hero.cell !== cell; steps++) {
      expect([game.view.ending, steps < 2000]).toEqual([undefined, true]);
      // A known trap may bar the only way.
      if (game.view.map.routeTo(cell) === undefined) read("scroll_teleportation");
      else game.act(toward(cell));
    }
  };

  read("magic_mapping");
  walkTo(game.view.stairsUp!);
  expect(game.act({ type: "ascend" })).toEqual([{ type: "refused", reason: "climb_needs_amulets" }]);
  walkTo(stateOf(game).floor.piles.find(({ item }) => item.kind.type === "amulet")!.cell);
  for (let depth = 26; depth > 0; depth--) {
    expect([game.view.depth, game.view.hero.amulets]).toEqual([depth, 1]);
    game = loadGame(data, saveGame(game)).game;
    read("magic_mapping");
    walkTo(game.view.stairsUp!);
    game.act({ type: "ascend" });
  }
  expect([game.view.ending, game.view.score]).toEqual([{ type: "won" }, game.view.hero.gold]);
});
