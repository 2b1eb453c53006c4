import { AFRAID, FLIES, ROOTED, STAGGERING } from "../behavior/qualities.js";
import { fire } from "../behavior/triggers.js";
import { confusedDirection, ON_THE_SPOT, strayDirection } from "../combat/confusion.js";
import { isAlly } from "../creatures/teams.js";
import { openDoor } from "../dungeon/doors.js";
import { trapAt } from "../dungeon/floor.js";
import { holdsQuarry, isGuarded } from "../dungeon/quest.js";
import { CLOSED_DOOR, isGround } from "../dungeon/terrain.js";
import { goOff } from "../dungeon/traps.js";
import type { Cell } from "../grid/index.js";
import { gatherUnderfoot } from "../items/handling.js";
import { makeNoise } from "../monsters/noise.js";
import type { GameState, Trap } from "../state.js";
import { barrierAt, isKnownHarm, unlock } from "../terrain/barriers.js";
import { enterGround } from "../terrain/contact.js";
import { isRoundCorner } from "../terrain/passage.js";
import { goDown } from "../turn/floors.js";
import { ask, type Outcome } from "../turn/outcome.js";
import { attack, enemyInReach, strikeInPassing } from "./attacks.js";
import { lookAround, markKnown, refTo } from "./perception.js";

/** A step attacks, opens, bumps or moves, by what is in the way. */
export function step(state: GameState, intended: number): Outcome {
  const { floor, hero, rules } = state;
  const { is, strays } = hero.profile;
  const stagger =
    strays > 0
      ? strayDirection(state, hero)
      : is & STAGGERING
        ? confusedDirection(state, intended)
        : undefined;
  const staggered = stagger !== undefined;
  if (staggered) state.emit({ type: "staggered" });
  if (stagger === ON_THE_SPOT) return "free";

  const direction = stagger ?? intended;
  const cell = floor.maps.grid.neighbor(hero.cell, direction);
  const isCornered = isRoundCorner(floor, hero.cell, cell);
  const monster = isCornered ? undefined : (floor.occupants[cell] ?? enemyInReach(state, direction));
  if (monster !== undefined && !isAlly(monster)) {
    if (is & AFRAID) return struggle(state);
    attack(state, monster, direction);
    return "turn_spent";
  }
  const feature = isCornered ? undefined : barrierAt(state, cell);
  if (feature !== undefined && unlock(state, cell, feature)) return "turn_spent";
  if (floor.terrain[cell] === CLOSED_DOOR && !isCornered && feature === undefined) {
    openDoor(state, cell, true);
    return "turn_spent";
  }
  if (isCornered || feature !== undefined || !isGround(floor.terrain[cell])) {
    state.emit(feature ? { type: "barred", cell, terrain: feature } : { type: "bumped", cell });
    // It is felt, even if it can't be seen.
    if (feature) floor.known.remember(cell, floor.terrain[cell]!);
    return staggered && strays === 0 && rules.confusionStyle === "stagger" ? "turn_spent" : "free";
  }
  if (is & ROOTED) return struggle(state);
  if (!staggered && !(is & FLIES) && trapAt(floor, cell)?.known)
    return ask(state, { type: "enter_trap", cell });
  if (!staggered && floor.ground !== undefined && isKnownHarm(state, floor.ground, cell))
    return ask(state, { type: "enter_terrain", cell });
  return walkOnto(state, cell);
}

function struggle(state: GameState): Outcome {
  const { hero } = state;
  state.emit({ type: "hindered", by: hero.profile.is & ROOTED ? "rooted" : "afraid" });
  fire(state, hero, hero.profile.onHindered, hero);
  return "turn_spent";
}

export function walkOnto(state: GameState, cell: Cell): Outcome {
  const { floor, hero } = state;
  const from = hero.cell;
  const ally = floor.occupants[cell];
  if (ally !== undefined) {
    state.emit({ type: "swapped", monster: refTo(state, ally) });
    floor.occupants[cell] = undefined;
    floor.occupants[from] = ally;
    ally.cell = from;
  }
  state.emit({ type: "moved", from, to: cell });
  hero.cell = cell;
  hero.energy -= hero.profile.moveToll;
  lookAround(state);
  const armor = hero.equipment.armor?.kind;
  if (armor?.type === "armor" && armor.noisy) makeNoise(state, cell, state.rules.footstepLoudness);
  strikeInPassing(state, from);
  if (floor.ground !== undefined) {
    if (ally !== undefined) enterGround(state, floor.ground, ally, false);
    if (hero.cell === cell) enterGround(state, floor.ground, hero, true);
  }
  if (hero.profile.onStep.length > 0) fire(state, hero, hero.profile.onStep, hero);
  if (hero.cell !== cell || hero.health === 0 || state.journey.due === "fall") return "turn_spent";

  const trap = trapAt(floor, cell);
  if (trap !== undefined && !(hero.profile.is & FLIES)) return springTrap(state, trap);
  return state.program.behavior.mechanics.picksUp === "on_step" ? gatherUnderfoot(state) : "turn_spent";
}

/** The hero has stepped on a trap. It becomes known, and stays armed unless it works only once. */
function springTrap(state: GameState, trap: Trap): Outcome {
  const { hero, floor } = state;
  const { kind, cell } = trap;
  markKnown(state, trap);
  state.emit({ type: "trap_sprung", cell, trap: kind });
  goOff(state, trap, hero);
  const isHeldHere = holdsQuarry(state) || isGuarded(floor) || floor.depth >= state.rules.lastFloor;
  return kind.drops && hero.health > 0 && !isHeldHere ? goDown(state, { fell: true }) : "turn_spent";
}
