import { scopeOf } from "../behavior/formulas.js";
import { fire } from "../behavior/triggers.js";
import { isMonster } from "../creatures/creature.js";
import { refTo } from "../hero/perception.js";
import { disturb, makeNoise } from "../monsters/noise.js";
import type { Creature, GameState, Monster } from "../state.js";
import { blowsOf, rollBlow } from "./attack-rolls.js";
import { hurtHero, hurtMonster } from "./harm.js";

/** One action's blows between the hero and a monster, for as long as both are alive and side by side. */
export function strike(state: GameState, attacker: Creature, victim: Creature): void {
  const { floor, rules } = state;
  for (const amount of blowsOf(attacker)) {
    const { cell } = state.hero;
    const damage = rollBlow(amount, scopeOf(state, attacker, victim));
    if (isMonster(victim)) landOnMonster(state, victim, damage);
    else if (isMonster(attacker)) landOnHero(state, attacker, damage);
    if (damage !== undefined) {
      fire(state, attacker, attacker.profile.onHit, victim, damage);
      fire(state, victim, victim.profile.onHurt, attacker, damage);
    }
    // The hero's noise comes after its triggers, and a monster's before.
    if (isMonster(victim)) disturb(state, [victim], cell, rules.fightLoudness);
    if (attacker.health === 0 || victim.health === 0 || floor.maps.grid.steps(attacker.cell, victim.cell) > 1)
      return;
  }
}

function landOnMonster(state: GameState, monster: Monster, damage: number | undefined): void {
  if (damage === undefined) state.emit({ type: "blow_missed", monster: refTo(state, monster), byHero: true });
  else hurtMonster(state, monster, damage, "melee", state.hero);
}

function landOnHero(state: GameState, attacker: Monster, damage: number | undefined): void {
  const monster = refTo(state, attacker);
  if (damage === undefined) state.emit({ type: "blow_missed", monster, byHero: false });
  else hurtHero(state, damage, { by: "melee", monster });
  makeNoise(state, state.hero.cell, state.rules.fightLoudness);
}
