import type { GameData } from "@amulets/content";
import type { Occasion } from "../behavior/occasion.js";
import type { Cell } from "../grid/index.js";
import type { Floor, GameState } from "../state.js";

/** What a floor has beyond the seven plain terrains. It is made on first use. */
export type Ground = Record<never, never>;

export type GroundSnapshot = Record<never, never>;

/** Plays a turn of the floor's terrain and fields. */
export function tendGround(_state: GameState): void {}

/** Whether a cell is of a terrain, or holds a field, with this id. */
export function holdsGround(_floor: Floor, _cell: Cell, _id: string): boolean {
  return false;
}

/** A bolt or a burst of an element has covered these cells. */
export function touchGround(
  _occasion: Occasion,
  _cells: readonly Cell[],
  _element: string | undefined,
): void {}

/** Undefined for a floor that has none. */
export function groundSnapshot(_floor: Floor): GroundSnapshot | undefined {
  return undefined;
}

/** Throws a StorageError if the content lacks what it names. */
export function restoreGround(_data: GameData, _floor: Floor, _saved: GroundSnapshot): void {}

/** Numbers for a replay's checksum. */
export function groundFacts(_floor: Floor): number[] {
  return [];
}
