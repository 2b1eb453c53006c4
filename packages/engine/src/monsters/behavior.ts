import {
  AFRAID,
  ALLY,
  FEARLESS,
  HELPLESS,
  KEEPS_DISTANCE,
  RELENTLESS,
  SHRIEKS,
  STATIONARY,
} from "../behavior/qualities.js";
import { scopeOf } from "../behavior/scope.js";
import { fire } from "../behavior/triggers.js";
import { maxHealthOf } from "../creatures/stats.js";
import { isAlly } from "../creatures/teams.js";
import { randomGround } from "../dungeon/site.js";
import { NO_CELL } from "../grid/index.js";
import { isHiding, refTo } from "../hero/perception.js";
import type { GameState, Monster } from "../state.js";
import { continueWindup } from "./abilities.js";
import { alert, fleesItsWounds, seesHero, startFleeing, startHunting } from "./alertness.js";
import { shootAt } from "./attacks.js";
import { unmask } from "./disguise.js";
import {
  approachHero,
  backAway,
  isAtHand,
  leaveHarm,
  lunge,
  stepAtRandom,
  strays,
  walkTo,
} from "./movement.js";
import { makeNoise } from "./noise.js";
import { skirmish } from "./skirmish.js";
import { tryWiles } from "./wiles.js";

/** One action of a monster's. */
export function takeTurn(state: GameState, monster: Monster): void {
  if (monster.cooldown > 0) monster.cooldown--;
  if (monster.windup !== undefined && continueWindup(state, monster, monster.windup)) return;
  const wasHunting = monster.state === "hunting";
  act(state, monster);
  for (let left = monster.profile.strides - 1; left > 0 && wasHunting && isClosingIn(state, monster); left--)
    act(state, monster);
}

function isClosingIn(state: GameState, monster: Monster): boolean {
  return (
    monster.state === "hunting" &&
    monster.windup === undefined &&
    state.hero.health > 0 &&
    stepsToHero(state, monster) > 1
  );
}

function act(state: GameState, monster: Monster): void {
  if (monster.profile.onSee.length > 0) greetHero(state, monster);
  const { is, hasWiles } = monster.profile;
  if (is & HELPLESS || monster.health === 0) return;
  if (monster.aggravated) senseHero(state, monster);

  if (monster.state === "asleep" && !isAlly(monster)) {
    sleep(state, monster);
    return;
  }
  if (monster.guise !== undefined) unmask(state, monster);
  if (state.floor.ground !== undefined && !(is & STATIONARY) && leaveHarm(state, monster)) return;
  if ((state.program.hasTeams && skirmish(state, monster)) || (hasWiles && tryWiles(state, monster))) return;
  if (is & STATIONARY) shriek(state, monster);
  else if (monster.state === "wandering") wander(state, monster);
  else if (monster.state === "hunting") hunt(state, monster);
  else flee(state, monster);
}

function greetHero(state: GameState, monster: Monster): void {
  if (monster.hasSeenHero || monster.state === "asleep" || monster.profile.is & (HELPLESS | ALLY)) return;
  monster.hasSeenHero = seesHero(state, monster);
  if (monster.hasSeenHero) fire(state, monster, monster.profile.onSee, state.hero);
}

function isAfraid({ profile }: Monster): boolean {
  return (profile.is & AFRAID) !== 0;
}

/** An aggravated monster needs no sight of a hero who is near. */
function senseHero(state: GameState, monster: Monster): void {
  if (!isAfraid(monster) && stepsToHero(state, monster) <= state.rules.aggravateRadius)
    startHunting(state, monster);
}

function sleep(state: GameState, monster: Monster): void {
  if (!seesHero(state, monster)) return;
  const { hero, rules, dice, program } = state;
  const { wakes } = program.behavior.mechanics;
  const isWoken =
    wakes === undefined
      ? !isHiding(monster) &&
        (dice.oneIn(rules.wakeOneIn * hero.profile.stealth) || stepsToHero(state, monster) === 1)
      : program.formula(wakes)(scopeOf(state, monster, hero)) !== 0;
  if (isWoken) alert(state, monster);
}

function shriek(state: GameState, monster: Monster): void {
  const { rules } = state;
  if (!(monster.profile.is & SHRIEKS) || state.turn % rules.shriekEvery !== 0 || !seesHero(state, monster))
    return;
  state.emit({ type: "monster_shrieked", monster: refTo(state, monster) });
  makeNoise(state, monster.cell, rules.shriekLoudness);
}

function wander(state: GameState, monster: Monster): void {
  if (seesHero(state, monster)) {
    startHunting(state, monster);
    return;
  }
  if (monster.destination === NO_CELL || monster.destination === monster.cell) {
    monster.destination = randomGround(state);
  }
  if (monster.destination !== NO_CELL && !walkTo(state, monster, monster.destination))
    monster.destination = NO_CELL;
}

function hunt(state: GameState, monster: Monster): void {
  if (!(monster.profile.is & FEARLESS) && (isAfraid(monster) || fleesItsWounds(state, monster))) {
    startFleeing(state, monster);
    runAway(state, monster);
  } else {
    pursue(state, monster);
  }
}

function pursue(state: GameState, monster: Monster): void {
  if (seesHero(state, monster)) fight(state, monster);
  else if (monster.profile.is & RELENTLESS) approachHero(state, monster);
  else if (!followTrail(state, monster)) giveUp(monster);
}

function fight(state: GameState, monster: Monster): void {
  const keepsDistance = (monster.profile.is & KEEPS_DISTANCE) !== 0;
  const { keepDistance } = state.rules;
  const steps = stepsToHero(state, monster);
  startHunting(state, monster);
  if (keepsDistance && steps < keepDistance.low && backAway(state, monster)) return;
  if (shootAt(state, monster, state.hero)) return;
  if (steps === 1 && isAtHand(state, monster, state.hero.cell)) lunge(state, monster, state.hero.cell);
  else if (!keepsDistance || steps > keepDistance.high) approachHero(state, monster);
}

/** Goes to where the hero last was, and casts about there. False once the trail is cold. */
function followTrail(state: GameState, monster: Monster): boolean {
  const { rules, floor } = state;
  const { lastKnown } = monster;
  if (lastKnown === NO_CELL) return false;
  if (monster.cell !== lastKnown && monster.searchCount === 0) {
    if (walkTo(state, monster, lastKnown)) return true;
    return rules.huntersPersist && ++monster.patience <= rules.searchTurns;
  }
  if (monster.searchCount >= rules.searchTurns) return false;
  monster.searchCount++;
  stepAtRandom(
    state,
    monster,
    (cell) => floor.maps.grid.distanceSquared(cell, lastKnown) <= rules.searchRadius ** 2,
  );
  return true;
}

function giveUp(monster: Monster): void {
  monster.state = "wandering";
  monster.destination = NO_CELL;
  monster.lastKnown = NO_CELL;
  monster.searchCount = 0;
}

function flee(state: GameState, monster: Monster): void {
  const hasHealed = 3 * monster.health > state.rules.rallyAboveThirds * maxHealthOf(monster);
  if (!isAfraid(monster) && (hasHealed || monster.rallied)) {
    monster.state = "hunting";
    hunt(state, monster);
  } else {
    runAway(state, monster);
  }
}

function runAway(state: GameState, monster: Monster): void {
  if (!seesHero(state, monster)) {
    if (state.rules.fleeingRecovers) gatherCourage(state, monster);
    return;
  }
  if (strays(state, monster) || backAway(state, monster)) return;
  if (stepsToHero(state, monster) === 1) lunge(state, monster, state.hero.cell);
}

/** Paces about out of sight, until it is ready to go back and fight to the end. */
function gatherCourage(state: GameState, monster: Monster): void {
  if (++monster.patience >= state.rules.rallyTurns) {
    monster.rallied = true;
    monster.patience = 0;
    monster.searchCount = 0;
  }
  stepAtRandom(state, monster);
}

function stepsToHero({ floor, hero }: GameState, monster: Monster): number {
  return floor.maps.grid.steps(monster.cell, hero.cell);
}
