import { Refusal } from "@amulets/content/zip";
import { type ComparePlan, type Comparison, compare, comparedClasses, type Runner } from "@amulets/lab";
import type { Schedule } from "../schedule.js";

/** A comparison as it stands. */
export interface Measurement {
  readonly plan: ComparePlan;
  readonly status: "running" | "done" | "stopped" | "failed";
  /** The estimates so far. It has a verdict only if the status is `done`. */
  readonly comparison: Comparison | undefined;
  readonly failure?: string;
}

/** What plays a measurement, and who is told of it. */
export interface MeasureHost {
  readonly runner: Runner;
  readonly schedule: Schedule;
  readonly signal: AbortSignal;
  onChange(measurement: Measurement): void;
}

const MOST_RUNS: number = 1_000_000;
const REDRAW_DELAY: number = 150;
/** Working out the estimates takes longer as runs pile up, so it is done less often. */
const DELAY_PER_RUN: number = 0.1;

/** Compares two versions, telling of the first estimate at once and of later ones a few times a second. */
export async function measure(
  plan: ComparePlan,
  { runner, schedule, signal, onChange }: MeasureHost,
): Promise<void> {
  let latest: (() => Comparison) | undefined;
  let cancelRedraw: (() => void) | undefined;
  const redraw = (): void => {
    const comparison = latest?.();
    latest = undefined;
    cancelRedraw = comparison && schedule(redraw, REDRAW_DELAY + comparison.all.base.runs * DELAY_PER_RUN);
    if (comparison) onChange({ plan, status: "running", comparison });
  };
  const onSeed = (_seeds: number, soFar: () => Comparison): void => {
    latest = soFar;
    if (!cancelRedraw) redraw();
  };

  onChange({ plan, status: "running", comparison: undefined });
  try {
    if (2 * plan.seeds.count * comparedClasses(plan).length > MOST_RUNS)
      throw new Refusal(`that is over the limit of ${MOST_RUNS.toLocaleString("en")} runs`);
    const result = await compare(runner, plan, { signal, onSeed });
    const comparison = result.seeds.count > 0 ? result : undefined;
    onChange({ plan, status: result.complete ? "done" : "stopped", comparison });
  } catch (error) {
    const failure = error instanceof Error ? error.message : String(error);
    onChange({ plan, status: "failed", comparison: undefined, failure });
  } finally {
    cancelRedraw?.();
  }
}
