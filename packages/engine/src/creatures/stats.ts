import { held } from "../behavior/profile.js";
import type { Creature, Hero, Item } from "../state.js";
import { isHero } from "./creature.js";

/** A stat as it stands, with all that adds to it, and within its bounds. */
export function statOf(creature: Creature, id: string): number {
  if (id === "health") return creature.health;
  const { program, added } = creature.profile;
  const worn = id === "defense" && isHero(creature) ? armorOf(creature) : 0;
  return held(program.behavior.stats.get(id)!, baseOf(creature, id) + (added.get(id) ?? 0) + worn);
}

export function maxHealthOf(creature: Creature): number {
  return creature.profile.extraHealth === 0 ? creature.maxHealth : statOf(creature, "max_health");
}

/** Returns the health that it gained. */
export function heal(creature: Creature, amount: number): number {
  const before = creature.health;
  creature.health = Math.min(maxHealthOf(creature), before + amount);
  return creature.health - before;
}

/** What enchantment and a curse add to a weapon or to armour. */
export function modifierOf({ profile }: Hero, worn: Item | undefined): number {
  return worn === undefined ? 0 : worn.bonus - (worn.cursed ? profile.program.rules.cursePenalty : 0);
}

/** Without statuses, traits and gear. */
export function baseOf(creature: Creature, id: string): number {
  if (id === "max_health") return creature.maxHealth;
  if ((id === "strength" || id === "gold") && isHero(creature)) return creature[id];
  const { program, own } = creature.profile;
  return (own.get(id) ?? program.behavior.stats.get(id)!.start) + (creature.raised.get(id) ?? 0);
}

function armorOf(hero: Hero): number {
  const { armor } = hero.equipment;
  if (armor?.kind.type !== "armor") return 0;
  const defense = armor.kind.defense + modifierOf(hero, armor);
  // To a roll to hit, bad armour may be worse than none.
  return hero.profile.program.behavior.combat?.hits === undefined ? Math.max(0, defense) : defense;
}
