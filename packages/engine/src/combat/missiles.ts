import type { Amount } from "@amulets/content";
import { setOff } from "../behavior/effects.js";
import { atCell, occasionOf } from "../behavior/occasion.js";
import { scopeOf } from "../behavior/scope.js";
import { afterAttack, react } from "../behavior/triggers.js";
import type { Cell } from "../grid/index.js";
import { canSee, refTo } from "../hero/perception.js";
import { shotFor, takeOne, thrownDamageOf } from "../items/item.js";
import { describeItem, disguised, identify, knownByOf } from "../items/knowledge.js";
import { land } from "../items/piles.js";
import { alert } from "../monsters/alertness.js";
import { unmask } from "../monsters/disguise.js";
import { disturb } from "../monsters/noise.js";
import type { GameState, Item, Monster } from "../state.js";
import type { Outcome } from "../turn/outcome.js";
import { rollShot } from "./attack-rolls.js";
import { strayAim } from "./confusion.js";
import { hurtMonster } from "./harm.js";
import { airspaceOf, bowOf, lineOfFire } from "./line-of-fire.js";

export function fireArrow(state: GameState, target: Cell): Outcome {
  const { floor, hero } = state;
  const bow = bowOf(hero);
  const { quiver } = hero.equipment;
  if (bow?.kind.type !== "bow") return "no_bow";
  if (quiver === undefined) return "no_arrows";
  const cells = lineOfFire(airspaceOf(floor), hero, "arrow", target);
  if (cells.length === 0) return "no_line_of_fire";
  const arrow = { ...quiver, count: 1 };
  if (--quiver.count === 0) hero.equipment.quiver = undefined;
  fly(state, arrow, swerved(state, "arrow", target) ?? cells, bow.kind.damage, bow);
  return "turn_spent";
}

export function throwItem(state: GameState, slot: number, target: Cell): Outcome {
  const { floor, hero, program } = state;
  const stack = hero.pack[slot];
  if (stack === undefined) return "empty_slot";
  const shot = shotFor(disguised(state, describeItem(state, stack)), program.behavior);
  if (shot === undefined) return "cannot_be_thrown";
  const cells = lineOfFire(airspaceOf(floor), hero, shot, target);
  if (cells.length === 0) return "no_line_of_fire";
  const item = takeOne(hero.pack, slot);
  const damage = thrownDamageOf(item.kind);
  const flight = swerved(state, shot, target) ?? cells;
  if (damage === undefined) shatter(state, item, flight);
  else fly(state, item, flight, damage, undefined);
  return "turn_spent";
}

/** The flight of a shot that goes astray, if this one does. From a wall it drops at the hero's feet. */
function swerved(state: GameState, shot: "arrow" | "throw" | "lob", target: Cell): Cell[] | undefined {
  const { floor, hero } = state;
  const aim = strayAim(state, target);
  if (aim === undefined) return undefined;
  const cells = lineOfFire(airspaceOf(floor), hero, shot, aim);
  return cells.length > 0 ? cells : [hero.cell];
}

function shatter(state: GameState, item: Item, cells: readonly Cell[]): void {
  state.emit({ type: "item_lobbed", item: describeItem(state, item), cells });
  const end = cells.at(-1)!;
  const worked = setOffThrown(state, item, end, 0);
  const isSeenToWork =
    worked && canSee(state, end) && knownByOf(item.kind, state.program.behavior) !== "identify";
  if (isSeenToWork) identify(state, item, { plusses: false });
}

function setOffThrown(state: GameState, { kind, bonus }: Item, cell: Cell, damage: number): boolean {
  const occasion = occasionOf(state, "throw", state.hero, undefined, damage, 0, undefined, bonus);
  return kind.onThrown !== undefined && setOff(kind.onThrown, atCell(occasion, cell));
}

function fly(
  state: GameState,
  missile: Item,
  cells: readonly Cell[],
  amount: Amount,
  bow: Item | undefined,
): void {
  const { floor, rules, dice } = state;
  const end = cells.at(-1)!;
  state.emit({ type: "missile_flew", missile: missile.kind, cells, byHero: true });
  const monster = floor.occupants[end];
  const damage = monster && meet(state, monster, missile, bow, amount, cells.length);
  setOffThrown(state, missile, end, damage ?? 0);

  const lost = state.program.behavior.combat?.missilesLost;
  const breaks =
    lost === undefined
      ? bow !== undefined && dice.oneIn(rules.arrowBreakOneIn)
      : damage !== undefined && dice.percent(lost);
  if (breaks) state.emit({ type: "missile_broke", missile: missile.kind, cell: end });
  else land(state, missile, end);
}

/** Returns the damage, or undefined for a miss. */
function meet(
  state: GameState,
  monster: Monster,
  missile: Item,
  bow: Item | undefined,
  amount: Amount,
  steps: number,
): number | undefined {
  const { hero, rules } = state;
  const plus = missile.bonus + (bow?.bonus ?? 0);
  const hitPlus = (missile.particulars?.hitPlus ?? 0) + (bow?.particulars?.hitPlus ?? 0);
  if (monster.guise !== undefined) unmask(state, monster);
  const damage = rollShot(amount, steps, scopeOf(state, hero, monster, plus, hitPlus));
  if (damage === undefined) {
    state.emit({ type: "monster_missed", monster: refTo(state, monster) });
    alert(state, monster);
  } else {
    hurtMonster(state, monster, damage, "missile", hero);
    const onHit = "onHit" in missile.kind ? missile.kind.onHit : undefined;
    if (onHit) react(onHit, false, occasionOf(state, "onHit", hero, monster, damage, 0, undefined, plus));
    disturb(state, [monster], monster.cell, rules.fightLoudness);
  }
  afterAttack(state, hero, monster, damage);
  return damage;
}
