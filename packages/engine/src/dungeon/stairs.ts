import { stairsUpUnder } from "@amulets/content";
import { ContentError } from "../content-error.js";
import { type Cell, NO_CELL, UNREACHABLE } from "../grid/index.js";
import type { Floor } from "../state.js";
import { drawBand, placeBand } from "./bands.js";
import type { Works } from "./blueprint.js";
import { pileAt, setTerrain } from "./floor.js";
import { isBare, openZone, spotIn } from "./placing.js";
import { amendPlot } from "./plot.js";
import { cellsOf, middleOf } from "./rect.js";
import { isOpenGround } from "./site.js";
import { OPEN_DOOR, STAIRS } from "./terrain.js";

/** The open ground nearest the middle of the first area that has any; or any of that area's. */
export function chooseStart(works: Works): Cell {
  const { floor, plan, dice } = works;
  const { grid } = floor.maps;
  for (const area of floor.areas) {
    const { x, y } = middleOf(area);
    const ground = cellsOf(area, grid.width).filter((cell) => isOpenGround(floor, cell));
    const start =
      plan.start === "anywhere"
        ? (dice.pick(ground) ?? NO_CELL)
        : bestOf(ground, (cell) => -grid.distanceSquared(cell, grid.cellAt(x, y)));
    if (start !== NO_CELL) return start;
  }
  throw new ContentError(`Floor ${floor.depth} can't be built: its vault leaves nowhere to start.`);
}

/** Places the stairs, and their guardian. The last floor has a place for them, but only stairs up there. */
export function placeStairs(works: Works): void {
  const { floor, data, plan } = works;
  const leadsDown = floor.depth < data.rules.lastFloor;
  const stairsUp = stairsUpUnder(plan, data.game);
  if (stairsUp === "at_start") amendPlot(floor, { stairsUp: floor.start });
  if (!leadsDown && stairsUp !== "same" && plan.guardian === undefined) return;
  const cell = chooseStairs(works);
  if (stairsUp === "same") amendPlot(floor, { stairsUp: cell });
  if (leadsDown) {
    floor.stairs = cell;
    setTerrain(floor, cell, STAIRS);
  }
  if (plan.guardian === undefined) return;
  const isFree = (each: Cell): boolean => each !== cell && openZone(floor).holds(each);
  const [leader] = placeBand(works, drawBand(works, plan.guardian), { near: cell, isFree });
  if (leader !== undefined && leadsDown)
    amendPlot(floor, { guardian: leader.kind.id, guardianPack: leader.pack });
}

function chooseStairs(works: Works): Cell {
  const { floor, plan, data } = works;
  const distances = floor.maps.distancesFrom(floor.start);
  const isClear = (cell: Cell): boolean => floor.occupants[cell] === undefined && isBare(floor, cell);
  if (plan.stairs === "anywhere") {
    const cell = spotIn(
      works,
      openZone(floor),
      (each) => isClear(each) && distances.at(each) !== UNREACHABLE,
    );
    if (cell !== NO_CELL) return cell;
  }
  const suits = (cell: Cell): boolean =>
    isOpenGround(floor, cell) &&
    floor.terrain[cell] !== OPEN_DOOR &&
    !(data.rules.clearStairs && isCovered(floor, cell));
  const reached = distances.cellsWithin();
  const farthest = distances.at(reached.findLast(suits) ?? NO_CELL);
  const nearer = reached.findLastIndex((cell) => distances.at(cell) < farthest);
  // Of those as far, the first in reading order.
  return bestOf(reached.slice(nearer + 1).filter(suits), (cell) => -cell);
}

function isCovered(floor: Floor, cell: Cell): boolean {
  return (floor.occupants[cell] ?? pileAt(floor, cell)) !== undefined;
}

/** The first cell with the highest merit. */
function bestOf(cells: readonly Cell[], merit: (cell: Cell) => number): Cell {
  let [best, highest] = [NO_CELL, Number.NEGATIVE_INFINITY];
  for (const cell of cells) {
    const value = merit(cell);
    if (value <= highest) continue;
    best = cell;
    highest = value;
  }
  return best;
}
