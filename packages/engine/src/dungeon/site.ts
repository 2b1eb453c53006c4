import { type Cell, NO_CELL } from "../grid/index.js";
import type { Floor } from "../state.js";
import { isFirm } from "../terrain/footing.js";
import { roomsAt } from "./light.js";
import type { Outlook } from "./odds.js";
import { contains, type Rect } from "./rect.js";
import { isGround } from "./terrain.js";

/** A floor that things are being put on, and what is needed to choose them. A `GameState` is one. */
export interface Site extends Outlook {
  readonly floor: Floor;
}

/** Safe ground outside the vault and the annexes: where things that aren't their own may go. */
export function isOpenGround(floor: Floor, cell: Cell): boolean {
  const {
    maps: { grid },
    vault,
    plot,
  } = floor;
  if (!isFirm(floor, cell)) return false;
  if (vault !== undefined && contains(vault.bounds, grid.xOf(cell), grid.yOf(cell))) return false;
  return plot?.annexes === undefined || roomsAt(plot.annexes, grid, cell).length === 0;
}

/** Every area but the hero's own, unless that is the only one, or the hero might have started in any. */
export function areasAwayFromStart({ areas, plot }: Floor): readonly Rect[] {
  return areas.length > 1 && !plot?.startsAnywhere ? areas.slice(1) : areas;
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

/** Any ground cell of the floor, or of its rooms if the hero starts anywhere; NO_CELL if the tries run out. */
export function randomGround({ data: { rules }, dice, floor }: Site): Cell {
  const { width, height } = floor.maps.grid;
  const areas = floor.plot?.startsAnywhere ? floor.areas : undefined;
  for (let tries = 0; tries < rules.randomCellTries; tries++) {
    const area = areas && dice.pick(areas);
    const x = (area?.x ?? 0) + dice.roll(0, (area?.width ?? width) - 1);
    const cell = ((area?.y ?? 0) + dice.roll(0, (area?.height ?? height) - 1)) * width + x;
    if (isGround(floor.terrain[cell])) return cell;
  }
  return NO_CELL;
}
