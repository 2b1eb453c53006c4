import { CONFIDENCE, type Estimate, sharedAmong } from "./estimate.js";
import { normalBound } from "./quantiles.js";

/** An estimate whose interval can be had at any confidence. */
export type Estimator = (confidence: number) => Estimate;

export function excludesZero({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

/**
 * Which of several differences are real, by Holm's method: the chance of calling any false one real is at
 * most 5%, or what `overall` leaves, however many there are.
 */
export function clearOfZero(differences: readonly Estimator[], overall: number = CONFIDENCE): boolean[] {
  let open = differences;
  for (;;) {
    const confidence = sharedAmong(open.length, overall);
    const stillOpen = open.filter((difference) => !excludesZero(difference(confidence)));
    if (stillOpen.length === open.length) return differences.map((difference) => !open.includes(difference));
    open = stillOpen;
  }
}

/**
 * The largest of several quantities. Whichever looks largest has probably been lucky, so the lower end allows
 * for `chances` to be so. The upper end needs no allowance: it fails only if the truly largest one's does.
 */
export function largestOf(
  quantities: readonly Estimator[],
  chances: number,
  confidence: number = CONFIDENCE,
): Estimate {
  const plain = quantities.map((quantity) => quantity(confidence));
  return {
    value: Math.max(...plain.map(({ value }) => value)),
    low: Math.max(...quantities.map((quantity) => quantity(sharedAmong(chances, confidence)).low)),
    high: Math.max(...plain.map(({ high }) => high)),
  };
}

/** The z that four trials in five fall short of. */
const POWER_BOUND: number = 0.8416;

/**
 * About how many seeds would show a difference of the size seen, four times in five, to two figures.
 * `difference` is the interval, at `confidence`, that `seeds` gave. There is no answer for a difference of 0.
 */
export function seedsToTell(
  difference: Estimate,
  seeds: number,
  confidence: number = CONFIDENCE,
): number | undefined {
  const { value, low, high } = difference;
  const z = normalBound(confidence);
  const standardError = (value > 0 ? value - low : high - value) / z;
  const needed = seeds * (((z + POWER_BOUND) * standardError) / value) ** 2;
  if (!Number.isFinite(needed) || needed === 0) return undefined;
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(needed)) - 1);
  return Math.ceil(needed / unit) * unit;
}
