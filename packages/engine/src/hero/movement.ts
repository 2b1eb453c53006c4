import { AFRAID, FLIES, ROOTED, STAGGERING } from "../behavior/qualities.js";
import { fire } from "../behavior/triggers.js";
import { confusedDirection } from "../combat/confusion.js";
import { strike } from "../combat/melee.js";
import { openDoor } from "../dungeon/doors.js";
import { trapAt } from "../dungeon/floor.js";
import { CLOSED_DOOR, isGround } from "../dungeon/terrain.js";
import { springTrap } from "../dungeon/traps.js";
import type { Cell } from "../grid/index.js";
import { makeNoise } from "../monsters/noise.js";
import type { GameState } from "../state.js";
import { ask, type Outcome } from "../turn/outcome.js";
import { lookAround } from "./perception.js";

/** A step attacks, opens, bumps or moves, by what is in the way. */
export function step(state: GameState, intended: number): Outcome {
  const { floor, hero, rules } = state;
  const { is } = hero.profile;
  const stagger = is & STAGGERING ? confusedDirection(state, intended) : undefined;
  const staggered = stagger !== undefined;
  if (staggered) state.emit({ type: "staggered" });
  const cell = floor.maps.grid.neighbor(hero.cell, stagger ?? intended);

  const monster = floor.occupants[cell];
  if (monster !== undefined) {
    if (is & AFRAID) state.emit({ type: "hindered", by: "afraid" });
    else strike(state, hero, monster);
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
  if (is & ROOTED) {
    state.emit({ type: "hindered", by: "rooted" });
    return "turn_spent";
  }
  if (!staggered && !(is & FLIES) && trapAt(floor, cell)?.known)
    return ask(state, { type: "enter_trap", cell });
  return walkOnto(state, cell);
}

export function walkOnto(state: GameState, cell: Cell): Outcome {
  const { floor, hero } = state;
  state.emit({ type: "moved", from: hero.cell, to: cell });
  hero.cell = cell;
  lookAround(state);
  const armor = hero.equipment.armor?.kind;
  if (armor?.type === "armor" && armor.noisy) makeNoise(state, cell, state.rules.footstepLoudness);
  if (hero.profile.onStep.length > 0) fire(state, hero, hero.profile.onStep, hero);
  const trap = trapAt(floor, cell);
  const isSpared = trap === undefined || hero.profile.is & FLIES || hero.cell !== cell || hero.health === 0;
  return isSpared ? "turn_spent" : springTrap(state, trap);
}
