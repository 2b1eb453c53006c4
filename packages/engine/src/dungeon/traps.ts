import type { Odds } from "@amulets/content";
import { setOff } from "../behavior/effects.js";
import { occasionOf } from "../behavior/occasion.js";
import { rollAmount } from "../behavior/program.js";
import { FLIES } from "../behavior/qualities.js";
import { scopeOf } from "../behavior/scope.js";
import { afterDefense } from "../combat/formulas.js";
import { hurtHero, hurtMonster } from "../combat/harm.js";
import { isMonster } from "../creatures/creature.js";
import { statOf } from "../creatures/stats.js";
import { canSee, findTrap, refTo } from "../hero/perception.js";
import { makeNoise } from "../monsters/noise.js";
import type { Creature, GameState, Monster, Trap } from "../state.js";
import { revealSecretDoor } from "./doors.js";
import { dropMonster } from "./falls.js";
import { trapAt } from "./floor.js";
import { beatsOdds } from "./odds.js";
import { SECRET_DOOR } from "./terrain.js";

/** A monster has come to a cell, in a game where monsters spring traps. The hero learns of one that it sees go off. */
export function trapMonster(state: GameState, monster: Monster): void {
  const trap = trapAt(state.floor, monster.cell);
  if (trap === undefined || monster.health === 0 || monster.profile.is & FLIES) return;
  if (!trap.known && canSee(state, trap.cell)) findTrap(state, trap);
  state.emit({ type: "monster_trapped", monster: refTo(state, monster), trap: trap.kind });
  goOff(state, trap, monster);
  if (trap.kind.drops && monster.health > 0) dropMonster(state, monster);
}

export function goOff(state: GameState, trap: Trap, victim: Creature): void {
  const { floor, rules } = state;
  const { kind, cell } = trap;
  const occasion = { ...occasionOf(state, "trap", victim, victim), trap: kind };
  if (kind.once) {
    floor.traps.splice(floor.traps.indexOf(trap), 1);
    floor.known.allow(cell);
  }
  if (kind.damage !== undefined) {
    const roll = rollAmount(kind.damage, occasion);
    const damage = kind.ignoresDefense ? roll : afterDefense(rules, roll, statOf(victim, "defense"));
    if (isMonster(victim))
      hurtMonster(state, victim, damage, "stray_effect", undefined, { cause: kind.name });
    else hurtHero(state, damage, { by: "trap", trap: kind });
  }
  if (kind.noise > 0) makeNoise(state, cell, kind.noise);
  if (kind.effect !== undefined && victim.health > 0) setOff(kind.effect, occasion);
}

/** Gives each secret door, secret passage and hidden trap next to the hero its chance to be found. */
export function searchAround(state: GameState): void {
  const { floor, hero, rules, dice } = state;
  const { findsDoors, findsPassages, findsTraps } = state.program.behavior.mechanics;
  const finds = (odds: Odds | undefined): boolean =>
    odds === undefined ? dice.oneIn(rules.findOneIn) : beatsOdds(scopeOf(state, hero, undefined), odds);
  const { grid } = floor.maps;
  const isTrapNear = floor.traps.some(
    ({ known, cell }) => !known && Math.abs(cell - hero.cell) <= grid.width + 1,
  );
  for (let direction = 0; direction < 8; direction++) {
    const cell = grid.neighbor(hero.cell, direction);
    if (
      floor.terrain[cell] === SECRET_DOOR &&
      finds(floor.plot?.passages?.includes(cell) ? findsPassages : findsDoors)
    )
      revealSecretDoor(state, cell);
    const trap = isTrapNear ? trapAt(floor, cell) : undefined;
    if (trap !== undefined && !trap.known && finds(findsTraps)) findTrap(state, trap);
  }
}
