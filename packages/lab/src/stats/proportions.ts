import { chanceOfAtLeast } from "./beta.js";
import { CONFIDENCE, type Estimate } from "./estimate.js";
import { normalBound } from "./quantiles.js";

/** A way to put an interval round a rate of independent trials. */
export type RateInterval = (successes: number, trials: number, confidence: number) => Estimate;

const FEW_EVENTS: number = 3;

/**
 * Wilson's score interval for a rate of independent trials. With no trials it is 0, from 0 to 1.
 * @internal
 */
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

/** Clopper and Pearson's interval. It is wider than Wilson's, but at no rate is it wrong more often than it says. */
export function exactInterval(successes: number, trials: number, confidence: number = CONFIDENCE): Estimate {
  return {
    value: trials === 0 ? 0 : successes / trials,
    low: exactLow(successes, trials, confidence),
    high: 1 - exactLow(trials - successes, trials, confidence),
  };
}

/** Wilson's interval, but with the exact end beside three events or fewer, where his claims too much. */
export function guardedWilson(successes: number, trials: number, confidence: number = CONFIDENCE): Estimate {
  const { value, low, high } = wilson(successes, trials, confidence);
  const failures = trials - successes;
  return {
    value,
    low: successes <= FEW_EVENTS ? exactLow(successes, trials, confidence) : low,
    high: failures <= FEW_EVENTS ? 1 - exactLow(failures, trials, confidence) : high,
  };
}

function exactLow(successes: number, trials: number, confidence: number): number {
  if (successes <= 0) return 0;
  const isPlausible = (rate: number): boolean =>
    chanceOfAtLeast(successes, trials, rate) >= (1 - confidence) / 2;
  // Engines differ in the last bits of exp and log, and a browser must report what Node does.
  return lastWhere(isPlausible, successes / trials, 0, 34);
}

/**
 * Pairs of trials: how many turned into successes, how many into failures, and how many there are in all.
 * @internal
 */
export interface ChangedPairs {
  readonly gained: number;
  readonly lost: number;
  readonly pairs: number;
}

/**
 * Tango's score interval for the change in a rate over paired trials. It holds when few pairs change.
 * @internal
 */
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

function lastWhere(
  holds: (value: number) => boolean,
  from: number,
  toward: number,
  halvings: number = 50,
): number {
  let [inside, outside] = [from, toward];
  for (let halving = 0; halving < halvings; halving++) {
    const middle = (inside + outside) / 2;
    if (holds(middle)) inside = middle;
    else outside = middle;
  }
  return inside;
}
