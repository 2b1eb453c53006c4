import { ALLY, WILD } from "../behavior/qualities.js";
import type { Creature } from "../state.js";
import { isHero } from "./creature.js";

/** Whether a creature has the quality `ally`. */
export function isAlly({ profile }: Creature): boolean {
  return (profile.is & (ALLY | WILD)) === ALLY;
}

export function areEnemies(one: Creature, other: Creature): boolean {
  if (one === other) return false;
  return ((one.profile.is | other.profile.is) & WILD) !== 0 || isOnHerosSide(one) !== isOnHerosSide(other);
}

function isOnHerosSide(creature: Creature): boolean {
  return isHero(creature) || isAlly(creature);
}
