import { setMaxListeners } from "node:events";
import type { Runner, Watch } from "@amulets/lab";
import { withRunner } from "../shell/batches.js";
import type { RunnerOptions } from "../shell/options.js";
import { startProgress } from "../shell/progress.js";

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
