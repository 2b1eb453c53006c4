import { type GameData, rulesHash } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import type { Runner, RunRecord } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { comparedClasses } from "../compare/compare.js";
import { verdictOn } from "../compare/judge.js";
import { changeIn } from "../measures/change.js";
import { estimatorOf } from "../measures/estimate.js";
import { targetOf } from "../measures/goals.js";
import { checkSeeds } from "../measures/lanes.js";
import {
  checkMeasure,
  classMeasure,
  type Measure,
  needsOf,
  needsRuns,
  WIN_RATE,
} from "../measures/measure.js";
import { className, onlyClass, type Sample } from "../measures/sample.js";
import type { Watch } from "../measures/watch.js";
import { sortedOptions } from "../players/choice.js";
import { CONFIDENCE, type Estimate } from "../stats/estimate.js";
import { clearOfZero, type Estimator } from "../stats/several.js";
import { findBlindSpots } from "../usage/blind-spots.js";
import { Coverage } from "../usage/coverage.js";
import type { Sweep, SweepPlan, SweepPoint } from "./result.js";
import { failWith, loadVariant, type Variable } from "./variable.js";
import { type Variant, variantsOf } from "./variants.js";

const MOST_VALUES: number = 200;
const MOST_RUNS: number = 1_000_000;

/** Measures a game at each value of one number: its own, or its player's. */
export async function sweep(runner: Runner, plan: SweepPlan, { signal, onRun }: Watch = {}): Promise<Sweep> {
  const { source, variable, seeds, measure = WIN_RATE } = plan;
  const game = loadVariant(source, []);
  const values = sweptValues(variable);
  const { player, base, variants, present } = variantsOf(plan, game, values);
  const classes = base
    ? comparedClasses({ base, candidate: game, classes: plan.classes })
    : (plan.classes ?? game.classes.map(({ id }) => id));
  checkSeeds(seeds);
  const planned = values.length * seeds.count * classes.length * (base ? 2 : 1);
  if (planned > MOST_RUNS)
    throw new CallError(`that is ${planned} runs, and the most in one call is ${MOST_RUNS}`);
  for (const { data } of [...variants, { data: base ?? game }]) checkMeasure(measure, data, classes);

  async function play(data: GameData, { playerOptions }: Variant, coverage: Coverage): Promise<Sample> {
    const runs: RunRecord[] = [];
    const batch = { data, player, playerOptions, seeds, classes, ...needsOf(measure), usage: "all" } as const;
    for await (const run of needsRuns(measure) ? runner.play(batch, { signal }) : []) {
      runs.push(coverage.add(run));
      onRun?.();
    }
    return { data, classes, runs };
  }

  const [coverage, baseCoverage] = [new Coverage(), new Coverage()];
  const played: Played[] = [];
  for (const variant of variants) {
    const [after, before] = await Promise.all([
      play(variant.data, variant, coverage),
      base && play(base, variant, baseCoverage),
    ]).catch((error) => failWith(variant.settings, error));
    if (signal?.aborted) break;
    const point = pointOf(variant.value, measure, after);
    played.push(
      before
        ? {
            point,
            base: estimatorOf(measure, before)(CONFIDENCE),
            difference: changeIn(measure, before, after),
          }
        : { point },
    );
  }
  const complete = played.length === values.length;
  // A single value is a change from the game as it is.
  const from = variants.length > 1 ? variants[0]!.data : game;
  const before = base ? { data: base, coverage: baseCoverage } : { data: from, coverage };
  return {
    formatVersion: 1,
    engineVersion: ENGINE_VERSION,
    player,
    playerOptions: sortedOptions(plan.playerOptions),
    measure,
    variable,
    present,
    goal: goalFor(game, measure, classes, player),
    seeds,
    classes: classes.map((id) => ({ id, name: className(game, id) })),
    complete,
    points: withChanges(played, measure, complete),
    ...findBlindSpots(complete ? [[before, { data: variants.at(-1)!.data, coverage }]] : []),
  };
}

interface Played {
  readonly point: SweepPoint;
  readonly base?: Estimate;
  readonly difference?: Estimator;
}

/** The values are one family: their verdicts share one allowance for being wrong. */
function withChanges(played: readonly Played[], measure: Measure, complete: boolean): SweepPoint[] {
  const areClear = complete ? clearOfZero(played.flatMap(({ difference }) => difference ?? [])) : [];
  return played.map(({ point, base, difference: estimator }, at) => {
    if (base === undefined || estimator === undefined) return point;
    const difference = estimator(CONFIDENCE);
    const verdict = areClear[at] ? verdictOn(measure, difference.value) : "unclear";
    return { ...point, change: { base, difference, verdict } };
  });
}

/**
 * The values that a sweep plays. With no step, there are up to a dozen, a round step apart, and both ends.
 * @internal
 */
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
