import { type Ability, aimedStepOf } from "@amulets/content";
import { setOff } from "../behavior/effects.js";
import { occasionOf } from "../behavior/occasion.js";
import { HELPLESS, MUTED } from "../behavior/qualities.js";
import { scopeOf } from "../behavior/scope.js";
import { airspaceFor, burstAt, lineOfFire } from "../combat/line-of-fire.js";
import { beginCooldown, waitFor } from "../creatures/cooldowns.js";
import { creatureAt } from "../creatures/creature.js";
import { areEnemies, isAlly } from "../creatures/teams.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import { isAimed } from "../hero/magic.js";
import { refTo } from "../hero/perception.js";
import type { Creature, GameState, Monster, Windup } from "../state.js";
import { seesHero } from "./alertness.js";
import { monstersInSight } from "./in-sight.js";

/** Uses the first of a monster's abilities that it can and will. True if that took its action. */
export function useAbilities(state: GameState, monster: Monster, foe: Creature | undefined): boolean {
  for (const { kind: ability } of monster.profile.abilities) {
    if (waitFor(state, monster, ability) > 0) continue;
    const target = targetsFor(state, monster, ability, foe).find((each) =>
      isFit(state, monster, ability, each),
    );
    if (target === undefined || (ability.chance !== undefined && !state.dice.percent(ability.chance)))
      continue;
    if (ability.windup > 0) beginWindup(state, monster, ability, target.cell);
    else release(state, monster, ability, target.cell);
    if (!ability.free || monster.health === 0 || state.hero.health === 0) return true;
  }
  return false;
}

/** Takes a wind-up one action further. False if it is broken, and the monster's action is its own again. */
export function continueWindup(state: GameState, monster: Monster, windup: Windup): boolean {
  const { ability, from, aim, actionsLeft } = windup;
  monster.windup = undefined;
  if (monster.cell !== from || monster.state === "asleep" || monster.profile.is & (HELPLESS | MUTED)) {
    beginCooldown(state, monster, ability);
    state.emit({ type: "windup_broken", monster: refTo(state, monster), ability });
    return false;
  }
  if (actionsLeft > 1) monster.windup = { ...windup, actionsLeft: actionsLeft - 1 };
  else release(state, monster, ability, aim);
  return true;
}

function targetsFor(
  state: GameState,
  monster: Monster,
  { target }: Ability,
  foe: Creature | undefined,
): Creature[] {
  if (target === "self") return [monster];
  if (target === "foe") return foe === undefined ? [] : [foe];
  const friends = monstersInSight(state, monster, (other) => !areEnemies(monster, other));
  return isAlly(monster) && seesHero(state, monster) ? [...friends, state.hero] : friends;
}

function isFit(state: GameState, monster: Monster, ability: Ability, target: Creature): boolean {
  const { floor, program } = state;
  if (floor.maps.grid.steps(monster.cell, target.cell) > (ability.range ?? Number.POSITIVE_INFINITY))
    return false;
  const shot = target === monster ? undefined : aimedStepOf(ability.effect, program.behavior.effects);
  const passesFriends = shot?.type === "bolt" && shot.fickle === true;
  if (
    shot &&
    !lineOfFire(airspaceFor(state, monster), monster, shot, target.cell, passesFriends).includes(target.cell)
  )
    return false;
  return ability.when === undefined || program.formula(ability.when)(scopeOf(state, monster, target)) !== 0;
}

function beginWindup(state: GameState, monster: Monster, ability: Ability, aim: Cell): void {
  const cells = cellsStruck(state, monster, ability.effect, aim);
  monster.windup = { ability, from: monster.cell, aim, cells, actionsLeft: ability.windup };
  state.emit({ type: "windup_began", monster: refTo(state, monster), ability });
}

function release(state: GameState, monster: Monster, ability: Ability, aim: Cell): void {
  beginCooldown(state, monster, ability);
  state.emit({ type: "ability_used", monster: refTo(state, monster), ability });
  const occasion = occasionOf(state, "ability", monster, creatureAt(state, aim));
  const isShot = aim !== monster.cell && isAimed(ability.effect, state.program.behavior);
  setOff(
    ability.effect,
    isShot ? { ...occasion, aim } : { ...occasion, at: ability.windup > 0 ? aim : NO_CELL },
  );
}

/** Every cell that an effect may reach, whoever steps into its way. */
function cellsStruck(state: GameState, monster: Monster, id: string, aim: Cell): Cell[] {
  const { floor, rules, program } = state;
  const effect = program.behavior.effects.get(id)!;
  const air = airspaceFor(state, monster);
  const center = effect.to === "self" ? monster.cell : aim;
  const around = (cell: Cell, radius: number): Cell[] =>
    burstAt(air, cell, radius, rules).filter((each) => each !== monster.cell);
  switch (effect.type) {
    case "bolt":
      return lineOfFire(air, monster, effect, center, true);
    case "burst":
      return around(center, effect.radius);
    case "each":
      return around(center, Math.min(effect.radius ?? monster.profile.sight, floor.maps.grid.width));
    case "all":
    case "one_of":
      return [...new Set(effect.do.flatMap((each) => cellsStruck(state, monster, each, center)))];
    default:
      return center === monster.cell ? [] : [center];
  }
}
