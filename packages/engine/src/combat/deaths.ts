import { fire } from "../behavior/triggers.js";
import { claimSpoils } from "../dungeon/spoils.js";
import { awardExperience } from "../hero/levels.js";
import { land } from "../items/piles.js";
import type { GameState } from "../state.js";

/** Plays the `on_death` of the monsters just slain and their slayers' `on_kill`, and so for any that those slay. */
export function settleDeaths(state: GameState): void {
  const { floor, hero, rules } = state;
  const { dying } = floor;
  if (dying.length === 0) return;
  for (const monster of dying) {
    const { slayer } = monster;
    monster.slayer = undefined;
    if (hero.health === 0) continue;
    awardExperience(state, monster, slayer);
    for (const item of monster.loot) land(state, { ...item }, monster.cell);
    claimSpoils(state, monster);
    const isNear = floor.maps.grid.steps(monster.cell, hero.cell) <= rules.deathEffectReach;
    fire(state, monster, monster.profile.onDeath, isNear ? hero : undefined);
    if (slayer !== undefined && hero.health > 0) fire(state, slayer, slayer.profile.onKill, monster);
  }
  dying.length = 0;
}
