import type { ContentSource, GameData } from "@amulets/content";
import type { Seeds } from "../batch/batch.js";
import type { Verdict } from "../compare/comparison.js";
import type { Bounds } from "../measures/goals.js";
import type { Measure, MeasureChoice } from "../measures/measure.js";
import type { GivenOptions } from "../players/choice.js";
import type { Estimate } from "../stats/estimate.js";
import type { Blindness } from "../usage/blind-spots.js";
import type { Variable } from "./variable.js";

/** The number that `sweep` varies, and the runs that it plays at each value. */
export interface SweepPlan extends MeasureChoice {
  readonly source: ContentSource;
  /** A number of the content, or an option of the player's, such as `player.drink_below`. */
  readonly variable: Variable;
  /** With a player's option: another version, which is played at each value too if its rules differ. */
  readonly base?: GameData;
  /** Every value plays these same seeds, so that the line moves with the number and less with luck. */
  readonly seeds: Seeds;
  /** The default is every class. */
  readonly classes?: readonly string[];
}

export interface SweepPoint {
  readonly value: number;
  readonly rulesHash: string;
  readonly runs: number;
  readonly stuck: number;
  /** By class id. Beside `class_gap` these are win rates. */
  readonly classes: Readonly<Record<string, Estimate>>;
  readonly all: Estimate;
  /** Against the plan's `base`, over all the classes. The verdicts allow for being several. */
  readonly change?: { readonly base: Estimate; readonly difference: Estimate; readonly verdict: Verdict };
}

/** It is plain data, and is the command's JSON. Intervals are 95%, and rates are fractions. */
export interface Sweep extends Partial<Blindness> {
  readonly formatVersion: 1;
  readonly engineVersion: number;
  readonly player: string;
  readonly playerOptions?: GivenOptions;
  readonly measure: Measure;
  readonly variable: Variable;
  /** The value that the game, or the player, has now. */
  readonly present?: number;
  /** The game's goal for just this measure, these classes and this player. */
  readonly goal?: { readonly id: string; readonly range: Bounds };
  readonly seeds: Seeds;
  readonly classes: readonly { readonly id: string; readonly name: string }[];
  /** False if it was stopped. A value that was not played to the end is left out. */
  readonly complete: boolean;
  readonly points: readonly SweepPoint[];
}
