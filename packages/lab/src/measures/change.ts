import { SHARE_STEP, sharesBySeed } from "../shape/estimates.js";
import type { SeedSum } from "../stats/by-seed.js";
import { CONFIDENCE, exactly, limitedTo, sum } from "../stats/estimate.js";
import { pairedMeanChange, pairedShareChange, type SeedPair } from "../stats/paired.js";
import type { Estimator } from "../stats/several.js";
import { asShare, definitionOf } from "./definitions.js";
import { estimatorOf } from "./estimate.js";
import { type Measure, needsRuns } from "./measure.js";
import { rateChange } from "./rate-change.js";
import type { Amount, Sample } from "./sample.js";

/** A measure in `after` less the same in `before`. The samples hold the same seeds and classes in one order. */
export function changeIn(measure: Measure, before: Sample, after: Sample): Estimator {
  const definition = definitionOf(measure, after.data);
  if (definition.is === "rate") return rateChange(before.runs, after.runs, definition.amount);
  if (definition.is === "other") return otherChange(measure, before, after);
  const seeds = pairBySeed(sumsOf(measure, before), sumsOf(measure, after));
  switch (definition.is) {
    case "partial_rate":
      return (confidence) => pairedShareChange(seeds, confidence);
    case "share":
      return (confidence) => limitedTo(pairedMeanChange(seeds, SHARE_STEP, confidence), -1, 1);
    case "mean": {
      // A run that changes at all ends about as far from where it did as any two runs end apart.
      const { amount } = definition;
      const step = Math.max(1, Math.sqrt(varianceOf(before, amount) + varianceOf(after, amount)));
      const floors = Math.max(before.data.rules.lastFloor, after.data.rules.lastFloor) - 1;
      const most = measure.name === "mean_floor" ? floors : Number.POSITIVE_INFINITY;
      return (confidence) => limitedTo(pairedMeanChange(seeds, step, confidence), -most, most);
    }
  }
}

function otherChange(measure: Measure, before: Sample, after: Sample): Estimator {
  const [from, to] = [estimatorOf(measure, before), estimatorOf(measure, after)];
  if (!needsRuns(measure)) {
    const [was, is] = [from(CONFIDENCE).value, to(CONFIDENCE).value];
    return () => exactly(was === is ? 0 : is - was);
  }
  // The largest of several is biased upward, and which one leads may itself change. Errors like those don't
  // cancel as independent ones would, so this spans the whole of both intervals.
  return (confidence) => {
    const [was, is] = [from(confidence), to(confidence)];
    return { value: is.value - was.value, low: is.low - was.high, high: is.high - was.low };
  };
}

function sumsOf(measure: Measure, { data, runs }: Sample): Map<number, SeedSum> {
  const definition = definitionOf(measure, data);
  if (definition.is === "other") return new Map();
  return sharesBySeed(runs, definition.is === "share" ? definition.share : asShare(definition.amount));
}

const NO_RUNS: SeedSum = { total: 0, count: 0 };

function pairBySeed(from: ReadonlyMap<number, SeedSum>, to: ReadonlyMap<number, SeedSum>): SeedPair[] {
  return [...new Set([...from.keys(), ...to.keys()])].map((seed) => ({
    before: from.get(seed) ?? NO_RUNS,
    after: to.get(seed) ?? NO_RUNS,
  }));
}

function varianceOf({ runs }: Sample, amount: Amount): number {
  const amounts = runs.flatMap((run) => amount(run) ?? []).map(Number);
  const count = Math.max(1, amounts.length);
  const mean = sum(amounts, (each) => each) / count;
  return sum(amounts, (each) => (each - mean) ** 2) / count;
}
