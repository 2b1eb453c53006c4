import type { GameData } from "@amulets/content";
import { ContentError } from "../content-error.js";
import type { Dice } from "../dice.js";
import { type Cell, NO_CELL, UNREACHABLE } from "../grid/index.js";
import type { Floor } from "../state.js";
import { emptyFloor, pileAt, setTerrain } from "./floor.js";
import { layOut } from "./lay-out.js";
import { fillVault, placeGold, placeItems, placeMonsters } from "./population.js";
import { cellsOf, middleOf } from "./rect.js";
import { hideDoors } from "./secret-doors.js";
import { isOpenGround, type Site } from "./site.js";
import { OPEN_DOOR, STAIRS } from "./terrain.js";
import { placeTraps } from "./trap-placement.js";

/** Builds a whole floor. Each step draws dice, so their order is part of the rules. */
export function buildFloor(data: GameData, depth: number, dice: Dice): Floor {
  const { rules } = data;
  const { layout, vault } = layOut(data, depth, dice);
  const style = rules.caveFloors.includes(depth) ? "cave" : "rooms";
  const floor = emptyFloor(
    { ...layout, depth, style, vault: vault && { id: vault.kind.id, bounds: vault.bounds } },
    rules,
  );
  const site: Site = { data, dice, floor };

  floor.start = chooseStart(floor);
  placeMonsters(site);
  placeItems(site);
  placeGold(site);
  if (vault !== undefined) fillVault(site, vault);
  if (depth < rules.lastFloor) placeStairs(site);
  if (style === "rooms") hideDoors(site);
  placeTraps(site);
  return floor;
}

/** The open ground nearest the middle of the first area that has any. */
function chooseStart(floor: Floor): Cell {
  const { grid } = floor.maps;
  for (const area of floor.areas) {
    const { x, y } = middleOf(area);
    const ground = cellsOf(area, grid.width).filter((cell) => isOpenGround(floor, cell));
    const start = bestOf(ground, (cell) => -grid.distanceSquared(cell, grid.cellAt(x, y)));
    if (start !== NO_CELL) return start;
  }
  throw new ContentError(`Floor ${floor.depth} can't be built: its vault leaves nowhere to start.`);
}

function placeStairs({ floor, data: { rules } }: Site): void {
  const distances = floor.maps.distancesFrom(floor.start);
  const ground: Cell[] = [];
  for (let cell = 0; cell < floor.terrain.length; cell++) {
    if (!isOpenGround(floor, cell) || floor.terrain[cell] === OPEN_DOOR) continue;
    if (distances.at(cell) === UNREACHABLE) continue;
    if (rules.clearStairs && (floor.occupants[cell] ?? pileAt(floor, cell)) !== undefined) continue;
    ground.push(cell);
  }
  floor.stairs = bestOf(ground, (cell) => distances.at(cell));
  setTerrain(floor, floor.stairs, STAIRS);
}

/** The first cell with the highest merit. */
function bestOf(cells: readonly Cell[], merit: (cell: Cell) => number): Cell {
  return cells.reduce((best, cell) => (best === NO_CELL || merit(cell) > merit(best) ? cell : best), NO_CELL);
}
