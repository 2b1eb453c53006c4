import { type ClassKind, FORMULA_LIMITS, type Rules } from "@amulets/content";

/** @internal What is left of a blow or a missile after the target's defence. */
export function afterDefense(rules: Rules, damage: number, defense: number): number {
  return Math.max(rules.minDamage, damage - defense);
}

/** What is left of an element's damage after a percentage is taken off. */
export function afterResistance(damage: number, percent: number): number {
  return Math.min(FORMULA_LIMITS.result, Math.max(0, Math.floor((damage * (100 - percent)) / 100)));
}

/**
 * What a roll for the built-in lightning or fireball does in the hands of a class. Defence takes nothing off.
 * @internal
 */
export function magicDamage(rules: Rules, classKind: ClassKind, roll: number): number {
  return classKind.gifts.scrollPower ? roll + Math.floor((roll * rules.scrollPowerPercent) / 100) : roll;
}

/** @internal The chance, in percent, that a missile hits something `steps` away. */
export function hitChance(rules: Rules, steps: number): number {
  const lost = Math.max(0, steps - rules.hitNearSteps) * rules.hitChanceStep;
  return Math.max(rules.hitChanceMin, rules.hitChanceNear - lost);
}
