import { setMaxListeners } from "node:events";
import { type ComparePlan, type Comparison, compare, comparisonGlance, type Runner } from "@amulets/lab";
import { UsageError } from "@amulets/plumbing/command";
import { MOST_RUNS } from "../shell/options.js";
import { type Progress, startProgress } from "../shell/progress.js";

const REDRAW_MS: number = 100;
/** Working out the estimates takes longer as runs pile up, and may take one part in this many of the time. */
const REST_PER_REDRAW: number = 20;

export function isScreen(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && process.env.TERM !== "dumb";
}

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

/** Lines that are written over in place. They are cut to the screen, since what wraps or scrolls can't be taken back. */
function openPanel(screen: NodeJS.WriteStream): { show(text: string): void } {
  let height = 0;
  return {
    show(text: string): void {
      const lines = text
        .split("\n")
        .slice(0, -1)
        .slice(0, (screen.rows || 24) - 1)
        .map((line) => cutTo(screen.columns || 80, line));
      const up = height > 0 ? `\x1b[${height}A` : "";
      screen.write(`\r${up}\x1b[?7l${lines.map((line) => `\x1b[K${line}\n`).join("")}\x1b[J\x1b[?7h`);
      height = lines.length;
    },
  };
}

/** The terminal would put a line's last digit in the place of another. */
function cutTo(width: number, line: string): string {
  const letters = [...line];
  return letters.length > width ? `${letters.slice(0, width - 1).join("")}…` : line;
}
