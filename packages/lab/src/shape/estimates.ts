import type { GameData } from "@amulets/content";
import type { RunRecord } from "../batch/batch.js";
import { SeedSample, type SeedSum, studentInterval, unseenScatter } from "../stats/by-seed.js";
import { CONFIDENCE, type Estimate, limitedTo } from "../stats/estimate.js";
import { type Estimator, largestOf } from "../stats/several.js";
import { itemsNamed } from "../worth/subjects.js";
import { pickedWhenOffered, picksOf, type Share } from "./amounts.js";

/** How far one seed's share, such as that of its rests, might lie from all that were seen. */
export const SHARE_STEP: number = 0.1;

export const ANY_SHARE: Estimate = { value: 0, low: 0, high: 1 };

export function sharesBySeed(runs: readonly RunRecord[], share: Share): Map<number, SeedSum> {
  const seeds = new Map<number, SeedSum>();
  for (const run of runs) {
    const part = share(run);
    const { total, count } = seeds.get(run.seed) ?? { total: 0, count: 0 };
    if (part?.count) seeds.set(run.seed, { total: total + part.total, count: count + part.count });
  }
  return seeds;
}

/** Student's interval for a ratio of sums, which allows for a few unseen seeds that are off by `step`. */
export function ratioIn(sample: SeedSample, step: number, confidence: number = CONFIDENCE): Estimate {
  const { value, scatter, count, seeds, runsPerSeed } = sample;
  const variance = (scatter + unseenScatter(step * runsPerSeed, confidence)) / count ** 2;
  return studentInterval(value, variance, seeds, confidence);
}

export function shareIn(sample: SeedSample, confidence: number = CONFIDENCE): Estimate {
  return limitedTo(ratioIn(sample, SHARE_STEP, confidence), 0, 1);
}

/** The least of some means as a share of the greatest, which is the least of the ratios of any two. */
export function evennessOf(means: readonly SeedSample[], confidence: number = CONFIDENCE): Estimate {
  const known = means.filter(({ count }) => count > 0);
  const ratios = known.flatMap((one) =>
    known.filter((other) => other !== one).map((other) => ratioOf(one, other)),
  );
  const least = ratios.length === 0 ? { value: 1, low: 1, high: 1 } : leastOf(ratios, confidence);
  // A floor that no run reached could be anything.
  return limitedTo(known.length < means.length ? { ...least, low: 0 } : least, 0, 1);
}

/** Newcombe's method on the logarithms. Floors rise and fall together, if at all, so it errs on the wide side. */
function ratioOf(part: SeedSample, whole: SeedSample): Estimator {
  return (confidence) => {
    const [top, bottom] = [part.mean(confidence), whole.mean(confidence)];
    const value = bottom.value === 0 ? 1 : top.value / bottom.value;
    const spread = (one: number, other: number): number =>
      Math.exp(Math.hypot(Math.log(one), Math.log(other)));
    const low =
      top.low > 0 && bottom.value > 0 ? value / spread(top.value / top.low, bottom.high / bottom.value) : 0;
    if (!(bottom.low > 0)) return { value, low, high: Number.POSITIVE_INFINITY };
    const high =
      top.value > 0 ? value * spread(top.high / top.value, bottom.value / bottom.low) : top.high / bottom.low;
    return { value, low, high };
  };
}

/** How often the least or the most chosen item is taken. One that is named and was never offered could be anything. */
export function pickRate(
  which: "least" | "most",
  { data, runs }: { readonly data: GameData; readonly runs: readonly RunRecord[] },
  words: readonly string[] = [],
): Estimator {
  const named = words.flatMap((word) => itemsNamed(data, word));
  const ids = new Set(words.length > 0 ? named : runs.flatMap(picksOf).map(({ id }) => id));
  const rates = [...ids].map((id): Estimator => {
    const sample = new SeedSample(sharesBySeed(runs, pickedWhenOffered(id)).values());
    return (confidence) => sample.rate(confidence);
  });
  if (rates.length === 0) return () => ANY_SHARE;
  return (confidence) =>
    which === "most" ? largestOf(rates, rates.length, confidence) : leastOf(rates, confidence);
}

function leastOf(quantities: readonly Estimator[], confidence: number): Estimate {
  const negatives = quantities.map(
    (quantity): Estimator =>
      (at): Estimate =>
        negated(quantity(at)),
  );
  return negated(largestOf(negatives, negatives.length, confidence));
}

export function negated({ value, low, high }: Estimate): Estimate {
  return { value: 0 - value, low: 0 - high, high: 0 - low };
}
