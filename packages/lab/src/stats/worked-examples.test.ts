import { describe, expect, it } from "vitest";
import { atAnyTime } from "./any-time.js";
import { chanceOfAtLeast } from "./beta.js";
import { meanByBetting } from "./betting.js";
import { SeedSample } from "./by-seed.js";
import { type Estimate, exactly, limitedTo } from "./estimate.js";
import { jackknife } from "./jackknife.js";
import { pairedMeanChange, pairedRateChange, pairedShareChange } from "./paired.js";
import { exactInterval, guardedWilson, tango, wilson } from "./proportions.js";
import { normalBound, studentBound } from "./quantiles.js";
import { excludesZero, largestOf, seedsToTell } from "./several.js";
import { times } from "./simulation.test-support.js";

// Each expected value is from a table, from SciPy, or from the sum that is written out beside it.
const Z = 1.959964;
const T_OF_SEVEN = 2.364624;
/** Their mean is 5, and the squares of their distances from it add up to 32. */
const EIGHT = [2, 4, 4, 4, 5, 5, 7, 9];

const near = ({ value, low, high }: Estimate, digits = 3) => ({
  value: expect.closeTo(value, digits),
  low: expect.closeTo(low, digits),
  high: expect.closeTo(high, digits),
});
const around = (value: number, reach: number) => ({ value, low: value - reach, high: value + reach });
const normal = (value: number, error: number) => (confidence: number) =>
  around(value, error * normalBound(confidence));

describe("distributions", () => {
  it.each([
    [3, 0.95, 3.18245, 0.004],
    [4, 0.95, 2.77645, 0.001],
    [5, 0.99, 4.03214, 0.004],
    [9, 0.95, 2.26216, 0.00003],
    [10, 0.999, 4.58689, 0.001],
  ])("Student's t for %i degrees at %f is %f, to within %f", (degrees, confidence, t, error) => {
    expect(Math.abs(studentBound(confidence, degrees) - t)).toBeLessThan(error);
  });

  it("have no bound without a degree of freedom, or for a confidence of none or all", () => {
    expect(studentBound(0.95, 0.5)).toBe(Infinity);
    for (const confidence of [-0.5, 0, 1]) expect(() => normalBound(confidence)).toThrow(RangeError);
  });

  it("give a binomial tail to twelve digits, for counts that need not be whole", () => {
    // 1 - 0.9^10 - 10 × 0.1 × 0.9^9
    expect(chanceOfAtLeast(2, 10, 0.1)).toBeCloseTo(0.2639010709, 12);
    expect(chanceOfAtLeast(2.5, 7.25, 0.2)).toBeCloseTo(0.2814545315763677, 12);
    expect(chanceOfAtLeast(300, 1000, 0.27)).toBeCloseTo(0.018590734302032612, 12);
  });
});

describe("a rate", () => {
  it("of no trials may be anything", () => {
    const anyRate = { value: 0, low: 0, high: 1 };
    expect([wilson(0, 0), exactInterval(0, 0), new SeedSample().rate()]).toEqual([anyRate, anyRate, anyRate]);
    expect(pairedRateChange([])).toEqual({ value: 0, low: -1, high: 1 });
  });

  it("of no events, or of nothing else, reaches exactly 0 or 1", () => {
    for (let trials = 1; trials < 30; trials++)
      expect([wilson(0, trials).low, wilson(trials, trials).high]).toEqual([0, 1]);
    expect(exactInterval(5, 5)).toEqual(near({ value: 1, low: 0.025 ** (1 / 5), high: 1 }, 8));
    expect(() => wilson(-1, 4)).toThrow("-1 successes");
  });

  it.each([
    [3, exactInterval, wilson],
    [4, wilson, wilson],
    [46, wilson, wilson],
    [47, wilson, exactInterval],
  ])("of %i in 50 has the exact end only beside three events or fewer", (events, lower, upper) => {
    expect(guardedWilson(events, 50)).toEqual({
      value: events / 50,
      low: lower(events, 50).low,
      high: upper(events, 50).high,
    });
  });
});

describe("a mean", () => {
  it("has Student's interval, with z² unseen seeds that are each 1 off", () => {
    const sample = new SeedSample(EIGHT.map((total) => ({ total, count: 1 })));
    expect(sample.mean()).toEqual(near(around(5, T_OF_SEVEN * Math.sqrt((32 + Z ** 2) / 7 / 8))));
  });

  it("is the same when each seed's runs are alike, and leaves out a seed with none", () => {
    const sample = new SeedSample([
      ...EIGHT.map((one) => ({ total: 3 * one, count: 3 })),
      { total: 0, count: 0 },
    ]);
    expect(sample.mean()).toEqual(near(around(5, T_OF_SEVEN * Math.sqrt((32 + Z ** 2) / 7 / 8))));
  });

  it("has an interval from two seeds", () => {
    const sample = new SeedSample([1, 3].map((total) => ({ total, count: 1 })));
    expect(sample.mean()).toEqual(near(around(2, 12.7062 * Math.sqrt((2 + Z ** 2) / 2))));
  });

  it("has Student's plain interval by the jackknife", () => {
    const withoutEach = EIGHT.map((one) => (40 - one) / 7);
    expect(jackknife(5, withoutEach)(0.95)).toEqual(near({ value: 5, low: 3.21251, high: 6.78749 }));
  });

  it("by betting is the mirror image for the opposite amounts", () => {
    const amounts = times(60, (index) => Number(index % 4 > 0));
    const { low, high } = meanByBetting(amounts.map((amount) => -amount))(0.95);
    expect(meanByBetting(amounts)(0.95)).toEqual({ value: 0.75, low: -high, high: -low });
    expect(Math.max(low, high)).toBeLessThan(-0.5);
  });
});

describe("a change over paired seeds", () => {
  const changed = (runs: number) =>
    EIGHT.map((gain, seed) => ({
      before: { total: runs * 10 * seed, count: runs },
      after: { total: runs * (10 * seed + gain), count: runs },
    }));

  it.each([1, 3])("in a mean is the paired t of the differences, with %i like runs a seed", (runs) => {
    const reach = T_OF_SEVEN * Math.sqrt((32 + (2 * Z) ** 2) / 7 / 8);
    expect(pairedMeanChange(changed(runs), 2)).toEqual(near(around(5, reach)));
  });

  it("rests on the version that has fewer seeds, and on neither if one has none", () => {
    const [one, none] = [
      { total: 1, count: 1 },
      { total: 0, count: 0 },
    ];
    const seeds = times(8, (seed) => ({ before: one, after: seed < 2 ? one : none }));
    expect(pairedMeanChange(seeds, 1)).toEqual(near(around(0, 12.7062 * Z * Math.sqrt(1 / 2))));
    expect(pairedShareChange(seeds)).toEqual(around(0, 1));
    for (const seed of [
      { before: one, after: none },
      { before: none, after: one },
    ])
      expect(pairedMeanChange([seed, seed, seed], 1)).toEqual(around(0, Infinity));
  });

  it("in a rate learns nothing more from classes that always change alike", () => {
    const seeds = times(21, (seed) => ({
      gained: 3 * Number(seed < 2),
      lost: 3 * Number(seed > 13),
      pairs: 3,
    }));
    expect(pairedRateChange(seeds)).toEqual(near(tango({ gained: 2, lost: 7, pairs: 21 }), 8));
  });
});

describe("many looks and many quantities", () => {
  it("widen an interval by Robbins's mixture, up to six standard errors", () => {
    // At 96 seeds: (1 + 12/96) × ln((1 + 96/12) / 0.05²) is 3.035².
    expect(atAnyTime(normal(1, 1), 96)(0.95)).toEqual(near(around(1, 3.0352)));
    expect(atAnyTime(normal(1, 1), 1)(0.95)).toEqual(near(around(1, 6)));
  });

  it("lower only the low end of the largest", () => {
    // Five chances leave each 1%, for which z is 2.5758.
    const largest = largestOf([normal(10, 1), normal(9, 3), () => exactly(2)], 5);
    expect(largest).toEqual(near({ value: 10, low: 10 - 2.5758, high: 9 + 3 * Z }));
  });

  it("don't call an interval clear that touches 0", () => {
    expect([around(1, 1), around(-1, 1), around(-1, 0.9)].map(excludesZero)).toEqual([false, false, true]);
  });

  it("reckon the seeds that would tell from the end that is nearer to 0", () => {
    // A standard error of 2 points at 200 seeds, for a difference of 2: 200 × 2.8² is 1,570.
    expect(seedsToTell({ value: 0.02, low: -0.0192, high: 0.5 }, 200)).toBe(1600);
    expect(seedsToTell({ value: -0.02, low: -0.5, high: 0.0192 }, 200)).toBe(1600);
    expect(seedsToTell(exactly(0.02), 200)).toBeUndefined();
  });
});

it("cuts an interval to what is possible, and leaves its value", () => {
  expect(limitedTo(around(0.5, 2), 0, 1)).toEqual({ value: 0.5, low: 0, high: 1 });
  expect(limitedTo(around(0.5, 0.25), 0, 1)).toEqual(around(0.5, 0.25));
});
