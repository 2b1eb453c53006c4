import type { GameData } from "@amulets/content";
import type { Runner, RunRecord } from "../batch/batch.js";
import type { Target } from "../measures/goals.js";
import { WIN_RATE } from "../measures/measure.js";
import type { Watch } from "../measures/watch.js";
import type { GivenOptions } from "../players/choice.js";
import { clamp, type Estimate, sharedAmong, sum } from "../stats/estimate.js";
import { Study, WORTH_BATCHES } from "./study.js";
import { subjectsOf, together } from "./subjects.js";
import { forItsSide, judgeThings, LEAST_RUNS, measureThings, median, type WorthVerdict } from "./verdicts.js";

/** What none of this many runs saw is taken to be no part of the game. */
const ENOUGH_TO_MISS: number = 100;

interface Entry {
  readonly study: Study;
  readonly observed: Set<RunRecord>;
}

/** The studies behind a gate's goals. Goals about the same things, player and classes share one. */
export class WorthGoals {
  readonly #data: GameData;
  readonly #optionsOf: (player: string) => GivenOptions | undefined;
  readonly #entries: Map<string, Entry> = new Map();

  constructor(data: GameData, optionsOf: (player: string) => GivenOptions | undefined) {
    this.#data = data;
    this.#optionsOf = optionsOf;
  }

  /** Plays the trials of those of the runs that are new. */
  async play(runner: Runner, target: Target, runs: readonly RunRecord[], watch: Watch): Promise<void> {
    const { study, observed } = this.#entryOf(target);
    for (const run of runs.filter((each) => !observed.has(each))) {
      observed.add(run);
      study.observe(run);
    }
    await study.playTrials(runner, watch);
  }

  trialsPerSeed(targets: readonly Target[]): number {
    const classesOf = new Map(targets.map((target) => [this.#entryOf(target).study, target.classes.length]));
    return sum(
      [...classesOf],
      ([{ evidence }, classes]) => classes * Math.min(evidence.length, WORTH_BATCHES - 1),
    );
  }

  estimate(target: Target, confidence: number): Estimate {
    const { study } = this.#entryOf(target);
    switch (target.measure.name) {
      case "useless_things":
        return countOf(study, "useless", confidence);
      case "dominant_things":
        return countOf(study, "dominant", confidence);
      case "worth_lead":
        return atLeastZero(leadIn(study, confidence));
      default:
        return atLeastZero(gainsIn(study, confidence)[0]!);
    }
  }

  #entryOf({ measure: { name, of }, player, classes }: Target): Entry {
    const key = JSON.stringify([name === "worth", of, player, classes]);
    if (!this.#entries.has(key)) {
      const each = subjectsOf(this.#data, of);
      const subjects = name === "worth" ? [together(each)] : each;
      const plan = {
        data: this.#data,
        player,
        playerOptions: this.#optionsOf(player),
        subjects,
        measures: [WIN_RATE],
      };
      this.#entries.set(key, { study: new Study(plan), observed: new Set() });
    }
    return this.#entries.get(key)!;
  }
}

/** From those that were found to those that were seen too seldom to be. */
function countOf(study: Study, verdict: WorthVerdict, confidence: number): Estimate {
  const things = judgeThings(study, confidence);
  const found = things.filter((thing) => thing.verdict === verdict).length;
  const isAbsent = (seen: number): boolean => seen === 0 && study.played.runs >= ENOUGH_TO_MISS;
  const untested = things.filter(
    (thing) => thing.verdict !== verdict && thing.seen < LEAST_RUNS && !isAbsent(thing.seen),
  );
  return { value: found, low: found, high: found + untested.length };
}

function gainsIn(study: Study, confidence: number): Estimate[] {
  return measureThings(study, confidence).map((thing) => forItsSide(WIN_RATE, thing, thing.difference));
}

/** Whichever looks worthiest has probably been lucky, so the lower end allows for as many chances as there are things. */
function leadIn(study: Study, confidence: number): Estimate {
  const plain = gainsIn(study, confidence);
  const shared = gainsIn(study, sharedAmong(plain.length, confidence));
  const ends = (gains: readonly Estimate[], end: keyof Estimate): number[] => gains.map((gain) => gain[end]);
  return {
    value: Math.max(...ends(plain, "value")) - median(ends(plain, "value")),
    low: Math.max(...ends(shared, "low")) - median(ends(plain, "high")),
    high: Math.max(...ends(plain, "high")) - median(ends(plain, "low")),
  };
}

/** A goal's range starts at 0, and what is worth less than nothing meets it as well as what is worth nothing. */
function atLeastZero({ value, low, high }: Estimate): Estimate {
  const held = (end: number): number => clamp(end, 0, 1);
  return { value: held(value), low: held(low), high: held(high) };
}
