export * from "./balancing.js";
export type { CacheOptions } from "./disk-store.js";
export { type Merged, mergeReports } from "./merge.js";
export { ReportFile } from "./report-file.js";
export type { SavedReport } from "./saved-report.js";
export { serveThread } from "./serve-thread.js";
export { createThreadRunner, type ThreadRunnerOptions } from "./thread-runner.js";
