import { describe, expect, it } from "vitest";
import { SeedSample, type SeedSum } from "./by-seed.js";
import { sum } from "./estimate.js";
import { pairedMeanChange, pairedRateChange, pairedShareChange } from "./paired.js";
import { exactInterval, guardedWilson, type RateInterval, wilson } from "./proportions.js";
import { type Chance, coverage, luckOfClasses, times } from "./simulation.test-support.js";

const SEEDS = 600;
const TRIALS = 1000;

const rateBySeed = (seeds: SeedSum[]) => new SeedSample(seeds).rate();
const meanBySeed = (seeds: SeedSum[]) => new SeedSample(seeds).mean();
const seedsOf = (chance: Chance, classes: number, together: number) =>
  times(SEEDS, () => luckOfClasses(chance, classes, together));
const below = (luck: number[], limit: number) => sum(luck, (one) => Number(one < limit));
const floorOf = (luck: number) => 1 + Math.floor(9 * luck);

describe.each([20, 100, 600])("of all the ways that %i trials can end", (trials) => {
  /** The least chance that the interval holds the truth, which comes just outside one of its ends. */
  function worstCoverage(interval: RateInterval): number {
    const estimates = times(trials + 1, (successes) => interval(successes, trials, 0.95));
    const rates = estimates.slice(1, 40).flatMap(({ low }) => [low * 0.999, 1 - low * 0.999]);
    const covered = rates.map((rate) => {
      let logWays = 0;
      return sum(estimates, ({ low, high }, hits) => {
        if (hits > 0) logWays += Math.log((trials - hits + 1) / hits);
        const chance = Math.exp(logWays + hits * Math.log(rate) + (trials - hits) * Math.log1p(-rate));
        return low <= rate && rate <= high ? chance : 0;
      });
    });
    return Math.min(...covered);
  }

  it("a goal's interval holds any rate, however rare, 95% of the time", () => {
    expect(worstCoverage(exactInterval)).toBeGreaterThanOrEqual(0.95);
  });

  it("a report's holds it 92% of the time, where Wilson's alone does not", () => {
    expect(worstCoverage(guardedWilson)).toBeGreaterThanOrEqual(0.92);
    expect(worstCoverage(wilson)).toBeLessThan(0.85);
  });
});

describe("at 600 seeds, 95% intervals hold the truth", () => {
  it.each([
    [0.02, 1, 0],
    [0.15, 1, 0],
    [0.02, 3, 0],
    [0.02, 3, 0.5],
    [0.02, 3, 1],
    [0.15, 3, 0.5],
    [0.5, 3, 1],
  ])("for a win rate of %f with %i classes, together on %f of seeds", (rate, classes, together) => {
    const covered = coverage(rate, TRIALS, (chance) =>
      rateBySeed(
        seedsOf(chance, classes, together).map((luck) => ({ total: below(luck, rate), count: classes })),
      ),
    );
    expect(covered).toBeGreaterThanOrEqual(0.93);
    expect(covered).toBeLessThanOrEqual(0.98);
  });

  it("which counting runs as independent would not", () => {
    const naive = (chance: Chance) => wilson(below(seedsOf(chance, 3, 1).flat(), 0.15), 3 * SEEDS);
    expect(coverage(0.15, 200, naive)).toBeLessThan(0.85);
  });

  it.each([
    [0.005, 0, 1, 0],
    [0.01, 0, 1, 0],
    [0, 0.005, 3, 1],
    [0.01, 0, 3, 0.5],
    [0.02, 0.02, 3, 0],
    [0.12, 0.08, 3, 0.7],
  ])(
    "for %f of runs gained and %f lost, with %i classes, together on %f",
    (gain, loss, classes, together) => {
      const covered = coverage(gain - loss, TRIALS, (chance) =>
        pairedRateChange(
          seedsOf(chance, classes, together).map((luck) => ({
            gained: below(luck, gain),
            lost: classes - below(luck, 1 - loss),
            pairs: classes,
          })),
        ),
      );
      expect(covered).toBeGreaterThanOrEqual(0.93);
    },
  );

  it("for a mean floor", () => {
    const covered = coverage(5, TRIALS, (chance) =>
      meanBySeed(seedsOf(chance, 3, 0.7).map((luck) => ({ total: sum(luck, floorOf), count: 3 }))),
    );
    expect(covered).toBeGreaterThanOrEqual(0.93);
  });

  it.each([0.005, 0.1])("for a mean floor, when %f of runs get 4 floors deeper", (share) => {
    const covered = coverage(4 * share, TRIALS, (chance) => {
      const seeds = seedsOf(chance, 3, 1).map((luck) => ({
        before: { total: sum(luck, floorOf), count: 3 },
        after: { total: sum(luck, floorOf) + 4 * below(luck, share), count: 3 },
      }));
      return pairedMeanChange(seeds, 3.6);
    });
    expect(covered).toBeGreaterThanOrEqual(0.93);
  });

  it.each([
    [0.5, 0.01, 0.5, 0.015],
    [0.5, 0.1, 0.7, 0.07],
  ])(
    "for a death rate, when %f reach a floor and %f die, then %f and %f",
    (reach, die, reachAfter, dieAfter) => {
      const covered = coverage(dieAfter / reachAfter - die / reach, TRIALS, (chance) =>
        pairedShareChange(
          seedsOf(chance, 3, 0.7).map((luck) => ({
            before: { total: below(luck, die), count: below(luck, reach) },
            after: { total: below(luck, dieAfter), count: below(luck, reachAfter) },
          })),
        ),
      );
      expect(covered).toBeGreaterThanOrEqual(0.93);
    },
  );
});
