import type { Amount, Blows } from "@amulets/content";
import { rollAmount } from "../behavior/program.js";
import { type Scope, type Surroundings, scopeOf } from "../behavior/scope.js";
import { isHero, isMonster } from "../creatures/creature.js";
import { modifierOf, statOf } from "../creatures/stats.js";
import type { Creature } from "../state.js";
import { afterDefense, hitChance } from "./formulas.js";

/** The damage of each melee blow that a creature strikes in one action. */
export function blowsOf(creature: Creature): readonly Amount[] {
  const weapon = isHero(creature) ? creature.equipment.weapon?.kind : undefined;
  const blows: Blows = isMonster(creature)
    ? creature.kind.damage
    : ((weapon?.type === "weapon" ? weapon.damage : weapon?.type === "bow" ? weapon.blow : undefined) ??
      creature.profile.program.rules.fistDamage);
  return blows.further === undefined ? [blows] : [blows, ...blows.further];
}

/** The scope of a creature's melee blows, with the plusses of what it wields. */
export function meleeScope(state: Surroundings, self: Creature, other: Creature | undefined): Scope {
  const weapon = isHero(self) ? self.equipment.weapon : undefined;
  return scopeOf(state, self, other, weapon?.bonus, weapon?.particulars?.hitPlus);
}

/** What one melee blow of `self` does to `other`, or undefined if it misses. */
export function rollBlow(amount: Amount, scope: Scope): number | undefined {
  const { self } = scope;
  const { program } = self.profile;
  const { hits, damage } = program.behavior.combat ?? {};
  if (hits !== undefined && program.formula(hits)(scope) === 0) return undefined;
  const modifier = isHero(self) ? modifierOf(self, self.equipment.weapon) : 0;
  const added = damage === undefined ? modifier + statOf(self, "strength") : modifier;
  const roll =
    amount.formula === undefined
      ? scope.state.dice.roll(amount.low + added, amount.high + added)
      : rollAmount(amount, scope) + added;
  return damageOf(roll, damage, scope);
}

/** What a missile of `self`, with the scope's `plus`, does to `other` from `steps` away; undefined if it misses. */
export function rollShot(amount: Amount, steps: number, scope: Scope): number | undefined {
  const { program } = scope.self.profile;
  const { missileHits } = program.behavior.combat ?? {};
  const hits =
    missileHits === undefined
      ? scope.state.dice.percent(hitChance(program.rules, steps))
      : program.formula(missileHits)(scope) !== 0;
  return hits ? rollShotThatHits(amount, scope) : undefined;
}

export function rollShotThatHits(amount: Amount, scope: Scope): number {
  const { combat } = scope.self.profile.program.behavior;
  return damageOf(rollAmount(amount, scope) + scope.plus, combat?.missileDamage, scope);
}

function damageOf(roll: number, formula: string | undefined, scope: Scope): number {
  const { self, other } = scope;
  const { program } = self.profile;
  if (formula !== undefined) return Math.max(0, program.formula(formula)({ ...scope, roll }));
  return other === undefined ? roll : afterDefense(program.rules, roll, statOf(other, "defense"));
}
