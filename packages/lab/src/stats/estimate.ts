/** A measured value and the interval that probably holds the true one. Rates are fractions of 1. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The confidence of every interval, unless it is widened for being one of several. */
export const CONFIDENCE: number = 0.95;

/** The confidence that each of `count` intervals needs for all of them to hold together (Bonferroni). */
export function sharedAmong(count: number, confidence: number = CONFIDENCE): number {
  return 1 - (1 - confidence) / Math.max(1, count);
}

export function exactly(value: number): Estimate {
  return { value, low: value, high: value };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Cuts an interval to the values that are possible. */
export function limitedTo({ value, low, high }: Estimate, least: number, most: number): Estimate {
  return { value, low: clamp(low, least, most), high: clamp(high, least, most) };
}

export function sum<Item>(items: readonly Item[], amountOf: (item: Item, index: number) => number): number {
  return items.reduce((total, item, index) => total + amountOf(item, index), 0);
}
