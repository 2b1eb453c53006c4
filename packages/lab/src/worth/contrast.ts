import { SeedSample, studentInterval, unseenScatter } from "../stats/by-seed.js";
import { type Estimate, limitedTo, sum } from "../stats/estimate.js";
import { pairedRateChange } from "../stats/paired.js";

interface Arm {
  total: number;
  count: number;
}

interface SeedArms {
  readonly had: Arm;
  readonly lacked: Arm;
  /** Of its pairs, those whose outcome was higher with the thing, and lower. */
  gained: number;
  lost: number;
}

/** The outcomes of runs that met a thing, with it and without it, summed by seed. */
export class Contrast {
  readonly #seeds: Map<number, SeedArms> = new Map();
  #isPaired: boolean = true;

  /** One run, as it was and with just this thing barred. */
  addPair(seed: number, had: number, lacked: number): void {
    const arms = this.#armsOf(seed);
    add(arms.had, had);
    add(arms.lacked, lacked);
    arms.gained += Number(had > lacked);
    arms.lost += Number(had < lacked);
  }

  /** A trial in which lots decided what was barred. */
  addTrial(seed: number, isBarred: boolean, outcome: number): void {
    this.#isPaired = false;
    add(this.#armsOf(seed)[isBarred ? "lacked" : "had"], outcome);
  }

  /** The mean with the thing less the mean without it. */
  estimate({ isRate, step, most }: Scale, confidence: number): Estimate {
    const seeds = [...this.#seeds.values()];
    const had = new SeedSample(seeds.map((arms) => arms.had));
    const lacked = new SeedSample(seeds.map((arms) => arms.lacked));
    if (had.count === 0 || lacked.count === 0) return { value: 0, low: -most, high: most };
    if (isRate && this.#isPaired) {
      const pairs = seeds.map(({ gained, lost, had: { count } }) => ({ gained, lost, pairs: count }));
      return pairedRateChange(pairs, confidence);
    }
    const pull = ({ total, count }: Arm, all: SeedSample): number => (total - all.value * count) / all.count;
    const scatter = sum(seeds, (arms) => (pull(arms.had, had) - pull(arms.lacked, lacked)) ** 2);
    // A few trials that all ended alike show no scatter, and prove little.
    const unseen = unseenScatter(step / Math.min(had.count, lacked.count), confidence);
    const fewest = Math.min(had.seeds, lacked.seeds);
    // With a thing barred, the hero may take more damage than any run did with it.
    const reach = Math.max(most, lacked.value + step);
    const interval = studentInterval(had.value - lacked.value, scatter + unseen, fewest, confidence);
    return isRate ? limitedTo(interval, -1, 1) : limitedTo(interval, -reach, most);
  }

  #armsOf(seed: number): SeedArms {
    const arms = this.#seeds.get(seed) ?? {
      had: { total: 0, count: 0 },
      lacked: { total: 0, count: 0 },
      gained: 0,
      lost: 0,
    };
    this.#seeds.set(seed, arms);
    return arms;
  }
}

/** Of an outcome. */
export interface Scale {
  readonly isRate: boolean;
  /** How far a run typically moves when it does. */
  readonly step: number;
  /** The furthest that one can. */
  readonly most: number;
}

function add(arm: Arm, outcome: number): void {
  arm.total += outcome;
  arm.count += 1;
}
