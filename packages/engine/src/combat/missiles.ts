import type { Amount } from "@amulets/content";
import { scopeOf } from "../behavior/formulas.js";
import type { Cell } from "../grid/index.js";
import { refTo } from "../hero/perception.js";
import { land } from "../items/handling.js";
import { takeOne, thrownDamageOf } from "../items/item.js";
import { alert } from "../monsters/alertness.js";
import { disturb } from "../monsters/noise.js";
import type { GameState, Item } from "../state.js";
import type { Outcome } from "../turn/outcome.js";
import { rollShot } from "./attack-rolls.js";
import { hurtMonster } from "./harm.js";
import { airspaceOf, lineOfFire } from "./line-of-fire.js";

export function fireArrow(state: GameState, target: Cell): Outcome {
  const { floor, hero, rules } = state;
  const { bow, quiver } = hero.equipment;
  if (bow?.kind.type !== "bow") return "no_bow";
  if (quiver === undefined) return "no_arrows";
  const cells = lineOfFire(airspaceOf(floor), hero, "arrow", target);
  const end = cells.at(-1);
  if (end === undefined) return "no_line_of_fire";

  const arrow = { ...quiver, count: 1 };
  if (--quiver.count === 0) hero.equipment.quiver = undefined;
  fly(state, arrow, cells, bow.kind.damage);
  if (state.dice.oneIn(rules.arrowBreakOneIn))
    state.emit({ type: "missile_broke", missile: arrow.kind, cell: end });
  else land(state, arrow, end);
  return "turn_spent";
}

export function throwItem(state: GameState, slot: number, target: Cell): Outcome {
  const { floor, hero } = state;
  const stack = hero.pack[slot];
  if (stack === undefined) return "empty_slot";
  const damage = thrownDamageOf(stack.kind);
  if (damage === undefined) return "cannot_be_thrown";
  const cells = lineOfFire(airspaceOf(floor), hero, "throw", target);
  const end = cells.at(-1);
  if (end === undefined) return "no_line_of_fire";

  const missile = takeOne(hero.pack, slot);
  fly(state, missile, cells, damage);
  land(state, missile, end);
  return "turn_spent";
}

function fly(state: GameState, missile: Item, cells: readonly Cell[], amount: Amount): void {
  const { floor, hero, rules } = state;
  state.emit({ type: "missile_flew", missile: missile.kind, cells, byHero: true });
  const monster = floor.occupants[cells.at(-1)!];
  if (monster === undefined) return;
  const damage = rollShot(amount, missile.bonus, cells.length, scopeOf(state, hero, monster));
  if (damage === undefined) {
    state.emit({ type: "monster_missed", monster: refTo(state, monster) });
    alert(state, monster);
  } else {
    hurtMonster(state, monster, damage, "missile", hero);
    disturb(state, [monster], monster.cell, rules.fightLoudness);
  }
}
