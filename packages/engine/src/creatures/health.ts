import { rollAmount } from "../behavior/program.js";
import { type Surroundings, scopeOf } from "../behavior/scope.js";
import type { Creature } from "../state.js";
import { maxHealthOf } from "./stats.js";

/** Gives a new creature its full health, rolled if its kind's `hp` is dice or a formula. */
export function rollHealth(creature: Creature, surroundings: Surroundings): void {
  const { hp, rolledHp } = creature.profile.kind;
  creature.maxHealth = rolledHp ? rollAmount(rolledHp, scopeOf(surroundings, creature, undefined), 1) : hp;
  creature.health = maxHealthOf(creature);
}
