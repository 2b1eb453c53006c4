import { isGround, WALL } from "../dungeon/terrain.js";
import { type Cell, NO_CELL, UNREACHABLE } from "../grid/index.js";
import type { Floor } from "../state.js";

const THICKEST_WALL: number = 4;
const LEAST_STEPS_SAVED: number = 12;
const EAST_AND_SOUTH: readonly number[] = [2, 4];

/** Each straight run of wall that, dug out, would bring some ground much nearer to the start. */
export function findShortcuts(floor: Floor, mayDig: (cell: Cell) => boolean): Cell[][] {
  const { terrain, maps, start } = floor;
  const { grid } = maps;
  const distances = maps.distancesFrom(start);
  const isWay = (cell: Cell): boolean =>
    cell !== NO_CELL && isGround(terrain[cell]) && mayDig(cell) && distances.at(cell) !== UNREACHABLE;
  const isRock = (cell: Cell): boolean => cell !== NO_CELL && terrain[cell] === WALL && mayDig(cell);
  // A way that brushed past other ground would open more than its two ends.
  const isWalledIn = (cell: Cell, direction: number): boolean =>
    isRock(grid.neighbor(cell, direction + 2)) && isRock(grid.neighbor(cell, (direction + 6) % 8));

  const found: Cell[][] = [];
  for (let from = 0; from < terrain.length; from++) {
    if (!isWay(from)) continue;
    for (const direction of EAST_AND_SOUTH) {
      const run: Cell[] = [];
      let to = grid.neighbor(from, direction);
      for (
        ;
        run.length < THICKEST_WALL && isRock(to) && isWalledIn(to, direction);
        to = grid.neighbor(to, direction)
      )
        run.push(to);
      if (run.length === 0 || !isWay(to)) continue;
      if (Math.abs(distances.at(from) - distances.at(to)) - run.length > LEAST_STEPS_SAVED) found.push(run);
    }
  }
  return found;
}
