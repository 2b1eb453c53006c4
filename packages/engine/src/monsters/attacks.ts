import { occasionOf } from "../behavior/occasion.js";
import { rollAmount } from "../behavior/program.js";
import { afterAttack } from "../behavior/triggers.js";
import { conduct, engulf } from "../behavior/verbs/harm.js";
import { inflict } from "../behavior/verbs/inflict.js";
import { rollShot } from "../combat/attack-rolls.js";
import { hurtHero, hurtMonster } from "../combat/harm.js";
import { airspaceOf, burstAt, shotLine } from "../combat/line-of-fire.js";
import { creatureAt, isMonster } from "../creatures/creature.js";
import { refTo } from "../hero/perception.js";
import { requiredKind } from "../items/item.js";
import type { Creature, GameState, Monster } from "../state.js";
import { touchGround } from "../terrain/elements.js";
import { isHarmless } from "./harmless.js";
import { makeNoise } from "./noise.js";

/** Attacks from afar, if the monster can and has a clear line. True if it did. */
export function shootAt(state: GameState, monster: Monster, victim: Creature): boolean {
  const { floor, rules } = state;
  const { ranged } = monster.kind;
  if (ranged === undefined || monster.cooldown > 0) return false;
  if (floor.maps.grid.steps(monster.cell, victim.cell) > ranged.range) return false;
  const air = airspaceOf(floor);
  const cells = shotLine(air, rules, monster.cell, victim.cell);
  if (!cells.every((cell) => air.isClear(cell) && (creatureAt(state, cell) ?? victim) === victim))
    return false;

  monster.cooldown = ranged.interval;
  if (isHarmless(monster)) return true;
  const attacker = refTo(state, monster);
  const { kind: element, damage } = ranged;
  const occasion = occasionOf(state, "choice", monster, victim);
  const healthBefore = victim.health;
  let isHeard = true;
  if (element === "arrows") {
    state.emit({ type: "missile_flew", missile: requiredKind(state.data, "arrow"), cells, byHero: false });
    const dealt = rollShot(damage, cells.length, occasion);
    isHeard = dealt !== undefined;
    if (isMonster(victim)) {
      if (dealt !== undefined) hurtMonster(state, victim, dealt, "stray_missile", monster, { attacker });
    } else if (dealt === undefined) state.emit({ type: "hero_missed", monster: attacker });
    else hurtHero(state, dealt, { by: element, monster: attacker });
  } else if (element === "fire") {
    const burning = burstAt(air, victim.cell, rules.breathRadius, rules);
    engulf({ type: "burst", element, damage }, occasion, burning, monster);
    if (floor.ground !== undefined) touchGround(occasion, burning, element);
  } else {
    state.emit({ type: "lightning_struck", cells, byHero: false });
    inflict({ type: "bolt", element }, occasion, victim, rollAmount(damage, occasion));
    if (floor.ground !== undefined) {
      conduct({ type: "bolt", element, damage }, occasion, cells, monster);
      touchGround(occasion, cells, element);
    }
  }
  if (isHeard) makeNoise(state, victim.cell, rules.fightLoudness);
  afterAttack(state, monster, victim, Math.max(0, healthBefore - victim.health));
  return true;
}
