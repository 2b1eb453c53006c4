import type { GameData } from "@amulets/content";
import type { Floor } from "../state.js";

/** What a `[floor]` gives a floor beyond its terrain. */
export type Plot = Record<never, never>;

export type PlotSnapshot = Record<never, never>;

export function plotSnapshot(_floor: Floor): PlotSnapshot | undefined {
  return undefined;
}

export function restorePlot(_data: GameData, _floor: Floor, _saved: PlotSnapshot): void {}
