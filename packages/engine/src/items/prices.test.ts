import { expect, it } from "vitest";
import { startActivity } from "../activities/activity.js";
import { gameWith } from "../dungeon/floors.test-support.js";
import { type Game, newGame } from "../game.js";
import { stateOf } from "../inspect/index.js";
import { loadGame, saveGame } from "../storage/save.js";

const data = gameWith(
  `[floor] id = f; generator = grid; gold_piles = 0; traps = 0; monsters = 0; items = 1; loot = l;
   [loot] id = l; among = arrow; count = 5; price = 20 + 10 * depth`,
);

/** The hero stands on five arrows that cost 30, in a run that has been saved and opened. */
function atTheStall(gold: number): Game {
  const game = newGame(data, { seed: 1, classId: "plain" });
  const { hero, floor } = stateOf(game);
  Object.assign(hero, { cell: floor.piles[0]!.cell, gold });
  return loadGame(data, saveGame(game)).game;
}

it("takes an item's price as it is picked up, and only once", () => {
  const game = atTheStall(30);
  expect([game.view.itemHere?.price, game.view.canPickUp]).toEqual([30, true]);
  game.act({ type: "pick_up" });
  game.act({ type: "drop", slot: 0 });
  game.act({ type: "pick_up" });
  const { gold, pack } = game.view.hero;
  expect([gold, pack.map(({ count, price }) => [count, price])]).toEqual([0, [[5, undefined]]]);
});

it("refuses what the hero can't pay for, at no cost", () => {
  const game = atTheStall(29);
  expect(game.view.canPickUp).toBe(false);
  expect(game.act({ type: "pick_up" })).toEqual([{ type: "refused", reason: "too_dear" }]);
  expect([game.view.hero.gold, game.view.turn, game.view.piles.length]).toEqual([29, 0, 1]);
});

it("buys nothing while exploring", () => {
  const { view } = atTheStall(100);
  expect(startActivity(view, { type: "explore", fetchLoot: true }).next([])).toMatchObject({ type: "step" });
});

it("adds nothing of the hero's to a stack that is for sale", () => {
  const game = atTheStall(0);
  const { hero, floor } = stateOf(game);
  hero.pack.push({ ...floor.piles[0]!.item, particulars: undefined });
  expect(game.act({ type: "drop", slot: 0 })).toEqual([{ type: "refused", reason: "no_room_to_drop" }]);
});

it.each(["among = arrow; price = 1", "all = club bow coat; take_one = yes"])(
  "stops exploring at the sight of loot with '%s', and leaves it",
  (keys) => {
    const game = newGame(
      gameWith(`[floor] id = f; generator = grid; gold_piles = 0; traps = 0; monsters = 0; items = 1; loot = l;
        [loot] id = l; ${keys}`),
      { seed: 2, classId: "plain" },
    );
    stateOf(game).hero.gold = 100;
    const haltsAtTheSight: unknown[] = [];
    for (let halt = ""; halt !== "nothing_to_explore"; ) {
      const activity = startActivity(game.view, { type: "explore", fetchLoot: true });
      let next = activity.next([]);
      while (typeof next !== "string") {
        const events = game.act(next);
        next = activity.next(events);
        if (events.some(({ type }) => type === "item_seen")) haltsAtTheSight.push(next);
      }
      halt = next;
    }
    expect([...new Set(haltsAtTheSight)]).toEqual(["interrupted"]);
    expect(game.view.hero.pack).toEqual([]);
  },
);
