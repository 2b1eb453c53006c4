import type { ElementKind } from "@amulets/content";
import { airspaceFor, airspaceOf, burstAt, lineOfFire, shotLine } from "../../combat/line-of-fire.js";
import { creatureAt, isHero, isMonster } from "../../creatures/creature.js";
import { isFree, jump } from "../../creatures/places.js";
import { areEnemies } from "../../creatures/teams.js";
import type { Harm } from "../../events.js";
import { type Cell, NO_CELL } from "../../grid/index.js";
import { alert } from "../../monsters/alertness.js";
import { disturb, makeNoise } from "../../monsters/noise.js";
import type { Creature, GameState, Monster } from "../../state.js";
import { conducted, touchGround } from "../../terrain/elements.js";
import { runAll } from "../effects.js";
import {
  atCell,
  type EffectOf,
  type Handler,
  isByChance,
  type Occasion,
  onLiving,
  onVictim,
  placeOf,
  type Result,
  targetOf,
} from "../occasion.js";
import { rollAmount } from "../program.js";
import { STATIONARY } from "../qualities.js";
import { afterAttack } from "../triggers.js";
import { type Harmful, harmOf, inflict } from "./inflict.js";

type Shooting = Harmful & Partial<Pick<EffectOf<"bolt">, "damage" | "hits" | "onGround">>;

export const hurt: Handler<"hurt"> = onLiving((effect, occasion, target) => {
  const { state, self } = occasion;
  const damage = inflict(effect, occasion, target, rollAmount(effect.damage, occasion));
  if (isMonster(target) && (isHero(self) || target.state === "asleep")) alert(state, target);
  return [{ ...occasion, damage }];
});

export const bolt: Handler<"bolt"> = (effect, occasion) => {
  const { state, self, aim } = occasion;
  const target = targetOf(effect, occasion);
  const isAimed = aim !== NO_CELL && effect.to !== "self";
  if (!isAimed && !target?.health) return false;
  const path = isAimed
    ? lineOfFire(airspaceFor(state, self), self, effect, aim, true)
    : lineTo(state, self, target!);
  const cells: Cell[] = [];
  const met: Creature[] = [];
  const victims: Creature[] = [];
  let [bounces, isAfterEnemies] = [0, true];
  for (const cell of path) {
    if (cell === (cells.at(-1) ?? self.cell)) isAfterEnemies = ++bounces % 2 === 0;
    cells.push(cell);
    const creature = isAimed || cell === target!.cell ? creatureAt(state, cell) : undefined;
    if (creature === undefined || victims.includes(creature)) continue;
    if (effect.fickle && isAimed && areEnemies(self, creature) !== isAfterEnemies) continue;
    isAfterEnemies = !isAfterEnemies;
    met.push(creature);
    if (!isHit(effect, occasion, creature)) continue;
    victims.push(creature);
    if (!effect.pierces) break;
  }

  const byHero = isByHero(occasion);
  if (effect.element === "lightning") state.emit({ type: "lightning_struck", cells, byHero });
  else state.emit({ type: "bolt_flew", cells, byHero, element: elementOf(state, effect) });
  const sequels = victims.map((victim) => strike(effect, occasion, victim));
  for (const creature of effect.unnoticed ? [] : new Set(met)) {
    if (byHero && isMonster(creature))
      disturb(state, [creature], creature.cell, effect.noise ?? state.rules.fightLoudness);
    else if (effect.noise !== undefined) makeNoise(state, creature.cell, effect.noise);
    afterShot(occasion, creature, sequels[victims.indexOf(creature)]?.damage);
  }
  if (state.floor.ground !== undefined) sequels.push(...conduct(effect, occasion, cells, undefined));
  const hasMoved = effect.carries === true && carry(state, self, cells);

  return coverGround(effect, occasion, cells) || hasMoved ? withoutFailing(sequels) : sequels;
};

export const burst: Handler<"burst"> = (effect, occasion) => {
  const { state, self, aim } = occasion;
  const isAimed = aim !== NO_CELL && effect.to !== "self";
  const center = isAimed
    ? lineOfFire(airspaceFor(state, self), self, effect, aim).at(-1)
    : placeOf(effect, occasion);
  if (center === undefined) return false;
  const spared = (isMonster(self) && !isByChance(occasion)) || effect.sparesUser ? self : undefined;
  const cells = burstAt(airspaceOf(state.floor), center, effect.radius, state.rules);
  const sequels = engulf(effect, occasion, cells, spared);
  if (state.floor.ground !== undefined) sequels.push(...conduct(effect, occasion, cells, spared));
  if (!effect.unnoticed) {
    const loudness = effect.noise ?? state.rules.fightLoudness;
    const caught = sequels.flatMap(({ other }): Monster | [] => (other && isMonster(other) ? other : []));
    if (isByHero(occasion)) disturb(state, caught, center, loudness);
    else makeNoise(state, center, loudness);
    for (const { other, damage } of sequels) afterShot(occasion, other!, damage);
  }
  return coverGround(effect, occasion, cells) ? withoutFailing(sequels) : sequels;
};

/** Strikes all but `spared` on some cells, in order. Returns an occasion for each victim. */
export function engulf(
  effect: Shooting,
  occasion: Occasion,
  cells: readonly Cell[],
  spared: Creature | undefined,
): Occasion[] {
  const { state } = occasion;
  // Before the burst, since naming a monster may be the first sight of it.
  const harm = harmOf(effect, occasion);
  const byHero = isByHero(occasion);
  if (effect.element === "fire") state.emit({ type: "fire_burst", cells, byHero });
  else state.emit({ type: "burst_spread", cells, byHero, element: elementOf(state, effect) });
  return cells.flatMap((cell) => {
    const victim = creatureAt(state, cell);
    return victim === undefined || victim === spared || !isHit(effect, occasion, victim)
      ? []
      : strike(effect, occasion, victim, harm);
  });
}

/** Strikes those whom terrain carries its element to, from the cells that it covered. */
export function conduct(
  effect: Shooting,
  occasion: Occasion,
  cells: readonly Cell[],
  spared: Creature | undefined,
): Occasion[] {
  const reached = conducted(occasion.state, cells, effect.element);
  return reached.length === 0 ? [] : engulf(effect, occasion, reached, spared);
}

function isHit({ hits }: Shooting, occasion: Occasion, creature: Creature): boolean {
  return hits === undefined || occasion.state.program.formula(hits)(onVictim(occasion, creature)) !== 0;
}

/** What a trigger sets off is no attack of its own, or `on_attack` would answer itself. */
function afterShot({ state, self, source }: Occasion, victim: Creature, damage?: number): void {
  if (victim !== self && (source === "choice" || source === "ability" || source === "throw"))
    afterAttack(state, self, victim, damage);
}

/** Returns whether any `on_ground` worked. */
function coverGround({ element, onGround }: Shooting, occasion: Occasion, cells: readonly Cell[]): boolean {
  if (occasion.state.floor.ground !== undefined) touchGround(occasion, cells, element);
  return (
    onGround !== undefined &&
    [...new Set(cells)].map((cell) => runAll(onGround, atCell(occasion, cell))).includes(true)
  );
}

/** One that did its work on no victim has worked, though there is nobody for its `then`. */
function withoutFailing(sequels: Occasion[]): Result {
  return sequels.length > 0 ? sequels : "on_nobody";
}

function carry(state: GameState, user: Creature, cells: readonly Cell[]): boolean {
  const blocked = cells.findIndex((cell) => creatureAt(state, cell) !== undefined);
  const end = (blocked < 0 ? cells : cells.slice(0, blocked)).findLast((cell) => isFree(state, cell, user));
  if (end === undefined || user.health === 0 || user.profile.is & STATIONARY) return false;
  jump(state, user, end, { isRush: true });
  return true;
}

function strike(effect: Shooting, occasion: Occasion, victim: Creature, harm?: Harm): Occasion {
  if (effect.damage === undefined) return onVictim(occasion, victim, 0);
  const struck = onVictim(occasion, victim);
  return onVictim(occasion, victim, inflict(effect, struck, victim, rollAmount(effect.damage, struck), harm));
}

function lineTo({ floor, rules }: GameState, from: Creature, to: Creature): Cell[] {
  return from.cell === to.cell ? [to.cell] : shotLine(airspaceOf(floor), rules, from.cell, to.cell);
}

function isByHero(occasion: Occasion): boolean {
  return isHero(occasion.self) && !isByChance(occasion);
}

function elementOf({ program }: GameState, { element }: Harmful): ElementKind | undefined {
  return element === undefined ? undefined : program.behavior.elements.get(element);
}
