import { rulesHash } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import type { RunRecord, Seeds } from "../batch/batch.js";
import { changeIn } from "../measures/change.js";
import { rateOf } from "../measures/estimate.js";
import { classMeasure, MEASURES, type Measure } from "../measures/measure.js";
import { className, onlyClass, type Sample } from "../measures/sample.js";
import { type GivenOptions, isSamePlayer, sortedOptions } from "../players/choice.js";
import { tallyOf } from "../report/tally.js";
import { CONFIDENCE, sharedAmong } from "../stats/estimate.js";
import { clearOfZero, seedsToTell } from "../stats/several.js";
import { findBlindSpots, type Played as PlayedVersion } from "../usage/blind-spots.js";
import { findHabits } from "../usage/habits.js";
import type { Change, Comparison, Verdict, Version } from "./comparison.js";
import { causesThatMoved, floorsThatMoved, shiftIn, turnedRuns } from "./movers.js";
import { otherPlayerNamed, warningsAbout } from "./warnings.js";

/** A version of the game, and who plays it. */
export interface Side extends PlayedVersion {
  readonly player: string;
  readonly playerOptions: GivenOptions | undefined;
}

interface Played {
  readonly before: Sample & Side;
  readonly after: Sample & Side;
  readonly measure: Measure;
  /** The call named no player, so the candidate's game did. */
  readonly isGamesPlayer: boolean;
  readonly seeds: Seeds;
  readonly plannedSeeds: number;
}

interface Group {
  readonly name: string;
  readonly before: Sample;
  readonly after: Sample;
}

export function summarize({
  before,
  after,
  measure,
  isGamesPlayer,
  seeds,
  plannedSeeds,
}: Played): Comparison {
  const complete = seeds.count === plannedSeeds;
  const groups = after.classes.map((id) => ({
    name: className(after.data, id),
    before: onlyClass(before, id),
    after: onlyClass(after, id),
  }));
  const classes = changesOf(groups, classMeasure(measure), seeds.count, complete);
  const isOnePlayer = isSamePlayer(before, after);
  // Only a verdict needs it, and a screen asks for the estimates many times before there is one.
  const blindness = findBlindSpots(complete ? [[before, after]] : []);
  return {
    formatVersion: 1,
    engineVersion: ENGINE_VERSION,
    player: after.player,
    playerOptions: sortedOptions(after.playerOptions),
    ...(!isOnePlayer && {
      basePlayer: before.player,
      basePlayerOptions: sortedOptions(before.playerOptions),
    }),
    measure,
    seeds,
    plannedSeeds,
    complete,
    base: versionOf(before),
    candidate: versionOf(after),
    classes: Object.fromEntries(after.classes.map((id, at) => [id, classes[at]!])),
    all: changesOf([{ name: "All", before, after }], measure, seeds.count, complete)[0]!,
    floors: floorsThatMoved(before, after),
    climbed:
      [...before.runs, ...after.runs].filter(({ climbedTo }) => climbedTo !== undefined).length || undefined,
    causes: causesThatMoved(before, after),
    turnedRuns: turnedRuns(before.runs, after.runs),
    ...blindness,
    habits: complete && isOnePlayer ? findHabits(before.coverage, after.coverage, blindness.unused) : [],
    warnings: [
      ...(isGamesPlayer ? otherPlayerNamed(before.data, after) : []),
      ...warningsAbout(before, after),
    ],
  };
}

/** The groups are one family: their verdicts share one allowance for being wrong. */
function changesOf(groups: readonly Group[], measure: Measure, seeds: number, complete: boolean): Change[] {
  const differences = groups.map(({ before, after }) => changeIn(measure, before, after));
  const areClear = complete ? clearOfZero(differences) : groups.map(() => false);
  const confidence = sharedAmong(areClear.filter((isClear) => !isClear).length);
  return groups.map(({ name, before, after }, at) => {
    const shift = shiftIn(measure, before, after);
    const isClear = areClear[at];
    return {
      name,
      base: tallyOf(before.runs),
      candidate: tallyOf(after.runs),
      ...shift,
      verdict: isClear ? verdictOn(measure, shift.difference.value) : "unclear",
      changedRuns: before.runs.filter((run, place) => !endAlike(run, after.runs[place]!)).length,
      seedsNeeded:
        complete && !isClear ? seedsToTell(differences[at]!(confidence), seeds, confidence) : undefined,
    };
  });
}

export function verdictOn(measure: Measure, difference: number): Verdict {
  const moreIsEasier = MEASURES[measure.name].moreIs === "easier";
  return difference > 0 === moreIsEasier ? "easier" : "harder";
}

function endAlike(a: RunRecord, b: RunRecord): boolean {
  return a.ending === b.ending && a.floor === b.floor && a.turns === b.turns && a.cause === b.cause;
}

function versionOf({ data, runs }: Sample): Version {
  return {
    rulesHash: rulesHash(data),
    reached: Array.from({ length: data.rules.lastFloor }, (_, above) =>
      rateOf(runs, (run) => run.floor > above)(CONFIDENCE),
    ),
  };
}
