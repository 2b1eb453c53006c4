import { AFRAID, STATIONARY } from "../behavior/qualities.js";
import { areEnemies, isAlly } from "../creatures/teams.js";
import type { GameState, Monster } from "../state.js";
import { useAbilities } from "./abilities.js";
import { seesHero } from "./alertness.js";
import { shootAt } from "./attacks.js";
import { HEEL } from "./companions.js";
import { monstersInSight } from "./in-sight.js";
import { approachHero, isAtHand, lunge, walkTo } from "./movement.js";

/** Fights another monster, or keeps up with the hero as its ally. False if it has only the hero to think of. */
export function skirmish(state: GameState, monster: Monster): boolean {
  const { floor, hero } = state;
  const { grid } = floor.maps;
  const isFriend = isAlly(monster);
  if (!isFriend && monster.state === "fleeing") return false;
  const [foe] = monstersInSight(state, monster, (other) => areEnemies(monster, other));
  const toHero = grid.steps(monster.cell, hero.cell);
  const toFoe = foe === undefined ? Number.POSITIVE_INFINITY : grid.steps(monster.cell, foe.cell);
  if (!isFriend && (foe === undefined || (toHero <= toFoe && seesHero(state, monster)))) return false;

  if (useAbilities(state, monster, foe) || monster.profile.is & STATIONARY) return true;
  if (foe === undefined || monster.profile.is & AFRAID) {
    if (toHero > HEEL) approachHero(state, monster);
  } else if (!shootAt(state, monster, foe)) {
    if (isAtHand(state, monster, foe.cell)) lunge(state, monster, foe.cell);
    else walkTo(state, monster, foe.cell);
  }
  return true;
}
