import type { GameData } from "@amulets/content";
import { testContent } from "@amulets/testing/game";
import type { Action } from "../actions.js";
import type { Dice } from "../dice.js";
import { COMPASS } from "../grid/index.js";
import type { GameView } from "../view/view.js";

/** The test game on small, busy floors, with every ability and many cursed things, for random play. */
export function busyContent(sets: readonly string[] = []): GameData {
  const rules = `[rules]
map_width = 36
map_height = 22
cave_floors = 2
cave_min_cells = 100
cave_area_min_cells = 10
monsters_base = 5
items_base = 25
traps_base = 6
cursed_percent = 40
curse_penalty = 1
blind_turns = 6
arrivals_every = 25
`;
  const abilities = [
    "monster.imp.on_hit=dizzy_teleport 10",
    "monster.imp.on_death=create_monster 40",
    "monster.imp.traits=erratic pack:2",
    "monster.post.on_death=fireball",
    "monster.post.traits=stationary shrieks",
    "monster.slinger.floors=1 9",
    "monster.slinger.on_hit=sleep 50",
    "class.*.hp=150",
  ];
  return testContent([...abilities, ...sets], { "rules.txt": rules });
}

/** Half of the time something that gets on with the game, and otherwise anything at all. */
export function randomAction(view: GameView, dice: Dice): Action {
  const { map, hero } = view;
  const direction = dice.pick(COMPASS)!.name;
  const slot = dice.roll(-1, hero.pack.length);
  const target = dice.pick(view.monsters)?.cell ?? dice.roll(-5, map.width * map.height + 5);
  if (view.question === undefined && dice.oneIn(2)) {
    if (view.canPickUp) return { type: "pick_up" };
    if (hero.cell === view.stairs) return { type: "descend" };
    const goal = view.stairs ?? view.piles[0]?.cell;
    return { type: "step", direction: map.stepToward(goal ?? hero.cell) ?? map.stepToExplore() ?? direction };
  }
  return dice.pick<Action>([
    { type: "step", direction },
    { type: "close", direction },
    { type: "wait" },
    { type: "search" },
    { type: "descend" },
    { type: "pick_up" },
    { type: "drop", slot },
    { type: "use", slot },
    { type: "use", slot, target },
    { type: "fire", target },
    { type: "throw", slot, target },
    { type: "cast", target },
    { type: "confirm" },
    { type: "aim", target },
    { type: "choose", slot },
    { type: "cancel" },
  ])!;
}

/** Everything that a view shows, as plain data. */
export function portrait(view: GameView): unknown {
  const {
    hero,
    map,
    turn,
    depth,
    monsters,
    piles,
    traps,
    stairs,
    itemHere,
    canPickUp,
    score,
    question,
    ending,
  } = view;
  const { cell, health, defense, damage, conditions, equipment, pack, gold, amulets, spellTimer } = hero;
  const cells = Array.from({ length: map.width * map.height }, (_, each) => each);
  return {
    hero: { cell, health, defense, damage, conditions, equipment, pack, gold, amulets, spellTimer },
    run: { turn, depth, score, question, ending, kills: view.kills, identified: new Set(view.identified) },
    floor: { monsters, piles, traps, stairs, itemHere, canPickUp, explore: map.stepToExplore() },
    map: cells.map((each) => `${map.terrainAt(each)}${map.isVisible(each) ? "!" : ""}`).join(),
    lines: monsters.map((monster) => [map.lineOfFire("throw", monster.cell), map.routeTo(monster.cell)]),
  };
}
