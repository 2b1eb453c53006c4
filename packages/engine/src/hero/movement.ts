import { confusedDirection } from "../combat/confusion.js";
import { strikeMonster } from "../combat/melee.js";
import { openDoor } from "../dungeon/doors.js";
import { trapAt } from "../dungeon/floor.js";
import { randomGround } from "../dungeon/site.js";
import { CLOSED_DOOR, isGround } from "../dungeon/terrain.js";
import { springTrap } from "../dungeon/traps.js";
import { type Cell, NO_CELL, UNREACHABLE } from "../grid/index.js";
import { makeNoise } from "../monsters/noise.js";
import type { GameState } from "../state.js";
import { ask, type Outcome } from "../turn/outcome.js";
import { lookAround } from "./perception.js";

/** A step attacks, opens, bumps or moves, by what is in the way. */
export function step(state: GameState, intended: number): Outcome {
  const { floor, hero, rules } = state;
  const stagger = hero.conditions.confused > 0 ? confusedDirection(state, intended) : undefined;
  const staggered = stagger !== undefined;
  if (staggered) state.emit({ type: "staggered" });
  const cell = floor.maps.grid.neighbor(hero.cell, stagger ?? intended);

  const monster = floor.occupants[cell];
  if (monster !== undefined) {
    strikeMonster(state, monster);
    return "turn_spent";
  }
  if (floor.terrain[cell] === CLOSED_DOOR) {
    openDoor(state, cell, true);
    return "turn_spent";
  }
  if (!isGround(floor.terrain[cell])) {
    state.emit({ type: "bumped", cell });
    return staggered && rules.confusionStyle === "stagger" ? "turn_spent" : "free";
  }
  if (!staggered && trapAt(floor, cell)?.known) return ask(state, { type: "enter_trap", cell });
  return walkOnto(state, cell);
}

export function walkOnto(state: GameState, cell: Cell): Outcome {
  const { floor, hero } = state;
  state.emit({ type: "moved", from: hero.cell, to: cell });
  hero.cell = cell;
  lookAround(state);
  const armor = hero.equipment.armor?.kind;
  if (armor?.type === "armor" && armor.noisy) makeNoise(state, cell, state.rules.footstepLoudness);
  const trap = trapAt(floor, cell);
  return trap === undefined ? "turn_spent" : springTrap(state, trap);
}

/** Moves the hero to a random cell, springing nothing. False if no free one turned up. */
export function teleport(state: GameState): boolean {
  state.leave?.("teleport");
  const { floor, hero, rules } = state;
  for (let tries = 0; tries < rules.teleportTries; tries++) {
    const cell = randomGround(state);
    if (cell === NO_CELL || cell === hero.cell || floor.occupants[cell] || !mayLandOn(state, cell)) continue;
    state.emit({ type: "teleported", from: hero.cell, to: cell });
    hero.cell = cell;
    lookAround(state);
    // A blow may have done this, with other monsters still to move.
    floor.maps.locateHero(cell);
    return true;
  }
  return false;
}

/** With `fair_secret_doors`, a teleport never ends behind a door that the hero hasn't found. */
export function mayLandOn({ floor, rules }: Pick<GameState, "floor" | "rules">, cell: Cell): boolean {
  return !rules.fairSecretDoors || floor.maps.distancesFrom(floor.start).at(cell) !== UNREACHABLE;
}
