import { scopeOf } from "../behavior/formulas.js";
import { occasionOf } from "../behavior/occasion.js";
import { rollAmount } from "../behavior/program.js";
import { engulf } from "../behavior/verbs/harm.js";
import { inflict } from "../behavior/verbs/inflict.js";
import { rollShot } from "../combat/attack-rolls.js";
import { hurtHero } from "../combat/harm.js";
import { airspaceOf, shotLine } from "../combat/line-of-fire.js";
import { refTo } from "../hero/perception.js";
import { requiredKind } from "../items/item.js";
import type { GameState, Monster } from "../state.js";
import { makeNoise } from "./noise.js";

/** Attacks from afar, if the monster can and has a clear line. True if it did. */
export function shootAtHero(state: GameState, monster: Monster): boolean {
  const { floor, hero, rules } = state;
  const { ranged } = monster.kind;
  if (ranged === undefined || monster.cooldown > 0) return false;
  if (floor.maps.grid.steps(monster.cell, hero.cell) > ranged.range) return false;
  const air = airspaceOf(floor);
  const cells = shotLine(air, rules, monster.cell, hero.cell);
  if (!cells.every((cell) => air.isClear(cell) && !air.holdsMonster(cell))) return false;

  monster.cooldown = ranged.interval;
  const harm = { by: ranged.kind, monster: refTo(state, monster) };
  if (ranged.kind === "arrows") {
    state.emit({ type: "missile_flew", missile: requiredKind(state.data, "arrow"), cells, byHero: false });
    const damage = rollShot(ranged.damage, 0, cells.length, scopeOf(state, monster, hero));
    if (damage === undefined) {
      state.emit({ type: "hero_missed", monster: harm.monster });
      return true;
    }
    hurtHero(state, damage, harm);
  } else {
    const occasion = occasionOf(state, "choice", monster, hero);
    const { kind: element, damage } = ranged;
    if (element === "fire") {
      engulf({ type: "burst", element, damage, radius: rules.breathRadius }, occasion, hero.cell, monster);
    } else {
      state.emit({ type: "lightning_struck", cells, byHero: false });
      inflict({ type: "bolt", element }, occasion, hero, rollAmount(damage, occasion));
    }
  }
  makeNoise(state, hero.cell, rules.fightLoudness);
  return true;
}
