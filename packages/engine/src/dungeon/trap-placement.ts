import { includesFloor } from "@amulets/content";
import { type Cell, NO_CELL } from "../grid/index.js";
import { pileAt, trapAt } from "./floor.js";
import { areasAwayFromStart, findSpot, type Site } from "./site.js";
import { isPassable, SECRET_DOOR } from "./terrain.js";

export function placeTraps(site: Site): void {
  const { floor, dice } = site;
  const { rules } = site.data;
  const areas = areasAwayFromStart(floor);
  const isFree = (cell: Cell): boolean =>
    cell !== floor.stairs && !pileAt(floor, cell) && !trapAt(floor, cell) && isFairPlaceForTrap(site, cell);

  const count = rules.trapsBase + Math.floor(floor.depth / rules.floorsPerExtraTrap);
  for (let placed = 0; placed < count; placed++) {
    const cell = findSpot(site, () => dice.pick(areas)!, isFree);
    if (cell !== NO_CELL) addTrap(site, cell);
  }
}

/** Hides a trap of a kind that suits the floor, if there is one. */
export function addTrap({ data, dice, floor }: Site, cell: Cell): void {
  const { depth } = floor;
  // A fall past an Amulet would doom the run through no choice of the player's.
  const mayDrop = depth < data.rules.lastFloor && !data.rules.amuletFloors.includes(depth);
  const kind = dice.pickByFrequency(
    data.traps.filter((trap) => includesFloor(trap.floors, depth) && (mayDrop || !trap.drops)),
  );
  if (kind !== undefined) floor.traps.push({ kind, cell, known: false });
}

/** With `fair_traps`, a trap goes only where it can be walked around. */
export function isFairPlaceForTrap({ data, floor }: Site, cell: Cell): boolean {
  if (!data.rules.fairTraps) return true;
  const { maps, terrain } = floor;
  const isClear = (other: Cell): boolean =>
    other !== cell && isPassable(terrain[other]) && !trapAt(floor, other);
  const around = maps.around(cell);
  const clear = around.filter(isClear);
  if (clear.length === 0) return false;

  // A neighbouring trap or secret door may have had this cell as its only way out.
  const keepsAWayOut = (other: Cell): boolean => clear.some((exit) => maps.grid.steps(exit, other) === 1);
  const dependants = around.filter((other) => terrain[other] === SECRET_DOOR || trapAt(floor, other));
  if (!dependants.every(keepsAWayOut)) return false;

  const unjoined = new Set(clear.slice(1));
  const reached = new Set(clear.slice(0, 1));
  for (const from of reached) {
    unjoined.delete(from);
    if (unjoined.size === 0) return true;
    for (const next of maps.around(from)) if (isClear(next)) reached.add(next);
  }
  return false;
}
