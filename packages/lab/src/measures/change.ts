import type { RunRecord } from "../batch/batch.js";
import { type SeedSum, sumBySeed } from "../stats/by-seed.js";
import { CONFIDENCE, exactly, limitedTo, sum } from "../stats/estimate.js";
import { pairedMeanChange, pairedShareChange, type SeedPair } from "../stats/paired.js";
import type { Estimator } from "../stats/several.js";
import { estimatorOf, sampleOf } from "./estimate.js";
import type { Measure } from "./measure.js";
import { rateChange } from "./rate-change.js";
import { type Amount, diedOn, finalFloor, leftAnAmulet, type Sample, stuck, won } from "./sample.js";

/** A measure in `after` less the same in `before`. The samples hold the same seeds and classes in one order. */
export function changeIn(measure: Measure, before: Sample, after: Sample): Estimator {
  switch (measure.name) {
    case "win_rate":
      return rateChange(before.runs, after.runs, won);
    case "stuck_rate":
      return rateChange(before.runs, after.runs, stuck);
    case "amulet_left_rate":
      return rateChange(before.runs, after.runs, leftAnAmulet);
    case "death_rate": {
      const seeds = pairBySeed(before.runs, after.runs, diedOn(measure.floor ?? 1));
      return (confidence) => pairedShareChange(seeds, confidence);
    }
    case "mean_floor": {
      const seeds = pairBySeed(before.runs, after.runs, finalFloor);
      // A run that changes at all ends about as far from where it did as any two runs end apart.
      const step = Math.max(1, Math.sqrt(floorVariance(before.runs) + floorVariance(after.runs)));
      const most = Math.max(before.data.rules.lastFloor, after.data.rules.lastFloor) - 1;
      return (confidence) => limitedTo(pairedMeanChange(seeds, step, confidence), -most, most);
    }
    case "class_gap":
    case "top_killer_share": {
      // The largest of several is biased upward, and which one leads may itself change. Errors like those don't
      // cancel as independent ones would, so this spans the whole of both intervals.
      const [from, to] = [estimatorOf(measure, before), estimatorOf(measure, after)];
      return (confidence) => {
        const [was, is] = [from(confidence), to(confidence)];
        return { value: is.value - was.value, low: is.low - was.high, high: is.high - was.low };
      };
    }
    case "hits_to_kill": {
      const from = estimatorOf(measure, before)(CONFIDENCE).value;
      const to = estimatorOf(measure, after)(CONFIDENCE).value;
      return () => exactly(from === to ? 0 : to - from);
    }
  }
}

const NO_RUNS: SeedSum = { total: 0, count: 0 };

function pairBySeed(before: readonly RunRecord[], after: readonly RunRecord[], amount: Amount): SeedPair[] {
  const [from, to] = [sumBySeed(before, amount), sumBySeed(after, amount)];
  return [...new Set([...from.keys(), ...to.keys()])].map((seed) => ({
    before: from.get(seed) ?? NO_RUNS,
    after: to.get(seed) ?? NO_RUNS,
  }));
}

function floorVariance(runs: readonly RunRecord[]): number {
  const mean = sampleOf(runs, finalFloor).value;
  return sum(runs, (run) => (run.floor - mean) ** 2) / Math.max(1, runs.length);
}
