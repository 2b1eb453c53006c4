import type { RunRecord } from "../batch/batch.js";
import { SeedSample, sumBySeed } from "../stats/by-seed.js";
import { exactly, limitedTo, sum } from "../stats/estimate.js";
import { type RateInterval, unpairedDifference } from "../stats/proportions.js";
import { type Estimator, largestOf } from "../stats/several.js";
import { fewestHits } from "./hits.js";
import type { Measure } from "./measure.js";
import { rateChange } from "./rate-change.js";
import {
  type Amount,
  deathsByCause,
  diedOn,
  finalFloor,
  killedBy,
  leftAnAmulet,
  onlyClass,
  type Sample,
  stuck,
  won,
} from "./sample.js";

/** A measure's value in a sample, with its interval at any confidence. */
export function estimatorOf(measure: Measure, sample: Sample, interval?: RateInterval): Estimator {
  const { runs, data } = sample;
  switch (measure.name) {
    case "win_rate":
      return rateOf(runs, won, interval);
    case "stuck_rate":
      return rateOf(runs, stuck, interval);
    case "amulet_left_rate":
      return rateOf(runs, leftAnAmulet, interval);
    case "death_rate":
      return rateOf(runs, diedOn(measure.floor ?? 1), interval);
    case "mean_floor": {
      const floors = sampleOf(runs, finalFloor);
      return (confidence) => limitedTo(floors.mean(confidence), 1, data.rules.lastFloor);
    }
    case "class_gap":
      return classGap(sample);
    case "top_killer_share":
      return topKillerShare(runs, interval);
    case "hits_to_kill": {
      const hits = sum(sample.classes, (classId) => fewestHits(data, measure.monster, classId));
      return () => exactly(hits / sample.classes.length);
    }
  }
}

export function sampleOf(runs: readonly RunRecord[], amount: Amount): SeedSample {
  return new SeedSample(sumBySeed(runs, amount).values());
}

export function rateOf(runs: readonly RunRecord[], amount: Amount, interval?: RateInterval): Estimator {
  const sample = sampleOf(runs, amount);
  return (confidence) => sample.rate(confidence, interval);
}

/** The best class's win rate less the worst's, which is the largest lead of any class over another. */
function classGap(sample: Sample): Estimator {
  const classes = sample.classes.map((classId) => onlyClass(sample, classId).runs);
  const leads = classes.flatMap((ahead) =>
    classes.filter((other) => other !== ahead).map((behind) => lead(ahead, behind)),
  );
  if (leads.length === 0) return () => exactly(0);
  // A pair's two leads are the two ends of one interval.
  return (confidence) => limitedTo(largestOf(leads, leads.length / 2, confidence), 0, 1);
}

function lead(ahead: readonly RunRecord[], behind: readonly RunRecord[]): Estimator {
  const arePaired = ahead.length === behind.length && ahead.every((run, at) => run.seed === behind[at]?.seed);
  if (arePaired) return rateChange(behind, ahead, won);
  const [higher, lower] = [rateOf(ahead, won), rateOf(behind, won)];
  return (confidence) => unpairedDifference(lower(confidence), higher(confidence));
}

function topKillerShare(runs: readonly RunRecord[], interval: RateInterval | undefined): Estimator {
  const shares = [...deathsByCause(runs).keys()].map((cause) => rateOf(runs, killedBy(cause), interval));
  if (shares.length === 0) return () => ({ value: 0, low: 0, high: 1 });
  return (confidence) => largestOf(shares, shares.length, confidence);
}
