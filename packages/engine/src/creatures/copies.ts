import type { Creature, Hero, Monster } from "../state.js";

// Field by field, which is quicker than `Object.assign`. A test finds any field that is left out.

function copyCreature(from: Creature, to: Creature): void {
  to.cell = from.cell;
  to.health = from.health;
  to.maxHealth = from.maxHealth;
  to.energy = from.energy;
  to.statuses = from.statuses;
  to.raised = from.raised;
  to.readyAt = from.readyAt;
  to.profile = from.profile;
}

/** All but its equipment and its pack. */
export function copyHero(from: Hero, to: Hero): void {
  copyCreature(from, to);
  to.strength = from.strength;
  to.gold = from.gold;
  to.amulets = from.amulets;
  to.spellTimer = from.spellTimer;
  to.gear = from.gear;
  to.killedBy = from.killedBy;
}

export function copyMonster(from: Monster, to: Monster): void {
  copyCreature(from, to);
  to.kind = from.kind;
  to.id = from.id;
  to.state = from.state;
  to.destination = from.destination;
  to.lastKnown = from.lastKnown;
  to.searchCount = from.searchCount;
  to.patience = from.patience;
  to.cooldown = from.cooldown;
  to.rallied = from.rallied;
  to.aggravated = from.aggravated;
  to.hasSeenHero = from.hasSeenHero;
  to.wasGreeted = from.wasGreeted;
  to.loot = from.loot;
  to.windup = from.windup;
  to.guise = from.guise;
  to.slayer = from.slayer;
}
