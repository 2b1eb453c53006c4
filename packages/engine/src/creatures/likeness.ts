import type { Creature, Hero } from "../state.js";
import type { CreatureView, HeroView } from "../view/view.js";
import { refreshProfile } from "./creature.js";

/** Makes a creature of the right kind as a view shows it. */
export function resemble(creature: Creature, seen: Omit<CreatureView, "speed">): void {
  creature.statuses = seen.statuses;
  creature.raised = seen.raised;
  refreshProfile(creature);
  creature.maxHealth = seen.maxHealth - creature.profile.extraHealth;
  creature.health = seen.health;
}

/** The same for the hero, but for its place and its belongings. */
export function resembleHero(hero: Hero, seen: HeroView): void {
  resemble(hero, seen);
  hero.strength = seen.strength - (hero.profile.added.get("strength") ?? 0);
  hero.gold = seen.gold;
  hero.energy = seen.energy;
  hero.amulets = seen.amulets;
  hero.spellTimer = seen.spellTimer;
}
