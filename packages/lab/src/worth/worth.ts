import { type GameData, type MeasureName, rulesHash } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import { type Batch, countRuns, type Runner, runAt, type Seeds, type Trial } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { checkSeeds } from "../measures/lanes.js";
import { checkFloor, checkMeasure, type Measure, needsOf } from "../measures/measure.js";
import type { Watch } from "../measures/watch.js";
import { type GivenOptions, measuringPlayer, type PlayerChoice, sortedOptions } from "../players/choice.js";
import { type Estimate, sharedAmong } from "../stats/estimate.js";
import { BARRED_ONE_IN } from "./lots.js";
import { type Design, Study, WORTH_BATCHES } from "./study.js";
import { subjectsOf, together } from "./subjects.js";
import { baselineOf, forItsSide, judgeThings, type ThingWorth } from "./verdicts.js";

/** @internal */
export const WORTH_MEASURES = [
  "win_rate",
  "mean_floor",
  "death_rate",
  "mean_damage",
] as const satisfies MeasureName[];

/** What `worth` asks, and of which runs. */
export interface WorthPlan extends PlayerChoice {
  readonly data: GameData;
  readonly seeds: Seeds;
  /** The default is all. */
  readonly classes?: readonly string[];
  /** Words for things, as in a goal's `of`. The default is every item, gift, ability and monster. */
  readonly of?: readonly string[];
  /** Bars them all at once, and gives one figure. */
  readonly together?: boolean;
  /** Nothing is barred above this floor, and only the runs that reach it count. */
  readonly floor?: number;
  /** The default is the win rate or, with a `floor`, the damage taken there. */
  readonly measure?: (typeof WORTH_MEASURES)[number];
  /** The turns that it may play, in batches of these seeds. The default is 8. */
  readonly batches?: number;
  /** Bars one thing at a time, however many batches that takes. */
  readonly alone?: boolean;
}

/** How `worth` is stopped and followed. */
export interface WorthWatch extends Watch {
  /** Called before the runs with nothing barred, and again before the trials, with how many there are at most. */
  readonly onStage?: (runs: number) => void;
}

/** It is plain data, and is the command's JSON. Rates are fractions. */
export interface Worth {
  readonly formatVersion: 1;
  readonly engineVersion: number;
  readonly rulesHash: string;
  readonly player: string;
  readonly playerOptions?: GivenOptions;
  readonly seeds: Seeds;
  readonly classes: readonly string[];
  readonly measure: Measure;
  readonly floor?: number;
  readonly design: Design;
  /** That of each interval, so that all hold together at 95%. */
  readonly confidence: number;
  /** False if it was stopped. Nothing is then judged. */
  readonly complete: boolean;
  /** The measure with nothing barred, and the runs that count in it. */
  readonly baseline: Estimate;
  readonly runs: number;
  /** What was played with nothing barred, and with things barred. */
  readonly played: {
    readonly runs: number;
    readonly turns: number;
    readonly trials: number;
    readonly trialTurns: number;
  };
  /** The hero's and then the monsters', each from the one that does most for its side. */
  readonly things: readonly ThingWorth[];
  readonly useless: readonly string[];
  readonly dominant: readonly string[];
}

/** What each thing adds to a game: the same dungeons are played with the hero barred from it, or with it harmless. */
export async function worth(runner: Runner, plan: WorthPlan, watch: WorthWatch = {}): Promise<Worth> {
  const { data, seeds, floor, playerOptions, classes = data.classes.map(({ id }) => id) } = plan;
  const player = measuringPlayer(data, plan);
  const study = studyOf(plan, player, classes);
  const measure = study.plan.measures[0]!;
  const runs = { seeds, classes };
  // What a run meets from some floor on is told only of a trial.
  const unbarred = (_: unknown, at: number): Trial => ({ ...runAt(runs, at), barred: [], fromFloor: floor });
  const batch: Batch = {
    ...{ data, player, playerOptions, ...runs, ...needsOf(measure), things: true, usage: "all" },
    ...(floor !== undefined && { trials: Array.from({ length: countRuns(runs) }, unbarred) }),
  };

  watch.onStage?.(countRuns(batch));
  for await (const run of runner.play(batch, { signal: watch.signal })) {
    study.observe(run);
    watch.onRun?.();
  }
  if (!watch.signal?.aborted) await study.playTrials(runner, watch, watch.onStage);

  const complete = !watch.signal?.aborted;
  const gainOf = (thing: ThingWorth): number => forItsSide(measure, thing, thing.difference).value;
  const things = judgeThings(study)
    .map((thing): ThingWorth => (complete ? thing : { ...thing, verdict: "unclear", why: undefined }))
    .sort((a, b) => Number(a.side !== "hero") - Number(b.side !== "hero") || gainOf(b) - gainOf(a));
  const idsOf = (wanted: ThingWorth["verdict"]): string[] =>
    things.flatMap(({ id, verdict }) => (verdict === wanted ? id : []));
  return {
    formatVersion: 1,
    engineVersion: ENGINE_VERSION,
    rulesHash: rulesHash(data),
    ...{ player, playerOptions: sortedOptions(playerOptions), seeds, classes, measure, floor },
    design: study.design ?? "alone",
    confidence: sharedAmong(things.length),
    complete,
    baseline: baselineOf(study),
    runs: study.baselines[0]!.length,
    played: study.played,
    things,
    useless: idsOf("useless"),
    dominant: idsOf("dominant"),
  };
}

function studyOf(plan: WorthPlan, player: string, classes: readonly string[]): Study {
  const { data, floor, playerOptions, batches = WORTH_BATCHES } = plan;
  const name = plan.measure ?? (floor === undefined ? "win_rate" : "mean_damage");
  checkSeeds(plan.seeds);
  if (!WORTH_MEASURES.includes(name))
    throw new CallError(`worth measures ${WORTH_MEASURES.join(", ")}, not "${name}"`);
  if (!(batches > BARRED_ONE_IN))
    throw new CallError(
      `worth needs ${BARRED_ONE_IN + 1} batches or more, not ${batches}; for less work, play fewer runs`,
    );
  if (plan.together && !plan.of?.length) throw new CallError("name the things to bar together, with --of");
  if (floor !== undefined) checkFloor(floor, data);
  const measure: Measure = name === "death_rate" || name === "mean_damage" ? { name, floor } : { name };
  checkMeasure(measure, data, classes);
  const each = subjectsOf(data, plan.of);
  return new Study({
    ...{ data, player, playerOptions, batches, fromFloor: floor },
    subjects: plan.together ? [together(each)] : each,
    measures:
      name === "mean_damage" && floor !== undefined ? [measure, { name: "death_rate", floor }] : [measure],
    design: plan.alone ? "alone" : undefined,
  });
}
