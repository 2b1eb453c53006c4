import { areInSameRoom, hasClearLine } from "../../creatures/places.js";
import { areEnemies } from "../../creatures/teams.js";
import type { Cell } from "../../grid/index.js";
import { NO_CELL } from "../../grid/index.js";
import type { GameState } from "../../state.js";
import { corridorFrom } from "../corridors.js";
import { run, runAll } from "../effects.js";
import { type Handler, type Occasion, onVictim, targetOf } from "../occasion.js";

export const all: Handler<"all"> = (effect, occasion) => runAll(effect.do, turnedOn(effect, occasion));

export const oneOf: Handler<"one_of"> = (effect, occasion) =>
  run(occasion.state.dice.pick(effect.do)!, turnedOn(effect, occasion));

export const each: Handler<"each"> = (effect, occasion) => {
  const { state, self, at } = occasion;
  const { floor, hero } = state;
  const isAtCell = at !== NO_CELL && effect.to !== "self";
  const host = isAtCell ? undefined : targetOf(effect, occasion);
  const center = isAtCell ? at : host?.cell;
  if (center === undefined) return false;
  const { radius = Number.POSITIVE_INFINITY, among } = effect;
  const corridor = effect.sameCorridor ? corridorFrom(floor, center) : undefined;
  const around = (among === "monsters" ? floor.monsters : [hero, ...floor.monsters]).filter(
    (creature) =>
      creature !== host &&
      creature.health > 0 &&
      floor.maps.grid.steps(center, creature.cell) <= radius &&
      (among === "foes" ? areEnemies(self, creature) : among !== "friends" || !areEnemies(self, creature)) &&
      (effect.sameRoom
        ? corridor?.has(creature.cell) || areInSameRoom(state, center, creature.cell)
        : effect.throughWalls || areInSight(state, center, creature.cell)),
  );
  return around
    .map((other) => runAll(effect.do, onVictim(occasion, other, occasion.damage, around.length)))
    .includes(true);
};

export const say: Handler<"say"> = (effect, { state }) => {
  state.emit({ type: "said", effect });
  return true;
};

/** With `to = self`, all of a group's effects act on their user. */
function turnedOn({ to }: { readonly to?: string }, occasion: Occasion): Occasion {
  return to === "self" ? { ...occasion, other: occasion.self, at: NO_CELL } : occasion;
}

function areInSight(state: GameState, one: Cell, other: Cell): boolean {
  const { floor, hero } = state;
  if (one === hero.cell || other === hero.cell) return floor.maps.sight.has(one === hero.cell ? other : one);
  return hasClearLine(state, one, other);
}
