export {
  type AmuletLeft,
  type Batch,
  type Counts,
  countRuns,
  type FloorDetails,
  type PlayOptions,
  playAll,
  type RunDetails,
  type Runner,
  type RunRecord,
  runAt,
  type Seeds,
  type Trial,
} from "./batch/batch.js";
export { CallError } from "./batch/errors.js";
export { createLocalRunner, type LocalRunnerOptions } from "./batch/local-runner.js";
export { checkPlayer, isModulePath } from "./batch/prepare.js";
export { describeChange } from "./compare/changed-keys.js";
export { type ComparePlan, type CompareWatch, compare, comparedClasses } from "./compare/compare.js";
export type { Change, ChangedKey, Comparison, Verdict } from "./compare/comparison.js";
export { comparisonGlance } from "./compare/glance.js";
export { type ComparisonFormat, comparisonChart, writeComparison } from "./compare/report.js";
export { comparisonSummary } from "./compare/sentences.js";
export { GATE_BUDGET, type GatePlan, type GateResult, type GateWatch, gate } from "./gate/gate.js";
export { type GateFormat, type GateReportOptions, gatePasses, writeGate } from "./gate/report.js";
export type { GoalResult, GoalStatus } from "./measures/goals.js";
export type { Measure } from "./measures/measure.js";
export type { Watch } from "./measures/watch.js";
export { measuringPlayer, type PlayerChoice } from "./players/choice.js";
export type { FloorStudy, RunToWatch } from "./report/floor-study.js";
export { describeBatch, type HeaderOptions, type ReportHeader, runsOf, type Shard } from "./report/header.js";
export type { ItemSummary, MonsterSummary } from "./report/kinds.js";
export { createSummarizer, type Summarizer, type Summary } from "./report/summary.js";
export { type FloorTally, type FullTally, type Tally, tallyOf } from "./report/tally.js";
export {
  CSV_TABLES,
  createReportWriter,
  REPORT_FORMATS,
  type ReportOptions,
  type ReportWriter,
  reportPieces,
} from "./report/writer.js";
export { type ArrivalHits, type ArrivalPlan, hitsOnFloor } from "./shape/arrival-hits.js";
export { surveyFairness, writeFairness } from "./shape/fairness.js";
export type { FloorShape } from "./shape/floor-shape.js";
export { writeHits } from "./shape/hits-report.js";
export type { ShapeSummary } from "./shape/summary.js";
export * from "./stats/index.js";
export { type SweepFormat, sweepChart, writeSweep } from "./sweep/report.js";
export type { Sweep, SweepPlan } from "./sweep/result.js";
export { sweep, sweptValues } from "./sweep/sweep.js";
export { parseVariable, playerOptionOf, type Variable } from "./sweep/variable.js";
export { csvTable, markdownTable, type Table } from "./tables/table.js";
export { type TuningFormat, writeTuning } from "./tune/report.js";
export { TUNE_BUDGET, type TunePlan, type Tuning, tune } from "./tune/tune.js";
export type { BlindSpot } from "./usage/blind-spots.js";
export type { Usage } from "./usage/usage.js";
export { type WorthFormat, worthChart, writeWorth } from "./worth/report.js";
export { WORTH_BATCHES } from "./worth/study.js";
export type { ThingWorth } from "./worth/verdicts.js";
export { WORTH_MEASURES, type Worth, type WorthPlan, type WorthWatch, worth } from "./worth/worth.js";
