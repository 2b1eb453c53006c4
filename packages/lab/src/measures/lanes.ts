import type { GameData } from "@amulets/content";
import type { Needs, Runner, RunRecord, Seeds } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { measuringPlayer } from "../players/choice.js";
import { exactInterval } from "../stats/proportions.js";
import type { Coverage } from "../usage/coverage.js";
import { WorthGoals } from "../worth/goals.js";
import { estimatorOf } from "./estimate.js";
import { type GoalChoice, type GoalResult, statusOf, type Target } from "./goals.js";
import { needsOf, needsRuns, needsTrials } from "./measure.js";
import type { Sample } from "./sample.js";
import type { Watch } from "./watch.js";

/** One player as one class. Goals that need the same lane share its runs. */
export interface Lane {
  readonly player: string;
  readonly classId: string;
  readonly needs?: Needs;
}

const LAST_SEED: number = 2 ** 32 - 1;

export function checkSeeds({ first, count }: Seeds): void {
  if (!Number.isInteger(count) || count < 1)
    throw new CallError(`the number of runs must be 1 or more, not ${count}`);
  if (!Number.isInteger(first) || first < 1 || first + count - 1 > LAST_SEED) {
    throw new CallError(
      `this takes seeds ${first} to ${first + count - 1}, but seeds run from 1 to ${LAST_SEED}`,
    );
  }
}

/** The lanes that these goals need, each once. */
export function lanesOf(targets: readonly Target[]): Lane[] {
  const played = targets.filter(({ measure }) => needsRuns(measure));
  const lanes = played.flatMap(({ player, classes }) => classes.map((classId) => ({ player, classId })));
  return [...new Map(lanes.map((lane) => [keyOf(lane), lane])).values()].map((lane) => {
    const own = played.filter(
      ({ player, classes }) => player === lane.player && classes.includes(lane.classId),
    );
    return { ...lane, needs: needsOf(...own.map(({ measure }) => measure)) };
  });
}

/** The runs of one version of a game, by lane. */
export class Ledger {
  readonly #data: GameData;
  readonly #choice: GoalChoice;
  readonly #runs: Map<string, RunRecord[]> = new Map();
  readonly #coverage: Coverage | undefined;
  readonly #worth: WorthGoals;
  played: number = 0;

  /** With a `coverage`, what the runs meet and use is added to it. */
  constructor(data: GameData, choice: GoalChoice, coverage?: Coverage) {
    this.#coverage = coverage;
    this.#data = data;
    this.#choice = choice;
    this.#worth = new WorthGoals(data, (player) => this.#optionsOf(player));
  }

  /** Plays more seeds in each lane, all lanes at once so that no thread idles. */
  async play(
    runner: Runner,
    lanes: readonly Lane[],
    seedsOf: (lane: Lane) => Seeds,
    watch: Watch,
  ): Promise<void> {
    await Promise.all(lanes.map((lane) => this.#playLane(runner, lane, seedsOf(lane), watch)));
  }

  /** Plays the trials that these goals need of the runs so far. */
  async playTrials(runner: Runner, targets: readonly Target[], { signal, onRun }: Watch): Promise<void> {
    const count = (): void => {
      this.played += 1;
      onRun?.();
    };
    for (const target of targets.filter(({ measure }) => needsTrials(measure)))
      await this.#worth.play(runner, target, this.sampleFor(target).runs, { signal, onRun: count });
  }

  /** The most trials that one more seed would take. */
  trialsPerSeed(targets: readonly Target[]): number {
    return this.#worth.trialsPerSeed(targets.filter(({ measure }) => needsTrials(measure)));
  }

  /** A goal's runs: as many of each class, so that none weighs more. */
  sampleFor({ player, classes }: Target): Sample {
    const lanes = classes.map((classId) => this.#runs.get(keyOf({ player, classId })) ?? []);
    const shortest = Math.min(...lanes.map((runs) => runs.length));
    return { data: this.#data, classes, runs: lanes.flatMap((runs) => runs.slice(0, shortest)) };
  }

  judge(target: Target, confidence: number): GoalResult {
    const sample = this.sampleFor(target);
    // A verdict promises how often it is wrong, at every true rate and not only on average.
    const estimate = needsTrials(target.measure)
      ? this.#worth.estimate(target, confidence)
      : estimatorOf(target.measure, sample, exactInterval)(confidence);
    const runs = needsRuns(target.measure) ? sample.runs.length : 0;
    return { ...target, estimate, confidence, runs, status: statusOf(estimate, target.range) };
  }

  #optionsOf(player: string): GoalChoice["playerOptions"] {
    return player === measuringPlayer(this.#data, this.#choice) ? this.#choice.playerOptions : undefined;
  }

  async #playLane(runner: Runner, lane: Lane, seeds: Seeds, { signal, onRun }: Watch): Promise<void> {
    const { player, classId, needs } = lane;
    const playerOptions = this.#optionsOf(player);
    const runs = this.#runs.get(keyOf(lane)) ?? [];
    this.#runs.set(keyOf(lane), runs);
    const usage = this.#coverage && ("all" as const);
    const batch = { data: this.#data, player, playerOptions, seeds, classes: [classId], usage, ...needs };
    for await (const run of runner.play(batch, { signal })) {
      runs.push(this.#coverage?.add(run) ?? run);
      this.played += 1;
      onRun?.();
    }
  }
}

function keyOf({ player, classId }: Lane): string {
  return `${classId} ${player}`;
}
