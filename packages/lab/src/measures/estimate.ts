import type { GameData } from "@amulets/content";
import type { RunRecord } from "../batch/batch.js";
import { damageOn } from "../shape/amounts.js";
import { ANY_SHARE, evennessOf, pickRate, shareIn, sharesBySeed } from "../shape/estimates.js";
import { SeedSample, sumBySeed } from "../stats/by-seed.js";
import { exactly, limitedTo, sum } from "../stats/estimate.js";
import { type RateInterval, unpairedDifference } from "../stats/proportions.js";
import { type Estimator, largestOf } from "../stats/several.js";
import { definitionOf } from "./definitions.js";
import { fewestHits } from "./hits.js";
import type { Measure } from "./measure.js";
import { rateChange } from "./rate-change.js";
import { type Amount, deathsByCause, killedBy, onlyClass, type Sample, won } from "./sample.js";

/** A measure's value in a sample, with its interval at any confidence. */
export function estimatorOf(measure: Measure, sample: Sample, interval?: RateInterval): Estimator {
  const { runs, data } = sample;
  const definition = definitionOf(measure, data);
  switch (definition.is) {
    case "rate":
    case "partial_rate":
      return rateOf(runs, definition.amount, interval);
    case "mean": {
      const amounts = sampleOf(runs, definition.amount);
      const [least, most] = boundsOf(measure, data);
      return (confidence) => limitedTo(amounts.mean(confidence), least, most);
    }
    case "share": {
      const shares = new SeedSample(sharesBySeed(runs, definition.share).values());
      return (confidence) => shareIn(shares, confidence);
    }
    case "other":
      return otherEstimator(measure, sample, interval);
  }
}

function boundsOf({ name }: Measure, { rules }: GameData): [least: number, most: number] {
  if (name === "mean_floor") return [1, rules.lastFloor];
  return [name.startsWith("hero_") ? Number.NEGATIVE_INFINITY : 0, Number.POSITIVE_INFINITY];
}

function otherEstimator(measure: Measure, sample: Sample, interval: RateInterval | undefined): Estimator {
  const { runs, data } = sample;
  switch (measure.name) {
    case "class_gap":
      return classGap(sample);
    case "top_killer_share":
      return topKillerShare(runs, interval);
    case "least_damage_share": {
      const floors = Array.from({ length: data.rules.lastFloor }, (_, at) =>
        sampleOf(runs, damageOn(at + 1)),
      );
      return (confidence) => evennessOf(floors.slice((measure.floor ?? 1) - 1), confidence);
    }
    case "least_pick_rate":
      return pickRate("least", sample, measure.of);
    case "most_pick_rate":
      return pickRate("most", sample, measure.of);
    case "hits_to_kill": {
      const hits = sum(sample.classes, (classId) => fewestHits(data, measure.monster, classId));
      return () => exactly(hits / sample.classes.length);
    }
    default:
      throw new RangeError(`${measure.name} takes restricted play, and can't be read from a sample`);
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
  if (shares.length === 0) return () => ANY_SHARE;
  return (confidence) => largestOf(shares, shares.length, confidence);
}
