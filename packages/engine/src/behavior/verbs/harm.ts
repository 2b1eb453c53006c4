import type { Amount, ElementKind } from "@amulets/content";
import { airspaceOf, burstAt, lineOfFire, shotLine } from "../../combat/line-of-fire.js";
import { isHero, isMonster } from "../../creatures/creature.js";
import type { Harm } from "../../events.js";
import { type Cell, NO_CELL } from "../../grid/index.js";
import { alert } from "../../monsters/alertness.js";
import { disturb, makeNoise } from "../../monsters/noise.js";
import type { Creature, GameState, Monster } from "../../state.js";
import { type Handler, type Occasion, onLiving, onVictim, targetOf } from "../occasion.js";
import { rollAmount } from "../program.js";
import { type Harmful, harmOf, inflict } from "./inflict.js";

type Shooting = Harmful & { readonly damage?: Amount };

export const hurt: Handler<"hurt"> = onLiving((effect, occasion, target) => {
  const { state, self } = occasion;
  const damage = inflict(effect, occasion, target, rollAmount(effect.damage, occasion));
  if (isMonster(target) && (isHero(self) || target.state === "asleep")) alert(state, target);
  return [{ ...occasion, damage }];
});

export const bolt: Handler<"bolt"> = (effect, occasion) => {
  const { state, self, aim } = occasion;
  const { floor, rules } = state;
  const target = targetOf(effect, occasion);
  const isAimed = aim !== NO_CELL && effect.to !== "self";
  if (!isAimed && !target?.health) return false;
  const cells = isAimed
    ? lineOfFire(airspaceOf(floor), state.hero, effect, aim)
    : lineTo(state, self, target!);
  const victims = isAimed ? cells.flatMap((cell) => floor.occupants[cell] ?? []) : [target!];

  const byHero = isByHero(occasion);
  if (effect.element === "lightning") state.emit({ type: "lightning_struck", cells, byHero });
  else state.emit({ type: "bolt_flew", cells, byHero, element: elementOf(state, effect) });
  const sequels = victims.map((victim) => strike(effect, occasion, victim));
  for (const victim of victims) {
    if (byHero && isMonster(victim))
      disturb(state, [victim], victim.cell, effect.noise ?? rules.fightLoudness);
    else if (effect.noise !== undefined) makeNoise(state, victim.cell, effect.noise);
  }
  return sequels;
};

export const burst: Handler<"burst"> = (effect, occasion) => {
  const { state, self, aim } = occasion;
  const isAimed = aim !== NO_CELL && effect.to !== "self";
  const center = isAimed
    ? lineOfFire(airspaceOf(state.floor), state.hero, effect, aim).at(-1)
    : (occasion.source === "onDeath" && !occasion.isOnVictim ? self : targetOf(effect, occasion))?.cell;
  if (center === undefined) return false;

  const spared = isMonster(self) || effect.sparesUser ? self : undefined;
  const sequels = engulf(effect, occasion, center, spared);
  const loudness = effect.noise ?? state.rules.fightLoudness;
  const caught = sequels.flatMap(({ other }): Monster | [] => (other && isMonster(other) ? other : []));
  if (isByHero(occasion)) disturb(state, caught, center, loudness);
  else makeNoise(state, center, loudness);
  return sequels;
};

/** Strikes all but `spared` around a cell, in reading order. Returns an occasion for each victim. */
export function engulf(
  effect: Shooting & { readonly radius: number },
  occasion: Occasion,
  center: Cell,
  spared: Creature | undefined,
): Occasion[] {
  const { state } = occasion;
  const { floor, hero } = state;
  // Before the burst, since naming a monster may be the first sight of it.
  const harm = harmOf(effect, occasion);
  const cells = burstAt(airspaceOf(floor), center, effect.radius, state.rules);
  const byHero = isByHero(occasion);
  if (effect.element === "fire") state.emit({ type: "fire_burst", cells, byHero });
  else state.emit({ type: "burst_spread", cells, byHero, element: elementOf(state, effect) });
  return cells.flatMap((cell) => {
    const victim = cell === hero.cell ? hero : floor.occupants[cell];
    return victim === undefined || victim === spared ? [] : strike(effect, occasion, victim, harm);
  });
}

function strike(effect: Shooting, occasion: Occasion, victim: Creature, harm?: Harm): Occasion {
  if (effect.damage === undefined) return onVictim(occasion, victim, 0);
  const struck = onVictim(occasion, victim);
  return onVictim(occasion, victim, inflict(effect, struck, victim, rollAmount(effect.damage, struck), harm));
}

function lineTo({ floor, rules }: GameState, from: Creature, to: Creature): Cell[] {
  return from.cell === to.cell ? [to.cell] : shotLine(airspaceOf(floor), rules, from.cell, to.cell);
}

function isByHero({ self, source }: Occasion): boolean {
  return isHero(self) && source !== "trap";
}

function elementOf({ program }: GameState, { element }: Harmful): ElementKind | undefined {
  return element === undefined ? undefined : program.behavior.elements.get(element);
}
