import {
  AFRAID,
  HELPLESS,
  INVISIBLE,
  ROOTED,
  SEES_INVISIBLE,
  SIGHTLESS,
  STATIONARY,
} from "../behavior/qualities.js";
import { hasClearLine, isFree } from "../creatures/places.js";
import { areEnemies, isAlly } from "../creatures/teams.js";
import { isGround } from "../dungeon/terrain.js";
import { NO_CELL } from "../grid/index.js";
import type { GameState, Monster } from "../state.js";
import { useAbilities } from "./abilities.js";
import { seesHero } from "./alertness.js";
import { shootAt } from "./attacks.js";
import { isHiding } from "./disguise.js";
import { placeMonster } from "./monster.js";
import { approachHero, isAtHand, lunge, walkTo } from "./movement.js";

/** An ally closes up when it is farther than this from the hero. */
const HEEL: number = 2;

/** Those that a monster sees, the nearest first. */
export function monstersInSight(
  state: GameState,
  monster: Monster,
  isWanted: (other: Monster) => boolean,
): Monster[] {
  const { grid } = state.floor.maps;
  const { is, sight } = monster.profile;
  const stepsTo = ({ cell }: Monster): number => grid.steps(monster.cell, cell);
  const reachFor = ({ profile }: Monster): number =>
    is & SIGHTLESS || (profile.is & INVISIBLE && !(is & SEES_INVISIBLE)) ? 1 : sight;
  return state.floor.monsters
    .filter(
      (other) =>
        other !== monster && other.health > 0 && stepsTo(other) <= reachFor(other) && !isHiding(other),
    )
    .filter((other) => isWanted(other) && hasClearLine(state, monster.cell, other.cell))
    .sort((a, b) => stepsTo(a) - stepsTo(b));
}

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

/** The allies that are near enough to take the stairs with the hero. */
export function companionsOf({ floor, hero, program }: GameState): Monster[] {
  const follows = (monster: Monster): boolean =>
    monster.health > 0 &&
    isAlly(monster) &&
    !(monster.profile.is & (HELPLESS | ROOTED | STATIONARY)) &&
    floor.maps.grid.steps(monster.cell, hero.cell) <= HEEL + 1;
  return program.hasTeams ? floor.monsters.filter(follows) : [];
}

export function leaveFloor({ floor }: GameState, monster: Monster): void {
  floor.monsters = floor.monsters.filter((other) => other !== monster);
  floor.occupants[monster.cell] = undefined;
  floor.maps.forget(monster);
}

/** Puts a companion on the nearest free cell that the hero could walk to. With none, it is left behind. */
export function joinHero(state: GameState, monster: Monster): void {
  const { floor, hero } = state;
  const reached = new Set([hero.cell]);
  for (const cell of reached) {
    if (isFree(state, cell, monster)) {
      Object.assign(monster, { cell, destination: NO_CELL, lastKnown: NO_CELL, windup: undefined });
      placeMonster(floor, monster);
      return;
    }
    for (const next of floor.maps.around(cell)) if (isGround(floor.terrain[next])) reached.add(next);
  }
}
