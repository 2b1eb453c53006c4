import type { KeyChange } from "@amulets/content";
import type { Seeds } from "../batch/batch.js";
import type { Measure } from "../measures/measure.js";
import type { GivenOptions } from "../players/choice.js";
import type { Tally } from "../report/tally.js";
import type { Estimate } from "../stats/estimate.js";
import type { Blindness } from "../usage/blind-spots.js";
import type { Habit } from "../usage/habits.js";

/** For a measure that is neither plainly easy nor hard, such as the stuck rate, more of it is `harder`. */
export type Verdict = "easier" | "harder" | "unclear";

/** A measure under both versions. The difference is the candidate's less the base's. */
export interface Shift {
  readonly measured: { readonly base: Estimate; readonly candidate: Estimate };
  readonly difference: Estimate;
}

export interface Judgement extends Shift {
  /** Always `unclear` until the comparison is complete. The classes' verdicts allow for being several, as do the keys'. */
  readonly verdict: Verdict;
  /** Runs that ended in any other way, place or turn. */
  readonly changedRuns: number;
  /** When a fixed number of seeds left it unclear: about how many would show a difference of the size seen. */
  readonly seedsNeeded?: number;
  /** When `untilClear` left it unclear, and showed that any difference is within this. */
  readonly noLargerThan?: number;
}

/** What a change did to one class, or to all. */
export interface Change extends Judgement {
  /** The class's name, or `All`. */
  readonly name: string;
  readonly base: Tally;
  readonly candidate: Tally;
}

/** A key that differs. With `each`, one that affects play also says what it does by itself. */
export interface ChangedKey extends KeyChange, Partial<Judgement> {
  /** Changes that it makes no sense without, such as a record that it names. It is measured on top of them. */
  readonly needs?: readonly string[];
  /** Changes that need it as it needs them. They are measured as one, and each has the same figures. */
  readonly together?: readonly string[];
}

/** How the changes' own differences relate to that of them all. */
export interface Interplay {
  readonly sumOfParts: number;
  /** The whole less that sum. */
  readonly remainder: Estimate;
  /** False if the remainder is too large to be chance. */
  readonly addsUp: boolean;
}

export interface DeathCounts {
  readonly base: number;
  readonly candidate: number;
}

/** The death rate of the runs that reached a floor. */
export interface FloorShift extends Shift {
  readonly floor: number;
  readonly deaths: DeathCounts;
}

export interface CauseShift {
  readonly cause: string;
  readonly deaths: DeathCounts;
  /** In the share of all runs that it ended. */
  readonly difference: Estimate;
}

export interface Outcome {
  readonly ending: "won" | "died" | "stuck";
  /** The deepest that it reached. */
  readonly floor: number;
  /** The floor that it ended on, if it had climbed back. */
  readonly climbedTo?: number;
  readonly cause?: string;
}

/** A run that the change took far from where it had ended. */
export interface TurnedRun {
  readonly class: string;
  readonly seed: number;
  readonly base: Outcome;
  readonly candidate: Outcome;
}

export interface Version {
  readonly rulesHash: string;
  /** The share of runs that reached each floor, from the first. */
  readonly reached: readonly Estimate[];
}

/** What a change did. It is plain data, and is the command's JSON. Intervals are 95%, and rates are fractions. */
export interface Comparison extends Partial<Blindness> {
  readonly formatVersion: 1;
  readonly engineVersion: number;
  readonly player: string;
  readonly playerOptions?: GivenOptions;
  /** Only there if the base had another player, or other options. */
  readonly basePlayer?: string;
  readonly basePlayerOptions?: GivenOptions;
  readonly measure: Measure;
  /** The seeds that both versions have played as every class. */
  readonly seeds: Seeds;
  /** With `untilClear`, the most that it would play. */
  readonly plannedSeeds: number;
  /** False if it was stopped before its end. */
  readonly complete: boolean;
  /** There if it played until the answer was clear. `within` is the largest difference that counts as none. */
  readonly untilClear?: { readonly within: number };
  /** All that differs between the two versions. */
  readonly changes?: readonly ChangedKey[];
  /** There once `each` has measured two or more parts. */
  readonly interplay?: Interplay;
  readonly base: Version;
  readonly candidate: Version;
  /** By class id. `class_gap` is not a class's own measure, so there these are of the win rate. */
  readonly classes: Readonly<Record<string, Change>>;
  readonly all: Change;
  /** Those where the number of deaths changed, the largest change first. */
  readonly floors: readonly FloorShift[];
  /** The runs of both versions that climbed back, and so count for their deepest floor. Absent if none did. */
  readonly climbed?: number;
  readonly causes: readonly CauseShift[];
  readonly turnedRuns: readonly TurnedRun[];
  readonly habits?: readonly Habit[];
  readonly warnings: readonly string[];
}
