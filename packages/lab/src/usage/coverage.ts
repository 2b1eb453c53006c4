import type { RunRecord } from "../batch/batch.js";
import { HAD, MET, USED } from "./usage.js";

/** For each key, the runs that got at least to each stage with it. */
type Tallies = Map<string, [unused: 0, met: number, had: number, used: number]>;

/** The usage of many runs, by class, in memory that doesn't grow with them. Their order doesn't matter. */
export class Coverage {
  readonly #byClass: Map<string, Tallies> = new Map();
  #isPartial: boolean = false;

  /** False if there was no run, or one that came without its usage, as from an older worker or report. */
  get isKnown(): boolean {
    return this.#byClass.size > 0 && !this.#isPartial;
  }

  get classes(): string[] {
    return [...this.#byClass.keys()];
  }

  /** Gives the run back without its usage, to be kept. */
  add({ usage, ...run }: RunRecord): RunRecord {
    if (usage === undefined) {
      // A player that had to be stopped took its run's notes with it.
      this.#isPartial ||= !run.stopped;
      return run;
    }
    const tallies: Tallies = this.#byClass.get(run.class) ?? new Map();
    this.#byClass.set(run.class, tallies);
    const count = (keys: readonly string[], reached: number): void => {
      for (const key of keys) {
        const tally = tallies.get(key) ?? [0, 0, 0, 0];
        for (let stage = MET; stage <= reached; stage++) tally[stage]!++;
        tallies.set(key, tally);
      }
    };
    count(usage.met ?? [], MET);
    count(usage.idle, HAD);
    count(usage.used, USED);
    return run;
  }

  keys(): string[] {
    return [...new Set([...this.#byClass.values()].flatMap((tallies) => [...tallies.keys()]))].sort();
  }

  /** The runs, of one class or of all, that got at least this far with a record. */
  runsAt(key: string, stage: number, classId?: string): number {
    let runs = 0;
    for (const [id, tallies] of this.#byClass) {
      if (classId === undefined || id === classId) runs += tallies.get(key)?.[stage] ?? 0;
    }
    return runs;
  }

  /** The furthest that any of them got, or 0. */
  stageOf(key: string, classId?: string): number {
    return [USED, HAD, MET].find((stage) => this.runsAt(key, stage, classId) > 0) ?? 0;
  }
}
