import { USUAL_SPEED } from "@amulets/content";
import { ALLY, HELPLESS } from "../behavior/qualities.js";
import { isHelpless, tickStatuses } from "../behavior/statuses.js";
import { fire } from "../behavior/triggers.js";
import { settleDeaths } from "../combat/deaths.js";
import { heal } from "../creatures/stats.js";
import { isAlly } from "../creatures/teams.js";
import { canSeeMonster } from "../hero/perception.js";
import { tendItems } from "../items/devices.js";
import { takeTurn } from "../monsters/behavior.js";
import { admitArrival } from "../monsters/newcomers.js";
import type { Creature, GameState, Monster } from "../state.js";
import { tendGround } from "../terrain/tending.js";
import { endRun } from "./ending.js";
import { goDown } from "./floors.js";

const ACTION_COST: number = USUAL_SPEED;
/** However many quick steps an action holds, or the turn would never end. */
const LEAST_COST: number = 10;

/** Plays the turns that one action of the hero's takes: one, unless it is faster or slower than usual. */
export function spendAction(state: GameState): void {
  const { hero } = state;
  if (state.journey.due !== undefined) return;
  for (hero.energy -= ACTION_COST; hero.energy < 0 && state.ending === undefined; ) {
    hero.energy += energyOf(hero, state.turn);
    endTurn(state);
  }
}

/** Plays the turns that the hero loses, and leaves nothing half settled for the player or a save to find. */
export function awaitHero(state: GameState): void {
  const { hero } = state;
  settle(state);
  while (
    hero.profile.is & HELPLESS &&
    state.ending === undefined &&
    hero.statuses.some(({ kind }) => isHelpless(kind))
  ) {
    state.lostTurns++;
    endTurn(state);
    if (state.ending === undefined) tickStatuses(state, hero, true);
    settle(state);
  }
}

function settle(state: GameState): void {
  if (state.ending !== undefined) return;
  greetMonsters(state);
  countTheDead(state);
}

/** All that happens in a turn after the hero's part. The order is part of the rules. */
function endTurn(state: GameState): void {
  const { hero, rules } = state;
  settleDeaths(state);
  greetMonsters(state);
  if (hero.profile.onTurn.length > 0) fire(state, hero, hero.profile.onTurn, hero);
  settleDeaths(state);
  if (hero.spellTimer > 0 && --hero.spellTimer === 0) state.emit({ type: "spell_ready" });
  if (state.program.hasTimedItems) tendItems(state);
  if (state.journey.due === undefined) moveMonsters(state);
  state.turn++;
  if (hero.profile.onTurnEnd.length > 0) fire(state, hero, hero.profile.onTurnEnd, hero);

  if (hero.statuses.length > 0 && hero.health > 0) tickStatuses(state, hero);
  tendMonsters(state);
  if (state.floor.ground !== undefined && hero.health > 0) tendGround(state);
  countTheDead(state);
  if (state.ending !== undefined) return;
  if (state.turn % rules.healEvery === 0) heal(hero, 1);
  if (rules.arrivalsEvery > 0) admitArrival(state);
}

function energyOf({ profile: { speed, actsEvery } }: Creature, turn: number): number {
  return actsEvery === 1 || turn % actsEvery === 0 ? speed : 0;
}

function moveMonsters(state: GameState): void {
  const { floor, hero } = state;
  floor.maps.locateHero(hero.cell);
  // One that is created during the round waits for the next.
  const count = floor.monsters.length;
  for (let index = 0; index < count && hero.health > 0; index++) {
    const monster = floor.monsters[index]!;
    if (!sleepsSoundly(monster) || floor.maps.sight.has(monster.cell)) moveMonster(state, monster);
  }
}

/** Out of the hero's sight, its turn would change nothing. Most monsters do, most of the time. */
function sleepsSoundly({ state, aggravated, cooldown, energy, windup, profile }: Monster): boolean {
  const isQuiet = state === "asleep" && !aggravated && cooldown === 0 && energy === 0 && windup === undefined;
  return isQuiet && profile.speed === USUAL_SPEED && !(profile.is & ALLY);
}

function moveMonster(state: GameState, monster: Monster): void {
  const { hero, floor } = state;
  // A step or an attack may cost more or less than usual, which it makes up as it acts.
  for (monster.energy += energyOf(monster, state.turn); monster.energy >= ACTION_COST; ) {
    const most = monster.energy - LEAST_COST;
    monster.energy -= ACTION_COST;
    if (monster.health > 0 && hero.health > 0) takeTurn(state, monster);
    if (monster.energy > most) monster.energy = most;
    if (floor.dying.length > 0) settleDeaths(state);
  }
}

/** What the passing of a turn does to the monsters, whether or not they acted. */
function tendMonsters(state: GameState): void {
  const { floor } = state;
  for (let index = 0, count = floor.monsters.length; index < count; index++) {
    const monster = floor.monsters[index]!;
    if (monster.health === 0) floor.holdsDead = true;
    else if (monster.statuses.length > 0) tickStatuses(state, monster);
    if (monster.profile.onTurn.length > 0) fire(state, monster, monster.profile.onTurn, monster);
  }
}

function countTheDead(state: GameState): void {
  const { floor, hero } = state;
  settleDeaths(state);
  if (floor.holdsDead) floor.monsters = floor.monsters.filter((monster) => monster.health > 0);
  floor.holdsDead = false;
  if (hero.killedBy !== undefined) endRun(state, { type: "died", cause: hero.killedBy });
  else if (state.journey.due !== undefined) meetFate(state);
}

/** Runs the hero's `on_see` for each monster in sight that it hasn't yet been run for. */
function greetMonsters(state: GameState): void {
  const { floor, hero } = state;
  if (hero.profile.onSee.length === 0 || hero.profile.is & HELPLESS) return;
  for (const monster of [...floor.monsters]) {
    if (monster.wasGreeted || monster.health === 0 || isAlly(monster) || !canSeeMonster(state, monster))
      continue;
    monster.wasGreeted = true;
    fire(state, hero, hero.profile.onSee, monster);
  }
}

/** Plays the fall or the win that was waiting for the turn's effects to end. */
function meetFate(state: GameState): void {
  const { due } = state.journey;
  state.journey.due = undefined;
  if (due === "win") endRun(state, { type: "won" });
  if (due !== "fall") return;
  goDown(state, { fell: true });
  // Arriving may itself kill, win or drop the hero again.
  awaitHero(state);
}
