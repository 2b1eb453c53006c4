import { type Handler, type Handlers, onLiving, originOf } from "../behavior/occasion.js";
import { squareAround } from "../combat/line-of-fire.js";
import { isMonster } from "../creatures/creature.js";
import type { Cell } from "../grid/index.js";
import { lookAround } from "../hero/perception.js";
import type { Floor } from "../state.js";
import { dropHero, dropMonster } from "./falls.js";
import { roomsAt, roomsOf, setDarkness } from "./light.js";
import { cellsOf, withWalls } from "./rect.js";

const light: Handler<"light"> = (effect, occasion) => {
  const { state } = occasion;
  const cell = originOf(effect, occasion);
  if (cell === undefined) return false;
  if (!setDarkness(state.floor, cellsLit(state.floor, cell, effect.radius), effect.darkens)) return false;
  state.emit({ type: "light_changed", cell, isLit: !effect.darkens });
  lookAround(state);
  return true;
};

function cellsLit(floor: Floor, cell: Cell, radius: number | undefined): Cell[] {
  const { grid } = floor.maps;
  if (radius !== undefined) return squareAround(grid, cell, radius);
  return roomsAt(roomsOf(floor), grid, cell).flatMap((room) => cellsOf(withWalls(room), grid.width));
}

const fall: Handler<"fall"> = onLiving((_effect, { state }, target) =>
  isMonster(target) ? dropMonster(state, target) : dropHero(state),
);

export const floorHandlers: Pick<Handlers, "light" | "fall"> = { light, fall };
