import { deepEqual, equal, ok } from "node:assert/strict";
import type { GameData } from "@amulets/content";
import {
  type Action,
  COMPASS,
  type Game,
  type GameEvent,
  type GameView,
  loadGame,
  saveGame,
} from "@amulets/engine";
import { stateOf } from "@amulets/engine/inspect";
import { describeEvents, effectsOf, itemName, sceneOf, soundsOf } from "@amulets/renderers";
import type { Random } from "./random.js";
import { checkWords } from "./target.js";

/** Half of the time something that gets on with the game, and otherwise anything at all. */
export function someAction(view: GameView, random: Random): Action {
  const { map, hero } = view;
  const direction = random.of(COMPASS).name;
  const slot = random.roll(-1, hero.pack.length);
  const anywhere = random.roll(-5, map.width * map.height + 5);
  const target = random.oneIn(5) ? anywhere : (random.pick(view.monsters)?.cell ?? anywhere);
  if (view.question)
    return random.of<Action>([
      { type: "confirm" },
      { type: "aim", target },
      { type: "choose", slot },
      { type: "cancel" },
    ]);
  if (random.oneIn(2)) {
    if (view.canPickUp) return { type: "pick_up" };
    if (hero.cell === view.stairs) return { type: "descend" };
    const goal = view.monsters[0]?.cell ?? view.stairs ?? view.piles[0]?.cell ?? hero.cell;
    return { type: "step", direction: map.stepToward(goal) ?? map.stepToExplore() ?? direction };
  }
  return random.of<Action>([
    { type: random.of(["step", "step", "close"] as const), direction },
    { type: random.of(["wait", "search", "descend", "ascend", "pick_up"] as const) },
    { type: "drop", slot },
    { type: "remove", slot: random.few(4) - 1 },
    { type: "ability", slot: random.few(4) - 1, target },
    { type: "use", slot },
    { type: "use", slot, target },
    { type: "throw", slot, target },
    { type: random.of(["fire", "cast"] as const), target },
  ]);
}

/** Plays at random, and has all that happens put into words, sounds and a scene, as a screen would. */
export function playAtRandom(game: Game, actions: number, random: Random): void {
  for (let left = actions; left > 0 && !game.view.ending; left--)
    present(game.act(someAction(game.view, random)), game);
  sceneOf(game.view);
  for (const item of game.view.hero.pack) checkWords(itemName(item));
}

function present(events: readonly GameEvent[], game: Game): void {
  for (const { text } of describeEvents(events, game.view)) checkWords(text);
  effectsOf(events, game.view);
  soundsOf(events, game.view);
  const { hero, floor, turn } = stateOf(game);
  const numbers = [
    turn,
    hero.gold,
    ...[hero, ...floor.monsters].flatMap(({ health, cell }) => [health, cell]),
  ];
  ok(
    numbers.every(Number.isSafeInteger),
    `a number of the state isn't whole: ${numbers.find((each) => !Number.isSafeInteger(each))}`,
  );
}

/** Loading a save and going on equals never having saved. */
export function checkSaving(data: GameData, game: Game, random: Random): void {
  const loaded = loadGame(data, saveGame(game));
  equal(loaded.sameRules, true);
  for (let left = 5; left > 0; left--) {
    const action = someAction(game.view, random);
    for (const each of [game, loaded.game]) each.act(action);
  }
  const [resumed, unbroken] = [loaded.game, game].map((each) => JSON.parse(saveGame(each)).run);
  deepEqual(resumed, unbroken);
}
