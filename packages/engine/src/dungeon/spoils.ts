import type { Cell } from "../grid/index.js";
import { describeItem } from "../items/knowledge.js";
import { land } from "../items/piles.js";
import type { GameState, Monster } from "../state.js";
import { pileAt } from "./floor.js";
import { drawLoot } from "./loot.js";
import { comesUp } from "./odds.js";
import { amendPlot } from "./plot.js";
import { advanceQuest, isGuarded, isGuardian, isQuarry } from "./quest.js";

/** What a monster's death gives: its drops, the stairs that it guarded, and perhaps the game. */
export function claimSpoils(state: GameState, monster: Monster): void {
  const { floor, journey } = state;
  const { drops, dropChance } = monster.kind;
  if (drops !== undefined && comesUp(state, dropChance))
    for (const item of drawLoot(state, drops)) land(state, item, monster.cell);
  if (isGuardian(floor, monster) && !isGuarded(floor)) {
    amendPlot(floor, { guardian: undefined });
    state.emit({ type: "guardian_fell" });
  }
  if (state.data.game?.winMonster !== undefined && isQuarry(state, monster)) {
    journey.hasSlain = true;
    advanceQuest(state);
  }
}

/** A pile has been taken from a cell. If it was one of a choice, the others go. */
export function closeChoice(state: GameState, taken: Cell): void {
  const { floor } = state;
  const choice = floor.plot?.choices?.find((cells) => cells.includes(taken));
  if (choice === undefined) return;
  amendPlot(floor, { choices: floor.plot?.choices?.filter((other) => other !== choice) });
  for (const pile of choice.flatMap((cell) => pileAt(floor, cell) ?? [])) {
    floor.piles.splice(floor.piles.indexOf(pile), 1);
    if (pile.seen)
      state.emit({ type: "item_withdrawn", item: describeItem(state, pile.item), cell: pile.cell });
  }
}
