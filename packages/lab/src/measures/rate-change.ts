import type { RunRecord } from "../batch/batch.js";
import { pairedRateChange } from "../stats/paired.js";
import type { ChangedPairs } from "../stats/proportions.js";
import type { Estimator } from "../stats/several.js";
import type { Amount } from "./sample.js";

/** The change in a rate that counts every run. Runs at the same place in the two lists share a seed. */
export function rateChange(
  before: readonly RunRecord[],
  after: readonly RunRecord[],
  counts: Amount,
): Estimator {
  const bySeed = new Map<number, ChangedPairs>();
  before.forEach((run, at) => {
    const change = Number(counts(after[at]!)) - Number(counts(run));
    const { gained, lost, pairs } = bySeed.get(run.seed) ?? { gained: 0, lost: 0, pairs: 0 };
    bySeed.set(run.seed, {
      gained: gained + Number(change > 0),
      lost: lost + Number(change < 0),
      pairs: pairs + 1,
    });
  });
  const seeds = [...bySeed.values()];
  return (confidence) => pairedRateChange(seeds, confidence);
}
