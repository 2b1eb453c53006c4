import { normalArea } from "./quantiles.js";
import type { Estimator } from "./several.js";

/** The widening is least at about eight times this many seeds, and grows slowly on either side. */
const PRIOR_SEEDS: number = 12;
/** Beyond this, a confidence can't be told from 1. */
const MOST_Z: number = 6;

/**
 * Widens an interval that was made for one look at `seeds`, so that it holds at all looks together: Robbins's normal
 * mixture. It is as approximate as the interval that it is given.
 */
export function atAnyTime(estimator: Estimator, seeds: number): Estimator {
  return (confidence) => {
    const growth = seeds / PRIOR_SEEDS;
    const z = Math.sqrt((1 + 1 / growth) * Math.log((1 + growth) / (1 - confidence) ** 2));
    return estimator(normalArea(Math.min(MOST_Z, z)));
  };
}
