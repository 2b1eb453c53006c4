import { type ContentSource, type GameData, rulesHash } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import type { Runner, RunRecord, Seeds } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { estimatorOf } from "../measures/estimate.js";
import { type Bounds, DEFAULT_PLAYER, targetOf } from "../measures/goals.js";
import { checkSeeds, type Watch } from "../measures/lanes.js";
import {
  checkMeasure,
  classMeasure,
  type Measure,
  type MeasureChoice,
  needsRuns,
  WIN_RATE,
} from "../measures/measure.js";
import { className, onlyClass, type Sample } from "../measures/sample.js";
import { CONFIDENCE, type Estimate } from "../stats/estimate.js";
import { failWith, loadVariant, presentValue, settingOf, type Variable } from "./variable.js";

export interface SweepPlan extends MeasureChoice {
  readonly source: ContentSource;
  readonly variable: Variable;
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
}

/** It is plain data, and is the command's JSON. Intervals are 95%, and rates are fractions. */
export interface Sweep {
  readonly formatVersion: 1;
  readonly engineVersion: number;
  readonly player: string;
  readonly measure: Measure;
  readonly variable: Variable;
  /** The value that the game has now. */
  readonly present?: number;
  /** The game's goal for just this measure, these classes and this player. */
  readonly goal?: { readonly id: string; readonly range: Bounds };
  readonly seeds: Seeds;
  readonly classes: readonly { readonly id: string; readonly name: string }[];
  /** False if it was stopped. A value that was not played to the end is left out. */
  readonly complete: boolean;
  readonly points: readonly SweepPoint[];
}

const MOST_VALUES: number = 200;
const MOST_RUNS: number = 1_000_000;

/** Measures a game at each value of one number. */
export async function sweep(runner: Runner, plan: SweepPlan, { signal, onRun }: Watch = {}): Promise<Sweep> {
  const { source, variable, seeds, measure = WIN_RATE, player = DEFAULT_PLAYER, playerOptions } = plan;
  const game = loadVariant(source, []);
  const classes = plan.classes ?? game.classes.map(({ id }) => id);
  const values = sweptValues(variable);
  checkSeeds(seeds);
  const planned = values.length * seeds.count * classes.length;
  if (planned > MOST_RUNS)
    throw new CallError(`that is ${planned} runs, and the most in one call is ${MOST_RUNS}`);
  // All are loaded first, so that a value which the content refuses is found before any run is spent.
  const variants = values.map((value) => ({
    value,
    data: loadVariant(source, [settingOf(variable, value)]),
  }));
  for (const { data } of variants) checkMeasure(measure, data, classes);

  async function play(data: GameData): Promise<RunRecord[]> {
    const runs: RunRecord[] = [];
    for await (const run of runner.play({ data, player, playerOptions, seeds, classes }, { signal })) {
      runs.push(run);
      onRun?.();
    }
    return runs;
  }

  const points: SweepPoint[] = [];
  for (const { value, data } of variants) {
    const runs = needsRuns(measure)
      ? await play(data).catch((error) => failWith([settingOf(variable, value)], error))
      : [];
    if (signal?.aborted) break;
    points.push(pointOf(value, measure, { data, classes, runs }));
  }
  return {
    formatVersion: 1,
    engineVersion: ENGINE_VERSION,
    player,
    measure,
    variable,
    present: presentValue(variable, source),
    goal: goalFor(game, measure, classes, player),
    seeds,
    classes: classes.map((id) => ({ id, name: className(game, id) })),
    complete: points.length === values.length,
    points,
  };
}

/** The values that a sweep plays. With no step, there are up to a dozen, a round step apart, and both ends. */
export function sweptValues({ from, to, step }: Variable): number[] {
  const stride = step ?? roundStep((to - from) / 10);
  const count = Math.floor((to - from) / stride) + 1;
  if (count > MOST_VALUES) {
    throw new CallError(
      `that is ${count} values, and a sweep takes at most ${MOST_VALUES}; give a larger step`,
    );
  }
  const values = Array.from({ length: count }, (_, at) => from + at * stride);
  return step === undefined && values.at(-1) !== to ? [...values, to] : values;
}

function roundStep(least: number): number {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least)));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
}

function pointOf(value: number, measure: Measure, sample: Sample): SweepPoint {
  const ofClass = (id: string): Estimate =>
    estimatorOf(classMeasure(measure), onlyClass(sample, id))(CONFIDENCE);
  return {
    value,
    rulesHash: rulesHash(sample.data),
    runs: sample.runs.length,
    stuck: sample.runs.filter(({ ending }) => ending === "stuck").length,
    classes: Object.fromEntries(sample.classes.map((id) => [id, ofClass(id)])),
    all: estimatorOf(measure, sample)(CONFIDENCE),
  };
}

function goalFor(
  game: GameData,
  measure: Measure,
  classes: readonly string[],
  player: string,
): Sweep["goal"] {
  const target = game.goals
    .map((goal) => targetOf(goal, game, player))
    .find(
      (one) =>
        one.measure.name === measure.name &&
        one.measure.floor === measure.floor &&
        one.measure.monster === measure.monster &&
        one.player === player &&
        one.classes.join() === classes.join(),
    );
  return target && { id: target.id, range: target.range };
}
