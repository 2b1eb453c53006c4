import type { GameData } from "@amulets/content";
import { type Cell, NO_CELL } from "../grid/index.js";
import type { Floor } from "../state.js";
import { StorageError } from "../storage/envelope.js";
import type { Light } from "./light.js";
import type { Rect } from "./rect.js";

/** What a floor has beyond its terrain and its things. It is replaced, never changed; see `amendPlot`. */
export interface Plot {
  /** Undefined if all of it is lit. */
  readonly light?: Light | undefined;
  /** Its open doors are doorways, which can't be closed. */
  readonly hasDoorways?: boolean;
  /** The secret doors that are corridor once they are found. */
  readonly passages?: readonly Cell[];
  readonly stairsUp?: Cell | undefined;
  /** A climber arrives at `start`, and not on the stairs down. */
  readonly startsAnywhere?: boolean;
  /** The kind of monster that seals the stairs down. */
  readonly guardian?: string | undefined;
  /** Only those of that kind in this pack do. Without it, all. */
  readonly guardianPack?: number;
  /** The piles of which only one can be taken. */
  readonly choices?: readonly (readonly Cell[])[];
  /** The traps that show as soon as they are seen. */
  readonly plainTraps?: readonly Cell[];
  /** The `[floor]`s that it was built from, the widest first. */
  readonly plans?: readonly string[];
  /** Which of its areas are mazes. */
  readonly mazes?: readonly number[] | undefined;
  /** The rooms that were dug for a `[room]`. They aren't among its areas, so only their own things go in them. */
  readonly annexes?: readonly Rect[];
  /** The `[room]`s that it has. */
  readonly rooms?: readonly { readonly id: string; readonly bounds: Rect }[];
}

export interface PlotSnapshot extends Omit<Plot, "light"> {
  /** `dark` has a row for each of the map's, with a # for each dark cell. */
  readonly light?: Omit<Light, "isDark"> & { readonly dark: readonly string[] };
}

export function amendPlot(floor: Floor, changes: Plot): void {
  floor.plot = { ...floor.plot, ...changes };
}

export function stairsUpOf({ plot }: Floor): Cell {
  return plot?.stairsUp ?? NO_CELL;
}

export function plotSnapshot({ plot, maps: { grid } }: Floor): PlotSnapshot | undefined {
  if (plot === undefined) return undefined;
  const { light, ...facts } = plot;
  if (light === undefined) return facts;
  const { isDark, ...rest } = light;
  const row = (y: number): string =>
    Array.from({ length: grid.width }, (_, x) => (isDark(grid.cellAt(x, y)) ? "#" : ".")).join("");
  return { ...facts, light: { ...rest, dark: Array.from({ length: grid.height }, (_, y) => row(y)) } };
}

export function restorePlot(data: GameData, floor: Floor, { light, ...facts }: PlotSnapshot): void {
  const { guardian } = facts;
  if (guardian !== undefined && !data.monsters.some(({ id }) => id === guardian))
    throw new StorageError(`This save needs the monster '${guardian}', which the game no longer has.`);
  floor.plot = facts;
  if (light === undefined) return;
  const { dark, ...rest } = light;
  const marks = dark.join("");
  amendPlot(floor, { light: { ...rest, isDark: (cell: Cell): boolean => marks[cell] === "#" } });
}
