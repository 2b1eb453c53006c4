import { airspaceOf, shotLine } from "../../combat/line-of-fire.js";
import type { Creature, GameState } from "../../state.js";
import { run } from "../effects.js";
import { type Handler, type Occasion, onVictim, targetOf } from "../occasion.js";

export const all: Handler<"all"> = (effect, occasion) => runAll(effect.do, turnedOn(effect, occasion));

export const oneOf: Handler<"one_of"> = (effect, occasion) =>
  run(occasion.state.dice.pick(effect.do)!, turnedOn(effect, occasion));

export const each: Handler<"each"> = (effect, occasion) => {
  const { state } = occasion;
  const { floor, hero } = state;
  const center = targetOf(effect, occasion);
  if (center === undefined) return false;
  const { radius = Number.POSITIVE_INFINITY } = effect;
  const around = (effect.among === "everyone" ? [hero, ...floor.monsters] : floor.monsters).filter(
    (creature) =>
      creature !== center &&
      creature.health > 0 &&
      floor.maps.grid.steps(center.cell, creature.cell) <= radius &&
      (effect.throughWalls || areInSight(state, center, creature)),
  );
  return around.map((other) => runAll(effect.do, onVictim(occasion, other))).includes(true);
};

function runAll(ids: readonly string[], occasion: Occasion): boolean {
  return ids.map((id) => run(id, occasion)).includes(true);
}

/** With `to = self`, all of a group's effects act on their user. */
function turnedOn({ to }: { readonly to?: string }, occasion: Occasion): Occasion {
  return to === "self" ? { ...occasion, other: occasion.self } : occasion;
}

function areInSight({ floor, hero, rules }: GameState, one: Creature, other: Creature): boolean {
  if (one === hero || other === hero) return floor.maps.sight.has(one === hero ? other.cell : one.cell);
  const air = airspaceOf(floor);
  return shotLine(air, rules, one.cell, other.cell).every(air.isClear);
}
