import { MOST_STRENGTH } from "@amulets/content";
import { type Handler, type Handlers, placeOf } from "../behavior/occasion.js";
import { rollAmount } from "../behavior/program.js";
import { airspaceOf, burstAt, squareAround } from "../combat/line-of-fire.js";
import { SECRET_DOOR } from "../dungeon/terrain.js";
import type { Cell } from "../grid/index.js";
import type { GameState } from "../state.js";
import { alter, groundInPlay, noticeGround } from "./changes.js";
import { chargeFor, conducted, joinedTo, pour, touchGround } from "./elements.js";
import { liesOver } from "./passage.js";

const spill: Handler<"spill"> = (effect, occasion) => {
  const { state } = occasion;
  const center = placeOf(effect, occasion);
  if (center === undefined) return false;
  const field = state.program.behavior.fields.get(effect.field)!;
  const strength = effect.strength ? rollAmount(effect.strength, occasion) : field.strength;
  const ground = groundInPlay(state);
  const layer = ground.layerOf(field);
  const reached = within(state, center, effect.radius);
  const direct = [...reached, ...conducted(state, reached, field.element)];
  // First, so that it can take the place of what its element clears away.
  if (strength > 0) touchGround(occasion, direct, field.element);

  const isOpen = (cell: Cell): boolean => layer.open[cell] === 1;
  const origins = direct.filter(isOpen);
  let left =
    Math.min(strength, field.spreads === "evenly" ? 100 * MOST_STRENGTH : MOST_STRENGTH) * origins.length;
  const covered = joinedTo(state.floor, origins, isOpen, Math.ceil(left / MOST_STRENGTH));
  for (const cell of covered) {
    pour(ground, field, cell, Math.min(strength, left, MOST_STRENGTH));
    left -= Math.min(strength, left, MOST_STRENGTH);
  }
  chargeFor(state, covered.length);
  const cells = strength > 0 ? covered.filter((cell) => layer.strengths[cell]! > 0) : [];
  if (cells.length > 0) state.emit({ type: "field_began", field, cells, by: "effect" });
  noticeGround(state);
  return cells.length > 0;
};

const lay: Handler<"lay"> = (effect, occasion) => {
  const { state } = occasion;
  const { floor, program } = state;
  const center = placeOf(effect, occasion);
  if (center === undefined) return false;
  const { terrain, only, radius = 0 } = effect;
  const plainAt = (cell: Cell): string | undefined => {
    const code = floor.terrain[cell];
    return liesOver("floor", code) ? "floor" : code! <= SECRET_DOOR ? "wall" : undefined;
  };
  // No line is clear into a wall, so what digs takes the whole square.
  const digs = only?.some(
    (id) => id === "wall" || (program.behavior.terrains.get(id)?.over ?? "floor") !== "floor",
  );
  const cells = digs ? squareAround(floor.maps.grid, center, radius) : within(state, center, radius);
  chargeFor(state, cells.length);
  const worked = alter(
    state,
    cells,
    (kind, cell) => {
      const now = kind?.id ?? plainAt(cell);
      const isWanted = only ? only.includes(now!) : plainAt(cell) === "floor" && kind?.key === undefined;
      return isWanted && now !== terrain ? terrain : undefined;
    },
    "effect",
  );
  noticeGround(state);
  return worked;
};

function within(state: GameState, center: Cell, radius: number = 0): Cell[] {
  chargeFor(state, radius * (2 * radius + 1) ** 2);
  return burstAt(airspaceOf(state.floor), center, radius, state.rules);
}

export const terrainHandlers: Pick<Handlers, "spill" | "lay"> = { spill, lay };
