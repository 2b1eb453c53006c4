export * from "./balancing.js";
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
export type { FloorShape } from "./shape/floor-shape.js";
export type { ShapeSummary } from "./shape/summary.js";
export { csvTable, markdownTable, type Table } from "./tables/table.js";
export type { Usage } from "./usage/usage.js";
export { type WorthFormat, worthChart, writeWorth } from "./worth/report.js";
export { WORTH_BATCHES } from "./worth/study.js";
export type { ThingWorth } from "./worth/verdicts.js";
export { WORTH_MEASURES, type Worth, type WorthPlan, type WorthWatch, worth } from "./worth/worth.js";
