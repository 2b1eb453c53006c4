import { statOf } from "../creatures/stats.js";
import type { Cell, Grid } from "../grid/index.js";
import type { Floor, GameState } from "../state.js";
import { amendPlot } from "./plot.js";
import { contains, type Rect, withWalls } from "./rect.js";

/** Where a floor is dark, and what that leaves of the hero's sight. */
export interface Light {
  /** A lit room shows as a whole from within it, and not at all from outside. */
  readonly byRooms: boolean;
  /** How far the hero sees in the dark, before its `light_stat`. */
  readonly reach: number;
  /** Without their walls. */
  readonly rooms: readonly Rect[];
  isDark(cell: Cell): boolean;
}

/** Whether light or nearness shows a cell to a hero who has eyes. */
export function isShown(state: GameState, light: Light, cell: Cell): boolean {
  const { floor, hero } = state;
  const { grid, sight } = floor.maps;
  const reach = reachOf(state, light);
  if (grid.distanceSquared(hero.cell, cell) <= reach * (reach + 1) && sight.has(cell)) return true;
  if (light.isDark(cell)) return false;
  if (!light.byRooms) return sight.has(cell);
  const rooms = roomsAt(light.rooms, grid, cell);
  if (rooms.length === 0) return sight.has(cell);
  if (roomsAt(rooms, grid, hero.cell).length === 0) return false;
  // A vault's walls are within its room, and hide what they would anywhere.
  return (!isInVault(floor, cell) && !isInVault(floor, hero.cell)) || sight.has(cell);
}

export function reachOf({ hero, program }: GameState, { reach }: Light): number {
  const { lightStat } = program.behavior.mechanics;
  return lightStat === undefined ? reach : Math.max(1, reach + statOf(hero, lightStat));
}

/** Those that hold a cell, on their floor or in their walls. */
export function roomsAt(rooms: readonly Rect[], grid: Grid, cell: Cell): Rect[] {
  const [x, y] = [grid.xOf(cell), grid.yOf(cell)];
  return rooms.filter((room) => contains(withWalls(room), x, y));
}

function isInVault({ vault, maps: { grid } }: Floor, cell: Cell): boolean {
  return vault !== undefined && contains(vault.bounds, grid.xOf(cell), grid.yOf(cell));
}

/** Annexes are rooms, and mazes and the blocks of a cave aren't. */
export function roomsOf({ plot, areas, style }: Floor): readonly Rect[] {
  const laidOut = style === "cave" ? [] : areas.filter((_, area) => !plot?.mazes?.includes(area));
  return plot?.light?.rooms ?? [...laidOut, ...(plot?.annexes ?? [])];
}

/** Makes some cells dark or lit. False if they all were already. */
export function setDarkness(floor: Floor, cells: readonly Cell[], isDark: boolean): boolean {
  const before = floor.plot?.light;
  if (cells.every((cell) => (before?.isDark(cell) ?? false) === isDark)) return false;
  const dark = Uint8Array.from(floor.terrain, (_, cell) => Number(before?.isDark(cell) ?? false));
  for (const cell of cells) dark[cell] = Number(isDark);
  const rest = before ?? { byRooms: false, reach: 1, rooms: roomsOf(floor) };
  amendPlot(floor, { light: { ...rest, isDark: (cell: Cell): boolean => dark[cell] === 1 } });
  return true;
}
