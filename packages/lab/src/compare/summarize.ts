import { type KeyChange, rulesHash } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import { rateOf } from "../measures/estimate.js";
import { className, type Sample } from "../measures/sample.js";
import { type GivenOptions, isSamePlayer, sortedOptions } from "../players/choice.js";
import { tallyOf } from "../report/tally.js";
import { CONFIDENCE } from "../stats/estimate.js";
import { findBlindSpots, type Played as PlayedVersion } from "../usage/blind-spots.js";
import { findHabits } from "../usage/habits.js";
import type { Change, ChangedKey, Comparison, Judgement, Version } from "./comparison.js";
import { classesOf, type Inquiry, type Question } from "./inquiry.js";
import { interplayOf } from "./interplay.js";
import { judge } from "./judge.js";
import { causesThatMoved, floorsThatMoved, turnedRuns } from "./movers.js";
import { otherPlayerNamed, warningsAbout } from "./warnings.js";

/** A version of the game, and who plays it. */
export interface Side extends PlayedVersion {
  readonly player: string;
  readonly playerOptions: GivenOptions | undefined;
}

interface Played extends Inquiry {
  readonly before: Sample & Side;
  readonly after: Sample & Side;
  /** The call named no player, so the candidate's game did. */
  readonly isGamesPlayer: boolean;
  readonly changes: readonly KeyChange[];
  readonly plannedSeeds: number;
  readonly complete: boolean;
}

export function summarize(played: Played): Comparison {
  const { before, after, measure, isGamesPlayer, seeds, plannedSeeds, complete, within } = played;
  const judged = judge(played, complete);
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
    untilClear: within === undefined ? undefined : { within },
    changes: played.changes.map((change) => withOwnEffect(change, played.parts, judged.parts)),
    interplay: complete ? interplayOf(played) : undefined,
    base: versionOf(before),
    candidate: versionOf(after),
    classes: Object.fromEntries(
      classesOf(played).map((question, at) => {
        const id = after.classes[at]!;
        return [id, changeOf(className(after.data, id), question, judged.classes[at]!)];
      }),
    ),
    all: changeOf("All", played, judged.all),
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

function changeOf(name: string, { before, after }: Question, judgement: Judgement): Change {
  return { name, base: tallyOf(before.runs), candidate: tallyOf(after.runs), ...judgement };
}

function withOwnEffect(
  change: KeyChange,
  parts: Inquiry["parts"],
  judgements: readonly Judgement[],
): ChangedKey {
  const at = parts.findIndex(({ keys }) => keys.includes(change.key));
  if (at < 0) return change;
  const { keys, needs } = parts[at]!;
  const together = keys.filter((key) => key !== change.key);
  return {
    ...change,
    ...(needs.length > 0 && { needs }),
    ...(together.length > 0 && { together }),
    ...judgements[at],
  };
}

function versionOf({ data, runs }: Sample): Version {
  return {
    rulesHash: rulesHash(data),
    reached: Array.from({ length: data.rules.lastFloor }, (_, above) =>
      rateOf(runs, (run) => run.floor > above)(CONFIDENCE),
    ),
  };
}
