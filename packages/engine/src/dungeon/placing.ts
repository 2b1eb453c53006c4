import { type Cell, NO_CELL } from "../grid/index.js";
import type { Floor, Item } from "../state.js";
import { nearestCell } from "./bands.js";
import { pileAt } from "./floor.js";
import { amendPlot } from "./plot.js";
import { cellsOf, type Rect } from "./rect.js";
import { isOpenGround, type Site } from "./site.js";
import { isGround, isVisibleDoor } from "./terrain.js";

/** Where some things may go. */
export interface Zone {
  readonly areas: readonly Rect[];
  holds(cell: Cell): boolean;
}

const RANDOM_TRIES: number = 30;

/** Some of a floor's areas, but for its vault and its annexes. */
export function openZone(floor: Floor, areas: readonly Rect[] = floor.areas): Zone {
  return {
    areas,
    holds: (cell) => cell !== floor.start && isOpenGround(floor, cell) && !isVisibleDoor(floor.terrain[cell]),
  };
}

export function annexZone(floor: Floor, annex: Rect): Zone {
  const cells = new Set(cellsOf(annex, floor.maps.grid.width));
  return { areas: [annex], holds: (cell) => cells.has(cell) && isGround(floor.terrain[cell]) };
}

/** A free cell of one of a zone's areas, each area as likely. NO_CELL only if there is none. */
export function spotIn({ dice, floor }: Site, { areas, holds }: Zone, isFree: (cell: Cell) => boolean): Cell {
  const { grid } = floor.maps;
  for (let tries = 0; tries < RANDOM_TRIES && areas.length > 0; tries++) {
    const { x, y, width, height } = dice.pick(areas)!;
    const cell = grid.cellAt(dice.roll(x, x + width - 1), dice.roll(y, y + height - 1));
    if (holds(cell) && isFree(cell)) return cell;
  }
  return (
    dice
      .shuffled(areas.flatMap((area) => cellsOf(area, grid.width)))
      .find((cell) => holds(cell) && isFree(cell)) ?? NO_CELL
  );
}

export function isBare(floor: Floor, cell: Cell): boolean {
  return (
    cell !== floor.stairs &&
    cell !== floor.plot?.stairsUp &&
    pileAt(floor, cell) === undefined &&
    !floor.traps.some((trap) => trap.cell === cell)
  );
}

/** Lays each lot on a cell of its own. False if the zone is full. */
export function scatterLots(site: Site, zone: Zone, lots: readonly (readonly Item[])[]): boolean {
  return lots.every((lot) => {
    const cell = spotIn(site, zone, (each) => isBare(site.floor, each));
    if (cell !== NO_CELL) layLot(site.floor, lot, cell, zone.holds);
    return cell !== NO_CELL;
  });
}

/** Lays an item, or a choice of several side by side, as near a cell as there is room. */
export function layLot(
  floor: Floor,
  lot: readonly Item[],
  near: Cell,
  mayHold: (cell: Cell) => boolean,
): void {
  const cells = lot.flatMap((item) => {
    const cell = nearestCell(floor, near, (each) => mayHold(each) && isBare(floor, each));
    if (cell !== undefined) floor.piles.push({ item, cell, seen: false });
    return cell ?? [];
  });
  if (cells.length > 1) amendPlot(floor, { choices: [...(floor.plot?.choices ?? []), cells] });
}
