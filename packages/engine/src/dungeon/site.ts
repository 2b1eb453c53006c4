import type { GameData } from "@amulets/content";
import type { Dice } from "../dice.js";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { Floor } from "../state.js";
import { contains, type Rect } from "./rect.js";
import { isGround } from "./terrain.js";

/** A floor that things are being put on, and what is needed to choose them. A `GameState` is one. */
export interface Site {
  readonly data: GameData;
  readonly dice: Dice;
  readonly floor: Floor;
}

/** Ground outside the vault: where things that aren't the vault's own may go. */
export function isOpenGround(floor: Floor, cell: Cell): boolean {
  const { grid } = floor.maps;
  if (!isGround(floor.terrain[cell])) return false;
  return floor.vault === undefined || !contains(floor.vault.bounds, grid.xOf(cell), grid.yOf(cell));
}

/** Every area but the hero's own, unless that is the only one. */
export function areasAwayFromStart({ areas }: Floor): readonly Rect[] {
  return areas.length > 1 ? areas.slice(1) : areas;
}

/** Tries random cells of the areas that `nextArea` gives, for free open ground. NO_CELL if it finds none. */
export function findSpot(site: Site, nextArea: () => Rect, isFree: (cell: Cell) => boolean): Cell {
  const { floor, dice } = site;
  for (let tries = 0; tries < site.data.rules.placementTries; tries++) {
    const area = nextArea();
    const x = dice.roll(area.x, area.x + area.width - 1);
    const y = dice.roll(area.y, area.y + area.height - 1);
    const cell = floor.maps.grid.cellAt(x, y);
    if (cell !== floor.start && isOpenGround(floor, cell) && isFree(cell)) return cell;
  }
  return NO_CELL;
}

/** Any ground cell of the floor, or NO_CELL if the tries run out. */
export function randomGround({ data: { rules }, dice, floor }: Site): Cell {
  const { width, height } = floor.maps.grid;
  for (let tries = 0; tries < rules.randomCellTries; tries++) {
    const x = dice.roll(0, width - 1);
    const cell = dice.roll(0, height - 1) * width + x;
    if (isGround(floor.terrain[cell])) return cell;
  }
  return NO_CELL;
}
