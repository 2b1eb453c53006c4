import { CONFIDENCE, type Estimate } from "./estimate.js";
import { guardedWilson, type RateInterval } from "./proportions.js";
import { normalBound, studentBound } from "./quantiles.js";

/** What the runs of one seed add up to: `total` wins (or floors, or damage) in `count` runs. */
export interface SeedSum {
  readonly total: number;
  readonly count: number;
}

/**
 * Seeds, kept as running sums. A seed's classes share a dungeon and may rise and fall together, so the seed
 * is the unit of sampling and the run is not.
 */
export class SeedSample {
  seeds: number = 0;
  total: number = 0;
  count: number = 0;
  #totalSquares: number = 0;
  #countSquares: number = 0;
  #products: number = 0;

  constructor(seeds: Iterable<SeedSum> = []) {
    for (const { total, count } of seeds) this.add(total, count);
  }

  /** Adds one whole seed: `total` wins (or floors, or damage) in its `count` runs. */
  add(total: number, count: number): void {
    if (count === 0) return;
    this.seeds += 1;
    this.total += total;
    this.count += count;
    this.#totalSquares += total ** 2;
    this.#countSquares += count ** 2;
    this.#products += total * count;
  }

  /** The mean of a run, or 0 with no runs. */
  get value(): number {
    return this.count === 0 ? 0 : this.total / this.count;
  }

  /** The sum of the squares of how far each seed's total is from what the mean would give it. */
  get scatter(): number {
    const { value } = this;
    return Math.max(0, this.#totalSquares - 2 * value * this.#products + value ** 2 * this.#countSquares);
  }

  /** The number of runs in the seed of a run picked at random. */
  get runsPerSeed(): number {
    return this.#countSquares / Math.max(1, this.count);
  }

  /** The interval for the number of independent runs that these are worth: with one run a seed, all. */
  rate(confidence: number = CONFIDENCE, interval: RateInterval = guardedWilson): Estimate {
    const { total, count, value } = this;
    const effect = designEffect(this, total * (1 - value));
    return { ...interval(total / effect, count / effect, confidence), value };
  }

  /** Student's interval for a mean of whole numbers. With fewer than two seeds it is infinite. */
  mean(confidence: number = CONFIDENCE): Estimate {
    // Runs that all ended alike don't prove that none can differ.
    const scatter = this.scatter + unseenScatter(this.runsPerSeed, confidence);
    return studentInterval(this.value, scatter / this.count ** 2, this.seeds, confidence);
  }
}

/** Adds up runs by seed. `true` counts as 1, and a run whose amount is `undefined` is left out. */
export function sumBySeed<Run extends { readonly seed: number }>(
  runs: Iterable<Run>,
  amountOf: (run: Run) => number | boolean | undefined,
): Map<number, SeedSum> {
  const seeds = new Map<number, SeedSum>();
  for (const run of runs) {
    const amount = amountOf(run);
    if (amount === undefined) continue;
    const { total, count } = seeds.get(run.seed) ?? { total: 0, count: 0 };
    seeds.set(run.seed, { total: total + Number(amount), count: count + 1 });
  }
  return seeds;
}

/**
 * How many runs are worth one independent run: the scatter between seeds over what independent runs would
 * show. One imaginary seed whose runs all move together is counted in, so that a handful of events can't
 * pass for proof of independence, and with no events at all a seed is worth one run.
 */
export function designEffect({ scatter, runsPerSeed }: SeedSample, independentScatter: number): number {
  if (runsPerSeed <= 1) return 1;
  return Math.max(1, (scatter + runsPerSeed ** 2) / (independentScatter + runsPerSeed));
}

/** The scatter of the z² seeds, each off by `step`, that a sample may have missed: the same as Wilson allows. */
export function unseenScatter(step: number, confidence: number): number {
  return (normalBound(confidence) * step) ** 2;
}

export function studentInterval(
  value: number,
  variance: number,
  seeds: number,
  confidence: number,
): Estimate {
  const reach =
    seeds < 2
      ? Number.POSITIVE_INFINITY
      : studentBound(confidence, seeds - 1) * Math.sqrt((variance * seeds) / (seeds - 1));
  return { value, low: value - reach, high: value + reach };
}
