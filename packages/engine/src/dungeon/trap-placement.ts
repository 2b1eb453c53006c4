import { includesFloor, type TableEntry, type TrapKind } from "@amulets/content";
import { type Cell, NO_CELL } from "../grid/index.js";
import { keyAt } from "../terrain/safety.js";
import type { Works } from "./blueprint.js";
import { type Contents, repeat } from "./contents.js";
import { isPlainWay } from "./locks.js";
import { comesUp, exactly } from "./odds.js";
import { isBare, openZone, spotIn, type Zone } from "./placing.js";
import { amendPlot } from "./plot.js";
import { mayFallFrom } from "./quest.js";
import { areasAwayFromStart, findSpot, type Site } from "./site.js";
import { pickEntry } from "./tables.js";
import { SECRET_DOOR } from "./terrain.js";

const TRAP_TRIES: number = 20;
const LONGEST_WAY_ROUND: number = 300;

export function placeTraps(works: Works): void {
  const { floor, dice, plan, rules } = works;
  const areas = areasAwayFromStart(floor);
  const count = rules.trapsBase + Math.floor(floor.depth / rules.floorsPerExtraTrap);
  if (plan.id !== undefined) {
    // There is no way round a trap in a maze.
    const mazes = new Set(floor.plot?.mazes?.map((area) => floor.areas[area]));
    const rooms = areas.filter((area) => !mazes.has(area));
    strewTraps(works, openZone(floor, rooms.length > 0 ? rooms : areas), { traps: exactly(count), ...plan });
    return;
  }
  const isFree = (cell: Cell): boolean => isBare(floor, cell) && isFairPlaceForTrap(works, cell);
  for (let placed = 0; placed < count; placed++) {
    const cell = findSpot(works, () => dice.pick(areas)!, isFree);
    if (cell !== NO_CELL) addTrap(works, cell, undefined);
  }
}

/** Sets a trap of one of these kinds, or else of one that suits the floor, if there is one. */
export function addTrap(site: Site, cell: Cell, among: readonly TableEntry[] | undefined): void {
  const { data, dice, floor } = site;
  const mayDrop = mayFallFrom(site);
  const kinds = data.traps.filter(({ drops }) => mayDrop || !drops);
  const named = (id: string | undefined): TrapKind | undefined => kinds.find((each) => each.id === id);
  const kind = among
    ? named(
        pickEntry(
          site,
          among.filter(({ id }) => named(id)),
        )?.id,
      )
    : dice.pickByFrequency(kinds.filter(({ floors }) => includesFloor(floors, floor.depth)));
  if (kind === undefined) return;
  floor.traps.push({ kind, cell, known: false });
  if (!comesUp(site, kind.hidden))
    amendPlot(floor, { plainTraps: [...(floor.plot?.plainTraps ?? []), cell] });
}

/** With `fair_traps`, a trap goes only where it can be walked around, by a way found within `patience` cells. */
export function isFairPlaceForTrap(
  { data, floor }: Site,
  cell: Cell,
  patience: number = Number.POSITIVE_INFINITY,
): boolean {
  if (!data.rules.fairTraps) return true;
  const { maps, terrain } = floor;
  const trapped = new Set(floor.traps.map((trap) => trap.cell));
  const isClear = (other: Cell): boolean => other !== cell && isPlainWay(floor, other) && !trapped.has(other);
  const stepsFrom = (from: Cell): Cell[] =>
    maps.blocksCorners
      ? maps.around(from).filter((to) => maps.grid.distanceSquared(from, to) === 1)
      : maps.around(from);
  const clear = stepsFrom(cell).filter(isClear);
  if (clear.length === 0) return false;

  // A neighbouring trap or secret door may have had this cell as its only way out.
  const keepsAWayOut = (other: Cell): boolean =>
    !maps.blocksCorners && clear.some((exit) => maps.grid.steps(exit, other) === 1);
  const dependants = stepsFrom(cell).filter(
    (other) => terrain[other] === SECRET_DOOR || keyAt(floor, other) !== undefined || trapped.has(other),
  );
  if (!dependants.every(keepsAWayOut)) return false;

  const unjoined = new Set(clear.slice(1));
  const reached = new Set(clear.slice(0, 1));
  for (const from of reached) {
    unjoined.delete(from);
    if (unjoined.size === 0) return true;
    if (reached.size > patience) return false;
    for (const next of stepsFrom(from)) if (isClear(next)) reached.add(next);
  }
  return false;
}

export function strewTraps(works: Works, zone: Zone, { traps, trapChance, trapKinds }: Contents): void {
  repeat(works, traps, trapChance, () => {
    for (let tries = 0; tries < TRAP_TRIES; tries++) {
      const cell = spotIn(works, zone, (each) => isBare(works.floor, each));
      if (cell === NO_CELL) return false;
      works.budget.left--;
      if (!isFairPlaceForTrap(works, cell, LONGEST_WAY_ROUND)) continue;
      addTrap(works, cell, trapKinds);
      return true;
    }
    return false;
  });
}
