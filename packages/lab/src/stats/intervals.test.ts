import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SeedSample, type SeedSum, sumBySeed } from "./by-seed.js";
import type { Estimate } from "./estimate.js";
import { pairedRateChange } from "./paired.js";
import { exactInterval, tango, unpairedDifference, wilson } from "./proportions.js";
import { normalBound, studentBound } from "./quantiles.js";
import { clearOfZero, seedsToTell } from "./several.js";
import { times } from "./simulation.test-support.js";

const rateBySeed = (seeds: SeedSum[]) => new SeedSample(seeds).rate();
const meanBySeed = (seeds: SeedSum[]) => new SeedSample(seeds).mean();
const ends = ({ low, high }: Estimate, digits: number) =>
  [low, high].map((end) => Number(end.toFixed(digits)));

describe("published worked examples", () => {
  // Newcombe 1998, "Two-sided confidence intervals for the single proportion", the score method.
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("Wilson: %i of %i", (successes, trials, low, high) => {
    expect(ends(wilson(successes, trials), 4)).toEqual([low, high]);
  });

  // The same paper, the exact method.
  it.each([
    [81, 263, 0.2527, 0.3676],
    [15, 148, 0.0578, 0.1617],
    [0, 20, 0, 0.1684],
    [1, 29, 0.0009, 0.1776],
  ])("Clopper and Pearson: %i of %i", (successes, trials, low, high) => {
    expect(ends(exactInterval(successes, trials), 4)).toEqual([low, high]);
  });

  // Newcombe 1998, "Interval estimation for the difference between independent proportions", method 10.
  it.each([
    [56, 70, 48, 80, 0.0524, 0.3339],
    [9, 10, 3, 10, 0.1705, 0.809],
    [0, 10, 0, 20, -0.1611, 0.2775],
  ])("Newcombe: %i of %i less %i of %i", (a, ofA, b, ofB, low, high) => {
    expect(ends(unpairedDifference(wilson(b, ofB), wilson(a, ofA)), 4)).toEqual([low, high]);
  });

  // Fagerland, Lydersen and Laake 2014, "Recommended tests and confidence intervals for paired binomial proportions".
  it("Tango: 21 pairs, of which 1 gained and 7 lost", () => {
    expect(ends(tango({ gained: 1, lost: 7, pairs: 21 }), 3)).toEqual([-0.517, -0.026]);
  });

  // Tango 1998, "Equivalence test and confidence interval for the difference in proportions for the paired-sample design".
  it("Tango: 44 pairs, of which 1 lost, at 90%", () => {
    expect(tango({ gained: 0, lost: 1, pairs: 44 }, 0.9).low).toBeCloseTo(-0.096, 3);
  });

  it("gives the tables' z and t", () => {
    expect(normalBound(0.95)).toBeCloseTo(1.959964, 6);
    expect(normalBound(0.999)).toBeCloseTo(3.290527, 6);
    expect([1, 2, 5, 30].map((degrees) => studentBound(0.95, degrees).toFixed(2))).toEqual([
      "12.71",
      "4.30",
      "2.57",
      "2.04",
    ]);
  });
});

describe("any counts", () => {
  const counts = fc.tuple(fc.nat(60), fc.nat(60), fc.nat(600));

  it("give intervals that hold their value and only possible values", () => {
    fc.assert(
      fc.property(counts, ([gained, lost, same]) => {
        const rate = wilson(gained, gained + same);
        const change = tango({ gained, lost, pairs: gained + lost + same });
        for (const rising of [
          [0, rate.low, rate.value, rate.high, 1],
          [-1, change.low, change.value, change.high, 1],
        ]) {
          expect(rising.every(Number.isFinite)).toBe(true);
          expect(rising).toEqual(rising.toSorted((a, b) => a - b));
        }
      }),
    );
  });

  it("give the mirror image when the versions are swapped", () => {
    fc.assert(
      fc.property(counts, ([gained, lost, same]) => {
        const pairs = gained + lost + same;
        expect(tango({ gained, lost, pairs }).low).toBeCloseTo(
          -tango({ gained: lost, lost: gained, pairs }).high,
          6,
        );
      }),
    );
  });

  it("are refused when they are impossible", () => {
    expect(() => wilson(5, 4)).toThrow("5 successes in 4 trials");
    expect(() => wilson(1, 4, 95)).toThrow("such as 0.95");
  });
});

describe("the seed as the unit of sampling", () => {
  const wins = (runsEach: number) =>
    times(200, (seed) => ({ total: seed < 31 ? runsEach : 0, count: runsEach }));

  it("is plain Wilson and Tango with one run a seed", () => {
    expect(rateBySeed(wins(1))).toEqual(wilson(31, 200));
    const seeds = times(21, (seed) => ({ gained: Number(seed === 0), lost: Number(seed > 13), pairs: 1 }));
    expect(pairedRateChange(seeds)).toEqual(tango({ gained: 1, lost: 7, pairs: 21 }));
  });

  it("learns nothing more from classes that always end alike", () => {
    expect(ends(rateBySeed(wins(3)), 6)).toEqual(ends(wilson(31, 200), 6));
  });

  it("never lowers the upper end for seeing one more event", () => {
    const highs = times(
      20,
      (events) => rateBySeed(times(600, (seed) => ({ total: Number(seed < events), count: 3 }))).high,
    );
    expect(highs).toEqual(highs.toSorted((a, b) => a - b));
  });

  it("adds up runs by seed, leaving out those that don't count", () => {
    const runs = [1, 1, 2, 3].map((seed, index) => ({ seed, won: [true, false, undefined, true][index] }));
    expect([...sumBySeed(runs, (run) => run.won).values()]).toEqual([
      { total: 1, count: 2 },
      { total: 1, count: 1 },
    ]);
  });

  it("claims nothing of a mean from one seed, and no certainty from equal seeds", () => {
    expect(meanBySeed([{ total: 12, count: 3 }])).toEqual({ value: 4, low: -Infinity, high: Infinity });
    expect(meanBySeed(times(50, () => ({ total: 1, count: 1 }))).high).toBeGreaterThan(1.05);
  });
});

describe("several differences", () => {
  const change = (gained: number, lost: number) => (confidence: number) =>
    tango({ gained, lost, pairs: 600 }, confidence);

  it("asks more of each than of one alone, until the clear ones are set aside", () => {
    expect(clearOfZero([change(5, 0)])).toEqual([true]);
    expect(clearOfZero([change(5, 0), change(1, 1), change(0, 0)])).toEqual([false, false, false]);
    expect(clearOfZero([change(5, 0), change(40, 1), change(0, 30)])).toEqual([true, true, true]);
  });

  it("says how many seeds would tell", () => {
    // A standard error of 2 points at 200 seeds, for a difference of 2: 200 × 2.8² is 1,570.
    expect(seedsToTell({ value: 0.02, low: -0.0192, high: 0.0592 }, 200)).toBe(1600);
    expect(seedsToTell({ value: 0, low: -0.01, high: 0.01 }, 200)).toBeUndefined();
  });
});
