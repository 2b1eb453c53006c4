import type { ItemKind } from "@amulets/content";
import { dress } from "../hero/outfit.js";
import { amend } from "../items/item.js";
import type { Creature, EquipmentSlot, Hero, Item } from "../state.js";
import type { CreatureView, HeroView, ItemView } from "../view/view.js";
import { refreshProfile } from "./creature.js";

/** Makes a creature of the right kind as a view shows it. */
export function resemble(creature: Creature, seen: Omit<CreatureView, "speed">): void {
  creature.statuses = seen.statuses;
  creature.raised = seen.raised;
  refreshProfile(creature);
  creature.maxHealth = seen.maxHealth - creature.profile.extraHealth;
  creature.health = seen.health;
}

/** The same for the hero, but for its place and its belongings. What it wears must be on it already. */
export function resembleHero(hero: Hero, seen: HeroView): void {
  hero.raised = seen.raised;
  dress(hero);
  resemble(hero, seen);
  hero.strength = seen.strength - (hero.profile.added.get("strength") ?? 0);
  hero.gold = seen.gold;
  hero.energy = seen.energy;
  hero.amulets = seen.amulets;
  hero.spellTimer = seen.spellTimer;
}

/** An item of a kind, with all that the hero knows of it. */
export function itemLike(
  { count, bonus, cursed, isHidden, hitPlus, traits, charges, mostCharges, wasDropped }: ItemView,
  kind: ItemKind,
): Item {
  const item: Item = { kind, count, bonus, cursed, particulars: undefined };
  if (isHidden || hitPlus || traits || wasDropped || charges !== undefined)
    amend(item, { isHidden, hitPlus, traits, charges, mostCharges, wasDropped });
  return item;
}

/** Puts on the hero what a view shows it wearing. */
export function wearLike(hero: Hero, seen: HeroView, itemFor: (seen: ItemView) => Item | undefined): void {
  for (const slot of Object.keys(hero.equipment) as EquipmentSlot[]) {
    const item = seen.equipment[slot];
    hero.equipment[slot] = item && itemFor(item);
  }
  hero.gear = seen.gear.flatMap((item) => itemFor(item) ?? []);
}
