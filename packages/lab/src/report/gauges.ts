import type { RunRecord } from "../batch/batch.js";
import { SeedSample } from "../stats/by-seed.js";

/** What a run adds to a gauge. `true` counts as 1, and `undefined` leaves the run out. */
type AmountOf = (run: RunRecord) => number | boolean | undefined;

/** Running sums over a stream of runs, taken a seed at a time. No run is kept past its seed. */
export class Gauges {
  private readonly gauges: { readonly amountOf: AmountOf; readonly sample: SeedSample }[] = [];
  private readonly observers: ((run: RunRecord) => void)[] = [];
  private runsOfSeed: RunRecord[] = [];

  /** A sample that fills as runs are added. */
  measure(amountOf: AmountOf): SeedSample {
    const sample = new SeedSample();
    this.gauges.push({ amountOf, sample });
    return sample;
  }

  observe(observer: (run: RunRecord) => void): void {
    this.observers.push(observer);
  }

  add(run: RunRecord): void {
    if (run.seed !== this.runsOfSeed[0]?.seed) this.endSeed();
    this.runsOfSeed.push(run);
    for (const observer of this.observers) observer(run);
  }

  /** Call it after the last run, before reading any sample. */
  endSeed(): void {
    for (const { amountOf, sample } of this.gauges) {
      let total = 0;
      let count = 0;
      for (const run of this.runsOfSeed) {
        const amount = amountOf(run);
        if (amount === undefined) continue;
        total += Number(amount);
        count++;
      }
      sample.add(total, count);
    }
    this.runsOfSeed = [];
  }
}
