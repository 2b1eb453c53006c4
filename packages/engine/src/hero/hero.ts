import type { ClassKind, GameData, Range, Rules } from "@amulets/content";
import { NO_CELL } from "../grid/index.js";
import { equipmentSlotFor, newItem, requiredKind, stow } from "../items/item.js";
import type { Hero, Item } from "../state.js";

export function newHero(data: GameData, classKind: ClassKind): Hero {
  const hero: Hero = {
    classKind,
    cell: NO_CELL,
    health: classKind.hp,
    maxHealth: classKind.hp,
    strength: classKind.strength,
    gold: 0,
    amulets: 0,
    spellTimer: 0,
    conditions: { poisoned: 0, regenerating: 0, confused: 0, blind: 0, asleep: 0, glowing: 0 },
    equipment: { weapon: undefined, armor: undefined, bow: undefined, quiver: undefined },
    pack: [],
    killedBy: undefined,
  };
  for (const { id, count } of classKind.kit) {
    const item = newItem(requiredKind(data, id), count);
    const slot = equipmentSlotFor(item.kind);
    if (slot !== undefined && hero.equipment[slot] === undefined) hero.equipment[slot] = item;
    else stow(hero.pack, item);
  }
  return hero;
}

export function defenseOf(hero: Hero, rules: Rules): number {
  const { armor } = hero.equipment;
  const worn = armor?.kind.type === "armor" ? Math.max(0, armor.kind.defense + modifierOf(armor, rules)) : 0;
  return hero.classKind.defense + worn;
}

/** What a blow does before the target's defence: the weapon or fists, with strength and enchantment. */
export function meleeDamageOf(hero: Hero, rules: Rules): Range {
  const { weapon } = hero.equipment;
  const { low, high } = weapon?.kind.type === "weapon" ? weapon.kind.damage : rules.fistDamage;
  const added = hero.strength + (weapon === undefined ? 0 : modifierOf(weapon, rules));
  return { low: low + added, high: high + added };
}

export function heal(hero: Hero, amount: number): void {
  hero.health = Math.min(hero.maxHealth, hero.health + amount);
}

function modifierOf(worn: Item, rules: Rules): number {
  return worn.bonus - (worn.cursed ? rules.cursePenalty : 0);
}
