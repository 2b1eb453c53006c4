import { removeMonster } from "../combat/harm.js";
import { refTo } from "../hero/perception.js";
import type { GameState, Monster } from "../state.js";
import { isGuardian, isQuarry, mayFallFrom } from "./quest.js";

/** Has the hero fall to the next floor once the effects under way are over. False if this floor forbids it. */
export function dropHero(state: GameState): boolean {
  if (!mayFallFrom(state)) return false;
  state.journey.due ??= "fall";
  return true;
}

/** False if there is no floor below, or if it is one that must be slain. */
export function dropMonster(state: GameState, monster: Monster): boolean {
  const { floor, rules } = state;
  if (floor.depth >= rules.lastFloor || isQuarry(state, monster) || isGuardian(floor, monster)) return false;
  state.emit({ type: "monster_dropped", monster: refTo(state, monster) });
  removeMonster(state, monster);
  return true;
}
