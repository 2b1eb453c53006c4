import { setMaxListeners } from "node:events";
import type { Runner, Watch, WorthWatch } from "@amulets/lab";
import { type Progress, startProgress } from "@amulets/plumbing/terminal";
import { withRunner } from "../shell/batches.js";
import type { RunnerOptions } from "../shell/options.js";

/** Does a job of about so many runs, under a progress bar, until it ends or Ctrl-C stops it. */
export function withProgress<Result>(
  options: RunnerOptions,
  runs: number,
  job: (runner: Runner, watch: Watch) => Promise<Result>,
): Promise<Result> {
  return withRunner(options, (runner, signal) => {
    // A search plays dozens of batches at once, and each listens. Node would warn of a leak.
    setMaxListeners(0, signal);
    const bar = startProgress(runs);
    return job(runner, { signal, onRun: () => bar.advance() }).finally(() => bar.stop());
  });
}

/** Each stage has its own progress bar, as nobody knows beforehand how many runs the next will take. */
export function withStages<Result>(
  options: RunnerOptions,
  job: (runner: Runner, watch: WorthWatch) => Promise<Result>,
): Promise<Result> {
  return withRunner(options, (runner, signal) => {
    let bar: Progress | undefined;
    const onStage = (runs: number): void => {
      bar = startProgress(runs);
    };
    return job(runner, { signal, onStage, onRun: () => bar?.advance() }).finally(() => bar?.stop());
  });
}
