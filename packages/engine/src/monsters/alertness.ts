import { AFRAID, INVISIBLE, SEES_INVISIBLE, SIGHTLESS } from "../behavior/qualities.js";
import { maxHealthOf } from "../creatures/stats.js";
import { NO_CELL } from "../grid/index.js";
import { refTo } from "../hero/perception.js";
import type { GameState, Monster } from "../state.js";
import { isCovered } from "../terrain/footing.js";

export function seesHero({ floor, hero }: GameState, monster: Monster): boolean {
  const { maps } = floor;
  if (!maps.sight.has(monster.cell)) return false;
  if (floor.ground !== undefined && isCovered(floor, hero, monster.cell)) return false;
  const { is, sight } = monster.profile;
  const isUnseen = is & SIGHTLESS || (hero.profile.is & INVISIBLE && !(is & SEES_INVISIBLE));
  const reach = isUnseen ? 1 : sight;
  return maps.grid.distanceSquared(monster.cell, hero.cell) <= reach * (reach + 1);
}

export function fleesItsWounds({ rules }: GameState, monster: Monster): boolean {
  return !monster.rallied && 3 * monster.health < rules.fleeBelowThirds * maxHealthOf(monster);
}

/** Sets a monster hunting, with the hero's cell fresh in its mind. */
export function startHunting({ hero }: GameState, monster: Monster): void {
  monster.state = "hunting";
  monster.lastKnown = hero.cell;
  monster.searchCount = 0;
  monster.patience = 0;
}

export function startFleeing(state: GameState, monster: Monster): void {
  monster.state = "fleeing";
  monster.patience = 0;
  // One that will come back needs to know where to.
  monster.lastKnown = state.rules.fleeingRecovers ? monster.cell : NO_CELL;
  state.emit({ type: "monster_fled", monster: refTo(state, monster) });
}

/** The monster has been attacked, or has spotted the hero from its sleep. */
export function alert(state: GameState, monster: Monster): void {
  if (monster.health === 0 || monster.state === "fleeing") return;
  if (monster.state === "hunting") {
    if (state.rules.huntersPersist) startHunting(state, monster);
    return;
  }
  if (monster.state === "asleep") state.emit({ type: "monster_woke", monster: refTo(state, monster) });
  startHunting(state, monster);
  wakePack(state, monster);
}

/** Every member still asleep, however far away, takes up what this one is doing. */
export function wakePack({ floor }: GameState, waker: Monster): void {
  for (const member of floor.monsters) {
    if (member.pack !== waker.pack || member.state !== "asleep") continue;
    member.state = waker.state;
    member.destination = waker.destination;
    member.lastKnown = waker.lastKnown;
  }
}

/** Turns every monster on the floor against the hero for good. */
export function aggravateMonsters({ floor, hero }: GameState): void {
  for (const monster of floor.monsters) {
    monster.aggravated = true;
    monster.rallied = true;
    monster.destination = hero.cell;
    if (monster.state !== "hunting" && !(monster.profile.is & AFRAID)) monster.state = "wandering";
  }
}
