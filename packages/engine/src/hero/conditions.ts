import { hurtHero } from "../combat/harm.js";
import type { Condition, GameState } from "../state.js";
import { heal } from "./hero.js";
import { lookAround } from "./perception.js";

/** A condition given again lasts the longer of the two times: they never add. */
export function giveCondition(state: GameState, condition: Condition, turns: number): boolean {
  const { conditions } = state.hero;
  // Sleep is never topped up, or a monster whose blows bring it would never let the hero act again.
  if (turns === 0 || (condition === "asleep" && conditions.asleep > 0)) return false;
  conditions[condition] = Math.max(conditions[condition], turns);
  state.emit({ type: "condition_began", condition, turns: conditions[condition] });
  return true;
}

export function endCondition(state: GameState, condition: Condition): void {
  if (state.hero.conditions[condition] === 0) return;
  state.hero.conditions[condition] = 0;
  state.emit({ type: "condition_ended", condition });
  if (condition === "blind") lookAround(state);
}

export function countDown(state: GameState, condition: Condition): void {
  if (state.hero.conditions[condition] > 1) state.hero.conditions[condition]--;
  else endCondition(state, condition);
}

/** One turn of every condition but sleep, which counts the turns that the hero loses. */
export function tickConditions(state: GameState): void {
  const { hero, rules } = state;
  const { conditions } = hero;
  if (conditions.confused > 0) countDown(state, "confused");
  if (conditions.blind > 0) countDown(state, "blind");
  if (conditions.glowing > 0) countDown(state, "glowing");
  if (conditions.poisoned > 0) {
    hurtHero(state, rules.poisonDamage, { by: "poison" });
    if (hero.health <= 0) return;
    countDown(state, "poisoned");
  }
  if (conditions.regenerating > 0) {
    heal(hero, rules.regenerationAmount);
    countDown(state, "regenerating");
  }
}
