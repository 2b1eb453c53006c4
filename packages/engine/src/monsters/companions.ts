import { HELPLESS, ROOTED, STATIONARY } from "../behavior/qualities.js";
import { isFree } from "../creatures/places.js";
import { isAlly } from "../creatures/teams.js";
import { isGround } from "../dungeon/terrain.js";
import { NO_CELL } from "../grid/index.js";
import type { GameState, Monster } from "../state.js";
import { placeMonster } from "./monster.js";

/** An ally closes up when it is farther than this from the hero. */
export const HEEL: number = 2;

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
