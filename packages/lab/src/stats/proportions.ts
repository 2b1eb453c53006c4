import { CONFIDENCE, type Estimate } from "./estimate.js";
import { normalBound } from "./quantiles.js";

/** Wilson's score interval for a rate of independent trials. With no trials it is 0, from 0 to 1. */
export function wilson(successes: number, trials: number, confidence: number = CONFIDENCE): Estimate {
  if (!(successes >= 0 && successes <= trials)) {
    throw new RangeError(`There cannot be ${successes} successes in ${trials} trials`);
  }
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = successes / trials;
  const z = normalBound(confidence);
  const middle = (successes + z ** 2 / 2) / (trials + z ** 2);
  const reach = (z * Math.sqrt(successes * (1 - value) + z ** 2 / 4)) / (trials + z ** 2);
  return {
    value,
    low: successes === 0 ? 0 : middle - reach,
    high: successes === trials ? 1 : middle + reach,
  };
}

/** Pairs of trials: how many turned into successes, how many into failures, and how many there are in all. */
export interface ChangedPairs {
  readonly gained: number;
  readonly lost: number;
  readonly pairs: number;
}

/** Tango's score interval for the change in a rate over paired trials. It holds when few pairs change. */
export function tango({ gained, lost, pairs }: ChangedPairs, confidence: number = CONFIDENCE): Estimate {
  if (pairs === 0) return { value: 0, low: -1, high: 1 };
  const value = (gained - lost) / pairs;
  const z = normalBound(confidence);

  function isPlausible(change: number): boolean {
    // The likeliest rate of losses, were this the true change, is the root of a quadratic.
    const linear = (2 * pairs - gained + lost) * change - gained - lost;
    const discriminant = linear ** 2 + 8 * pairs * lost * change * (1 - change);
    const lossRate = (Math.sqrt(Math.max(0, discriminant)) - linear) / (4 * pairs);
    const variance = pairs * (2 * lossRate + change * (1 - change));
    return (gained - lost - pairs * change) ** 2 <= z ** 2 * variance;
  }

  return { value, low: lastWhere(isPlausible, value, -1), high: lastWhere(isPlausible, value, 1) };
}

/** `after` less `before`, from their own intervals, when they share no trials (Newcombe's method). */
export function unpairedDifference(before: Estimate, after: Estimate): Estimate {
  const value = after.value - before.value;
  return {
    value,
    low: value - Math.hypot(after.value - after.low, before.high - before.value),
    high: value + Math.hypot(after.high - after.value, before.value - before.low),
  };
}

function lastWhere(holds: (value: number) => boolean, from: number, toward: number): number {
  let [inside, outside] = [from, toward];
  for (let halving = 0; halving < 50; halving++) {
    const middle = (inside + outside) / 2;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}
