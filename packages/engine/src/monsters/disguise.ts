import type { GameData, ItemKind } from "@amulets/content";
import type { Dice } from "../dice.js";
import { isHiding, refTo } from "../hero/perception.js";
import type { GameState, Monster } from "../state.js";

/** Anything that the hero might find lying about. */
export function rollGuise({ items }: GameData, dice: Dice): ItemKind | undefined {
  return dice.pick(items.filter(({ type, frequency }) => frequency > 0 || type === "gold"));
}

export function unmask(state: GameState, monster: Monster): void {
  const wasHiding = isHiding(monster);
  monster.guise = undefined;
  if (wasHiding) state.emit({ type: "monster_unmasked", monster: refTo(state, monster) });
}
