import { type ContentSource, loadContent } from "@amulets/content";
import { type ComparePlan, type ComparisonFormat, comparedClasses } from "@amulets/lab";
import { chooseClasses, chooseSeeds } from "../shell/batches.js";
import { loadGame } from "../shell/content.js";
import type { PlayerOptions, RunnerOptions } from "../shell/options.js";
import { chooseMeasure, type MeasureOptions } from "./options.js";
import { choosePlayer, readOptions, requirePlayer } from "./players.js";
import type { BaseOptions } from "./versions.js";

export interface CompareOptions extends BaseOptions, MeasureOptions, PlayerOptions, RunnerOptions {
  readonly untilClear?: boolean;
  readonly within?: number;
  readonly each?: boolean;
  readonly watch?: boolean;
  readonly format: ComparisonFormat;
  readonly out?: string;
}

export interface CompareCall extends CompareOptions {
  readonly runs: number;
  readonly seed: number;
  readonly classId: string | undefined;
}

const IS_NEW: string = "The game is new since that revision, so there is nothing to compare it with.";

export const NO_BASE: Readonly<Record<ComparisonFormat, string>> = {
  text: `${IS_NEW}\n`,
  markdown: `${IS_NEW}\n`,
  html: `<!doctype html>\n<title>Comparison</title>\n<p>${IS_NEW}</p>\n`,
  json: `${JSON.stringify({ formatVersion: 1, note: IS_NEW })}\n`,
  csv: "",
};

/** Loads both versions, showing their mistakes. There is no plan if there is no base. */
export function planComparison(
  call: CompareCall,
  sources: { readonly base: ContentSource | undefined; readonly candidate: ContentSource },
): ComparePlan | undefined {
  const { runs, seed, classId, basePlayer, format, within } = call;
  const candidate = loadGame(sources.candidate);
  if (sources.base === undefined) return undefined;
  // The base's mistakes are shown, but not its warnings: those are mostly the candidate's over again.
  const base = loadContent(sources.base).data ?? loadGame(sources.base);
  const classes = comparedClasses({
    base,
    candidate,
    classes: classId === undefined ? undefined : chooseClasses(candidate, classId),
  });
  const seeds = chooseSeeds(runs, seed, 2 * classes.length);
  const basePlayerOptions = readOptions("--base-player-option", call.basePlayerOption);
  if (basePlayer !== undefined) requirePlayer({ player: basePlayer, playerOptions: basePlayerOptions });
  const { playerOptions } = choosePlayer(candidate, call, basePlayer === undefined ? basePlayerOptions : {});
  return {
    base,
    candidate,
    classes,
    seeds,
    measure: chooseMeasure(call),
    player: call.player,
    playerOptions,
    basePlayer,
    basePlayerOptions,
    // JSON and CSV are read for each side's figures too, which take runs even when the sides are the same.
    skipIfSame: format !== "json" && format !== "csv",
    untilClear: call.untilClear ? { within } : undefined,
    each: call.each,
  };
}
