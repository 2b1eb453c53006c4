import { afterAttack, fire } from "../behavior/triggers.js";
import { isMonster } from "../creatures/creature.js";
import { refTo } from "../hero/perception.js";
import { disturb, makeNoise } from "../monsters/noise.js";
import type { Creature, GameState, Monster } from "../state.js";
import { blowsOf, meleeScope, rollBlow } from "./attack-rolls.js";
import { hurtHero, hurtMonster } from "./harm.js";

/** One action's blows, for as long as both are alive and neither is driven off. */
export function strike(state: GameState, attacker: Creature, victim: Creature): void {
  const { grid } = state.floor.maps;
  const reach = grid.steps(attacker.cell, victim.cell);
  const isOnce = state.program.behavior.combat?.triggers === "once";
  let total: number | undefined;
  for (const amount of blowsOf(attacker)) {
    const { cell } = attacker;
    const damage = rollBlow(amount, meleeScope(state, attacker, victim));
    if (damage !== undefined) total = (total ?? 0) + damage;
    if (!isMonster(attacker)) landOnMonster(state, victim as Monster, damage);
    else if (isMonster(victim)) landBetweenMonsters(state, attacker, victim, damage);
    else landOnHero(state, attacker, damage);
    if (!isOnce) answer(state, attacker, victim, damage);
    // The hero's noise comes after its triggers, and a monster's before.
    if (!isMonster(attacker)) disturb(state, [victim as Monster], cell, state.rules.fightLoudness);
    if (attacker.health === 0 || victim.health === 0 || grid.steps(attacker.cell, victim.cell) > reach) break;
  }
  if (isOnce) answer(state, attacker, victim, total);
  afterAttack(state, attacker, victim, total);
}

function answer(state: GameState, attacker: Creature, victim: Creature, damage: number | undefined): void {
  if (damage === undefined) {
    fire(state, attacker, attacker.profile.onMiss, victim);
  } else {
    fire(state, attacker, attacker.profile.onHit, victim, damage);
    fire(state, victim, victim.profile.onHurt, attacker, damage);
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

function landBetweenMonsters(
  state: GameState,
  attacker: Monster,
  victim: Monster,
  damage: number | undefined,
): void {
  if (damage !== undefined)
    hurtMonster(state, victim, damage, "stray_melee", attacker, { attacker: refTo(state, attacker) });
  if (victim.state === "asleep") victim.state = "wandering";
  makeNoise(state, victim.cell, state.rules.fightLoudness);
}
