import { randomGround } from "../dungeon/site.js";
import { isGround } from "../dungeon/terrain.js";
import { type Cell, NO_CELL, UNREACHABLE } from "../grid/index.js";
import { lookAround, refTo } from "../hero/perception.js";
import type { Creature, GameState } from "../state.js";
import { isMonster } from "./creature.js";

/** Ground that nobody stands on. */
export function isFree({ floor, hero }: GameState, cell: Cell): boolean {
  return isGround(floor.terrain[cell]) && cell !== hero.cell && floor.occupants[cell] === undefined;
}

/** Puts a creature on a free cell, by no step of its own. It springs nothing. */
export function relocate(state: GameState, creature: Creature, cell: Cell): void {
  const { occupants, maps } = state.floor;
  if (isMonster(creature)) {
    occupants[creature.cell] = undefined;
    occupants[cell] = creature;
    creature.cell = cell;
    return;
  }
  creature.cell = cell;
  lookAround(state);
  // A blow may have done this, with other monsters still to move.
  maps.locateHero(cell);
}

/** Moves a creature to a random cell. False if no free one turned up. */
export function teleport(state: GameState, creature: Creature): boolean {
  if (!isMonster(creature)) state.leave?.("teleport");
  for (let tries = 0; tries < state.rules.teleportTries; tries++) {
    const cell = randomGround(state);
    if (cell === NO_CELL || !isFree(state, cell) || !mayLandOn(state, cell)) continue;
    if (isMonster(creature)) state.emit({ type: "monster_teleported", monster: refTo(state, creature) });
    else state.emit({ type: "teleported", from: creature.cell, to: cell });
    relocate(state, creature, cell);
    return true;
  }
  return false;
}

/** With `fair_secret_doors`, a teleport never ends behind a door that the hero hasn't found. */
export function mayLandOn({ floor, rules }: Pick<GameState, "floor" | "rules">, cell: Cell): boolean {
  return !rules.fairSecretDoors || floor.maps.distancesFrom(floor.start).at(cell) !== UNREACHABLE;
}
