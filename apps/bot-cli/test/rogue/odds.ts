import { expect } from "vitest";

/** The chance of each outcome. */
export type Spread = ReadonlyMap<number, number>;

export function between(low: number, high: number): Spread {
  return new Map(times(high - low + 1, (index) => [low + index, 1 / (high - low + 1)]));
}

/** Each of some spreads with its chance. */
export function mixed(...parts: readonly (readonly [chance: number, spread: Spread])[]): Spread {
  const sum = new Map<number, number>();
  for (const [chance, spread] of parts)
    for (const [value, share] of spread) sum.set(value, (sum.get(value) ?? 0) + chance * share);
  return sum;
}

export function mapped(spread: Spread, change: (value: number) => number | Spread): Spread {
  return mixed(
    ...[...spread].map(([value, chance]) => {
      const result = change(value);
      return [chance, typeof result === "number" ? between(result, result) : result] as const;
    }),
  );
}

export function dice(count: number, sides: number, plus: number = 0): Spread {
  return count === 0
    ? between(plus, plus)
    : mapped(dice(count - 1, sides, plus), (sum) => between(sum + 1, sum + sides));
}

export function meanOf(spread: Spread): number {
  return [...spread].reduce((sum, [value, chance]) => sum + value * chance, 0);
}

export function times<Result>(count: number, trial: (index: number) => Result): Result[] {
  return Array.from({ length: count }, (_, index) => trial(index));
}

/** The trials are seeded, so this only says how far a true rule's sample may lie from it. */
const STANDARD_ERRORS: number = 4;

export function expectChance(trials: readonly boolean[], chance: number): void {
  expectSpread(trials.map(Number), mixed([chance, between(1, 1)], [1 - chance, between(0, 0)]));
}

/** No impossible outcome turned up, no likely one failed to, and the mean and the shape are those of `spread`. */
export function expectSpread(sample: readonly number[], spread: Spread): void {
  const { length } = sample;
  expect(length).toBeGreaterThan(20);
  const seen = new Set(sample);
  expect(
    [...seen].filter((value) => !spread.get(value)),
    "impossible outcomes",
  ).toEqual([]);
  expect(
    [...spread].filter(([value, chance]) => chance * length > 12 && !seen.has(value)),
    "missing",
  ).toEqual([]);

  const mean = meanOf(spread);
  const error = Math.sqrt(meanOf(mapped(spread, (value) => (value - mean) ** 2)) / length);
  const found = sample.reduce((sum, value) => sum + value, 0) / length;
  expect(Math.abs(found - mean), `a mean of ${found} for ${mean}`).toBeLessThan(
    STANDARD_ERRORS * error + 1e-9,
  );

  let below = 0;
  for (const [value, chance] of [...spread].sort(([a], [b]) => a - b)) {
    below += chance;
    const share = sample.filter((each) => each <= value).length / length;
    expect(Math.abs(share - below), `the share up to ${value}`).toBeLessThan(2.2 / Math.sqrt(length));
  }
}
