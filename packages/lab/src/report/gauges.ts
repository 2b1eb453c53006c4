import type { RunRecord } from "../batch/batch.js";
import { addTo } from "../batch/counts.js";
import { SeedSample, type SeedSum } from "../stats/by-seed.js";

/** What a run adds to a gauge. `true` counts as 1, and `undefined` leaves the run out. */
type AmountOf = (run: RunRecord) => number | boolean | undefined;

/** Running sums over a stream of runs, taken a seed at a time. No run is kept past its seed. */
export class Gauges {
  /** Each is given the runs of one seed. */
  private readonly gauges: ((runs: readonly RunRecord[]) => void)[] = [];
  private readonly observers: ((run: RunRecord) => void)[] = [];
  private runsOfSeed: RunRecord[] = [];

  /** A sample that fills as runs are added. */
  measure(amountOf: AmountOf): SeedSample {
    return this.share((run) => {
      const amount = amountOf(run);
      return amount === undefined ? undefined : { total: Number(amount), count: 1 };
    });
  }

  /** The same for a ratio of two sums, to both of which a run adds. */
  share(partOf: (run: RunRecord) => SeedSum | undefined): SeedSample {
    const sample = new SeedSample();
    this.gauges.push((runs) => {
      let [total, count] = [0, 0];
      for (const run of runs) {
        const part = partOf(run);
        total += part?.total ?? 0;
        count += part?.count ?? 0;
      }
      sample.add(total, count);
    });
    return sample;
  }

  /** A sample of yeses and noes for each key that the runs come to give. */
  measureEach(
    answersOf: (run: RunRecord) => readonly (readonly [key: string, yes: boolean])[],
  ): ReadonlyMap<string, SeedSample> {
    const samples = new Map<string, SeedSample>();
    this.gauges.push((runs) => {
      const [yeses, counts] = [new Map<string, number>(), new Map<string, number>()];
      for (const [key, yes] of runs.flatMap(answersOf)) {
        addTo(yeses, key, Number(yes));
        addTo(counts, key);
      }
      for (const [key, count] of counts) {
        if (!samples.has(key)) samples.set(key, new SeedSample());
        samples.get(key)!.add(yeses.get(key)!, count);
      }
    });
    return samples;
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
    for (const gauge of this.gauges) gauge(this.runsOfSeed);
    this.runsOfSeed = [];
  }
}
