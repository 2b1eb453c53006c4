import { ERRATIC, OPENS_DOORS, ROOTED, STAGGERING } from "../behavior/qualities.js";
import { fire } from "../behavior/triggers.js";
import { confusedDirection } from "../combat/confusion.js";
import { strike } from "../combat/melee.js";
import { creatureAt } from "../creatures/creature.js";
import { areEnemies, isAlly } from "../creatures/teams.js";
import { openDoor } from "../dungeon/doors.js";
import { CLOSED_DOOR, isGround } from "../dungeon/terrain.js";
import { trapMonster } from "../dungeon/traps.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import { isWarded } from "../items/piles.js";
import { compassIndexToward } from "../navigation/directions.js";
import type { GameState, Monster } from "../state.js";
import { enterGround } from "../terrain/contact.js";
import type { Ground } from "../terrain/cover.js";
import { AQUATIC, isRash, stepOutOfHarm } from "../terrain/footing.js";
import { isRoundCorner } from "../terrain/passage.js";
import { isHarmless } from "./harmless.js";

/** Goes at a neighbouring cell: attacks an enemy there, opens the door, or moves. Confusion may turn it aside. */
export function lunge(state: GameState, monster: Monster, intended: Cell): void {
  const { floor } = state;
  const { is, strays, moveToll, attackToll } = monster.profile;
  const cell = is & STAGGERING && strays === 0 ? whileConfused(state, monster, intended) : intended;
  if (isRoundCorner(floor, monster.cell, cell)) return;
  const victim = creatureAt(state, cell);
  if (victim !== undefined) {
    if (!areEnemies(monster, victim) || isKeptOff(state, monster, cell)) return;
    monster.energy -= attackToll;
    if (!isHarmless(monster)) strike(state, monster, victim);
  } else if (canPass(state, monster, cell)) {
    if (floor.terrain[cell] === CLOSED_DOOR) {
      openDoor(state, cell, false);
    } else {
      floor.occupants[monster.cell] = undefined;
      floor.occupants[cell] = monster;
      monster.cell = cell;
      monster.energy -= moveToll;
      if (floor.ground !== undefined) enterGround(state, floor.ground, monster, true);
      if (monster.profile.onStep.length > 0) fire(state, monster, monster.profile.onStep, monster);
      if (state.program.behavior.mechanics.monstersSpringTraps && monster.cell === cell)
        trapMonster(state, monster);
    }
  }
}

/** Rolls a direction, and goes that way if it can and `isWanted` agrees. */
export function stepAtRandom(state: GameState, monster: Monster, isWanted?: (cell: Cell) => boolean): void {
  const cell = state.floor.maps.grid.neighbor(monster.cell, state.dice.roll(0, 7));
  if (canEnter(state, monster, cell) && (isWanted?.(cell) ?? true)) lunge(state, monster, cell);
}

/** An erratic monster may take a random step in place of what it meant to do. True if it did. */
export function strays(state: GameState, monster: Monster): boolean {
  const { erraticOneIn } = state.rules;
  if (!(monster.profile.is & ERRATIC) || monster.profile.strays > 0) return false;
  if (state.dice.roll(1, erraticOneIn) !== erraticOneIn) return false;
  stepAtRandom(state, monster);
  return true;
}

/** One step of the way to `goal`. False if no step gets nearer. */
export function walkTo(state: GameState, monster: Monster, goal: Cell): boolean {
  if (strays(state, monster)) return true;
  const next = state.floor.maps.stepToward(monster, goal, (cell) => canEnter(state, monster, cell));
  return take(state, monster, next);
}

export function approachHero(state: GameState, monster: Monster): void {
  if (strays(state, monster)) return;
  const next = state.floor.maps.stepTowardHero(monster, (cell) => canEnter(state, monster, cell));
  take(state, monster, next);
}

/** One step away from the hero. False if it is cornered. */
export function backAway(state: GameState, monster: Monster): boolean {
  const next = state.floor.maps.stepAwayFromHero(monster, (cell) => canEnter(state, monster, cell));
  return take(state, monster, next);
}

/** Makes for the edge of the harm that it stands in, unless it has the hero at hand. True if it did. */
export function leaveHarm(state: GameState, monster: Monster): boolean {
  if (monster.state === "hunting" && !isAlly(monster) && isAtHand(state, monster, state.hero.cell))
    return false;
  return take(
    state,
    monster,
    stepOutOfHarm(state.floor, monster, (cell) => canPass(state, monster, cell)),
  );
}

/** Whether it could strike one on a cell from where it is. */
export function isAtHand({ floor }: GameState, { cell: from }: Monster, cell: Cell): boolean {
  return floor.maps.grid.steps(from, cell) === 1 && !isRoundCorner(floor, from, cell);
}

function take(state: GameState, monster: Monster, step: Cell): boolean {
  if (step !== NO_CELL) lunge(state, monster, step);
  return step !== NO_CELL;
}

function isKeptOff(state: GameState, monster: Monster, cell: Cell): boolean {
  return isWarded(state, cell) && !isAlly(monster);
}

/** Whether it can step onto a neighbouring cell, and has no reason not to. The maps see to corners. */
function canEnter(state: GameState, monster: Monster, cell: Cell): boolean {
  const { ground } = state.floor;
  return canPass(state, monster, cell) && (ground === undefined || !isRash(ground, monster, cell));
}

function canPass(state: GameState, monster: Monster, cell: Cell): boolean {
  const { floor, hero } = state;
  const { ground } = floor;
  const terrain = floor.terrain[cell];
  const { is } = monster.profile;
  if (ground === undefined ? is & (ROOTED | AQUATIC) : is & ROOTED || !suits(ground, monster, cell))
    return false;
  if (terrain === CLOSED_DOOR) return (is & OPENS_DOORS) !== 0;
  return (
    isGround(terrain) &&
    cell !== hero.cell &&
    floor.occupants[cell] === undefined &&
    !isKeptOff(state, monster, cell)
  );
}

function suits({ tables, features }: Ground, monster: Monster, cell: Cell): boolean {
  return tables.gaitOf(monster).enters[features[cell]!] === true;
}

function whileConfused(state: GameState, monster: Monster, intended: Cell): Cell {
  const { grid } = state.floor.maps;
  const direction = confusedDirection(state, compassIndexToward(grid, monster.cell, intended));
  return direction === undefined ? intended : grid.neighbor(monster.cell, direction);
}
