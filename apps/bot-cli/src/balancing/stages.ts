import type { Runner, WorthWatch } from "@amulets/lab";
import { withRunner } from "../shell/batches.js";
import type { RunnerOptions } from "../shell/options.js";
import { type Progress, startProgress } from "../shell/progress.js";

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
