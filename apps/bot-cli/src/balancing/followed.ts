import { setMaxListeners } from "node:events";
import { type ComparePlan, type Comparison, compare, comparisonGlance, type Runner } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { openPanel, type Progress, startProgress } from "@amulets/plumbing/terminal";
import { MOST_RUNS } from "../shell/options.js";

const REDRAW_MS: number = 100;
/** Working out the estimates takes longer as runs pile up, and may take one part in this many of the time. */
const REST_PER_REDRAW: number = 20;

/** Compares under a progress bar or, given a screen, under estimates that narrow. Either is gone at the end. */
export async function compareInSight(
  runner: Runner,
  plan: ComparePlan,
  signal: AbortSignal,
  screen: NodeJS.WriteStream | undefined,
): Promise<Comparison> {
  // Each version's batch listens, and Node would warn of a leak.
  setMaxListeners(0, signal);
  const panel = screen && openPanel(screen);
  let bar: Progress | undefined;
  let redrawAt = 0;
  try {
    return await compare(runner, plan, {
      signal,
      onStart(runs: number): void {
        if (runs > MOST_RUNS)
          throw new UsageError(`that could take ${runs} runs, over the limit of ${MOST_RUNS} in one call`);
        if (!panel) bar = startProgress(runs);
      },
      onRun: () => bar?.advance(),
      onSeed(_played: number, soFar: () => Comparison): void {
        const now = performance.now();
        if (!panel || now < redrawAt) return;
        panel.show(comparisonGlance(soFar()));
        redrawAt = now + Math.max(REDRAW_MS, REST_PER_REDRAW * (performance.now() - now));
      },
    });
  } finally {
    bar?.stop();
    panel?.show("");
  }
}
