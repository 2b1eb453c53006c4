import { designEffect, SeedSample, type SeedSum, studentInterval, unseenScatter } from "./by-seed.js";
import { CONFIDENCE, type Estimate, limitedTo, sum } from "./estimate.js";
import { type ChangedPairs, tango } from "./proportions.js";

/** One seed under two versions of a game. */
export interface SeedPair {
  readonly before: SeedSum;
  readonly after: SeedSum;
}

/**
 * The change in a rate that counts every run, from each seed's changed runs: Tango's interval for the number
 * of independent pairs that these are worth. With one run a seed it is exactly Tango's.
 */
export function pairedRateChange(seeds: readonly ChangedPairs[], confidence: number = CONFIDENCE): Estimate {
  const gained = sum(seeds, (seed) => seed.gained);
  const lost = sum(seeds, (seed) => seed.lost);
  const pairs = sum(seeds, (seed) => seed.pairs);
  if (pairs === 0) return tango({ gained, lost, pairs });
  const value = (gained - lost) / pairs;
  const nets = new SeedSample(seeds.map((seed) => ({ total: seed.gained - seed.lost, count: seed.pairs })));
  const effect = designEffect(nets, gained + lost - pairs * value ** 2);
  return {
    ...tango({ gained: gained / effect, lost: lost / effect, pairs: pairs / effect }, confidence),
    value,
  };
}

/** The change in a rate whose runs differ between the versions, such as deaths of those who reached a floor. */
export function pairedShareChange(seeds: readonly SeedPair[], confidence: number = CONFIDENCE): Estimate {
  return limitedTo(pairedMeanChange(seeds, 1, confidence), -1, 1);
}

/**
 * The change in a mean, by Student's t on each seed's part in it. `step` is how far a run typically moves
 * when it does: the interval allows for a few such seeds unseen, and so holds when few runs change.
 */
export function pairedMeanChange(
  seeds: readonly SeedPair[],
  step: number,
  confidence: number = CONFIDENCE,
): Estimate {
  const before = new SeedSample(seeds.map((seed) => seed.before));
  const after = new SeedSample(seeds.map((seed) => seed.after));
  if (before.count === 0 || after.count === 0) return studentInterval(0, 0, 0, confidence);
  const scatter = sum(seeds, (seed) => (pull(seed.after, after) - pull(seed.before, before)) ** 2);
  const seedWeight = Math.max(before.runsPerSeed / before.count, after.runsPerSeed / after.count);
  const variance = scatter + unseenScatter(step * seedWeight, confidence);
  return studentInterval(
    after.value - before.value,
    variance,
    Math.min(before.seeds, after.seeds),
    confidence,
  );
}

/** How far one seed moves its sample's mean. */
function pull(seed: SeedSum, sample: SeedSample): number {
  return (seed.total - sample.value * seed.count) / sample.count;
}
