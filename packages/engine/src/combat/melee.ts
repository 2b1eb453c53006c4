import { endCondition } from "../hero/conditions.js";
import { meleeDamageOf } from "../hero/hero.js";
import { refTo } from "../hero/perception.js";
import { disturb } from "../monsters/noise.js";
import type { GameState, Monster } from "../state.js";
import { afterDefense } from "./formulas.js";
import { hurtMonster } from "./harm.js";

/** The hero's blow, which always lands. */
export function strikeMonster(state: GameState, monster: Monster): void {
  const { hero, rules, dice } = state;
  const roll = dice.within(meleeDamageOf(hero, rules));
  hurtMonster(state, monster, afterDefense(rules, roll, monster.kind.defense), "melee");
  if (hero.conditions.glowing > 0) spendGlow(state, monster);
  disturb(state, [monster], hero.cell, rules.fightLoudness);
}

function spendGlow(state: GameState, monster: Monster): void {
  endCondition(state, "glowing");
  if (monster.health === 0) return;
  monster.confusion = Math.max(monster.confusion, state.dice.within(state.rules.monsterConfusionTurns));
  state.emit({ type: "monster_confused", monster: refTo(state, monster) });
}
