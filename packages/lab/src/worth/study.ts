import { behaviorOf, type GameData, traitsOf } from "@amulets/content";
import type { Runner, RunRecord, Trial } from "../batch/batch.js";
import { countOf } from "../batch/counts.js";
import { definitionOf } from "../measures/definitions.js";
import { type Measure, needsOf } from "../measures/measure.js";
import type { Amount } from "../measures/sample.js";
import type { Watch } from "../measures/watch.js";
import type { GivenOptions } from "../players/choice.js";
import { sum } from "../stats/estimate.js";
import { keyOf } from "../usage/usage.js";
import { Contrast } from "./contrast.js";
import { isBarred } from "./lots.js";
import type { Subject } from "./subjects.js";

/** @internal The turns that a study may play, in batches of its seeds. Its first batch is one of them. */
export const WORTH_BATCHES: number = 8;
/** Each batch costs every thread a copy of the game, and its player's thoughts about that. */
const MOST_TRIALS_IN_A_BATCH: number = 20_000;

/** `alone` bars one thing at a time. `groups` bars many from each trial, by lot, and so asks about all at once. */
export type Design = "alone" | "groups";

export interface StudyPlan {
  readonly data: GameData;
  readonly player: string;
  readonly playerOptions?: GivenOptions | undefined;
  readonly subjects: readonly Subject[];
  /** The first is the one that is judged. Each is a rate or a mean of the runs. */
  readonly measures: readonly Measure[];
  readonly fromFloor?: number | undefined;
  readonly batches?: number | undefined;
  /** By default `alone`, if that fits in the batches. */
  readonly design?: Design | undefined;
}

/** All that is known of one subject. Its counts are of the runs with nothing barred. */
export interface Evidence {
  readonly subject: Subject;
  /** The hero had it, or shared a floor with it. */
  met: number;
  /** Those, and the runs that saw it lying there. */
  seen: number;
  used: number;
  /** Used, and it changed nothing. */
  futile: number;
  /** Where damage is measured: all that a monster dealt of it. */
  dealt: number;
  trials: number;
  /** For each measure. */
  readonly contrasts: readonly Contrast[];
}

interface BaseRun {
  readonly seed: number;
  readonly classId: string;
  readonly turns: number;
  readonly outcomes: readonly number[];
  readonly met: readonly Evidence[];
}

interface Errand {
  readonly run: BaseRun;
  readonly barred: readonly Evidence[];
}

/** Restricted play: takes runs as they were, plays them again with things barred, and keeps what that shows. */
export class Study {
  readonly plan: StudyPlan;
  readonly evidence: readonly Evidence[];
  /** For each measure, the outcomes of the runs with nothing barred. */
  readonly baselines: readonly { readonly seed: number; readonly outcome: number }[][];
  design: Design | undefined;
  /** Of the runs with nothing barred, and of the trials. */
  readonly played = { runs: 0, turns: 0, trials: 0, trialTurns: 0 };
  readonly #amounts: readonly Amount[];
  readonly #giftsByClass: ReadonlyMap<string, readonly string[]>;
  #waiting: BaseRun[] = [];
  #turnsSinceTrials: number = 0;

  constructor(plan: StudyPlan) {
    const { data, subjects, measures } = plan;
    this.plan = plan;
    this.design = plan.design;
    this.baselines = measures.map(() => []);
    this.evidence = subjects.map((subject) => ({
      ...{ subject, met: 0, seen: 0, used: 0, futile: 0, dealt: 0, trials: 0 },
      contrasts: measures.map(() => new Contrast()),
    }));
    this.#amounts = measures.map((measure) => {
      const definition = definitionOf(measure, data);
      if ("amount" in definition) return definition.amount;
      throw new RangeError(`${measure.name} is no rate or mean of the runs`);
    });
    this.#giftsByClass = new Map(
      data.classes.map((kind) => [
        kind.id,
        traitsOf(kind, behaviorOf(data)).map(({ trait }) => keyOf("gift", trait.id)),
      ]),
    );
  }

  /** Takes a run in which nothing was barred. It needs its `things`, all its `usage`, and what the measures do. */
  observe(run: RunRecord): void {
    const { seed, class: classId, turns } = run;
    this.played.runs += 1;
    this.played.turns += turns;
    this.#turnsSinceTrials += turns;
    const outcomes = this.#outcomesOf(run);
    if (outcomes === undefined) return;
    for (const [at, outcome] of outcomes.entries()) this.baselines[at]!.push({ seed, outcome });
    const met = this.evidence.filter(({ subject }) => this.#met(run, subject));
    for (const evidence of this.evidence) this.#count(run, evidence, met.includes(evidence));
    this.#waiting.push({ seed, classId, turns, outcomes, met });
  }

  /** Plays the trials of the runs that it has been given since last time. `onPlan` is told how many at most. */
  async playTrials(runner: Runner, watch: Watch, onPlan?: (trials: number) => void): Promise<void> {
    const runs = this.#waiting;
    const spare = (this.plan.batches ?? WORTH_BATCHES) - 1;
    const allowance = spare * this.#turnsSinceTrials;
    [this.#waiting, this.#turnsSinceTrials] = [[], 0];
    if (runs.length === 0) return;
    this.design ??= sum(runs, ({ turns, met }) => turns * met.length) <= allowance ? "alone" : "groups";
    const isAlone = this.design === "alone";
    // Only some runs reach a floor that is asked about, which leaves turns for more rounds.
    const rounds = Math.round(
      allowance /
        Math.max(
          1,
          sum(runs, ({ turns }) => turns),
        ),
    );
    onPlan?.(isAlone ? sum(runs, ({ met }) => met.length) : rounds * runs.length);

    const lastTurn = isAlone ? Number.POSITIVE_INFINITY : this.played.trialTurns + allowance;
    for (const errands of inChunks(isAlone ? eachAlone(runs) : this.#byLots(runs, rounds))) {
      let at = 0;
      for await (const record of this.#play(runner, errands, watch)) {
        this.#learn(errands[at++]!, record);
        watch.onRun?.();
        if (this.played.trialTurns >= lastTurn) return;
      }
      if (watch.signal?.aborted) return;
    }
  }

  *#byLots(runs: readonly BaseRun[], rounds: number): Generator<Errand> {
    for (let round = 0; round < rounds; round++) {
      for (const run of runs)
        yield { run, barred: this.evidence.filter(({ subject }) => isBarred(run, round, subject.keys[0]!)) };
    }
  }

  #play(runner: Runner, errands: readonly Errand[], { signal }: Watch): AsyncIterable<RunRecord> {
    const { data, player, playerOptions, measures, fromFloor } = this.plan;
    const trials = errands.map(
      ({ run: { seed, classId }, barred }): Trial => ({
        ...{ seed, classId, fromFloor },
        barred: barred.flatMap(({ subject }) => subject.keys).filter((key) => this.#applies(key, classId)),
      }),
    );
    const classes = [...new Set(trials.map(({ classId }) => classId))];
    const seeds = { first: trials[0]!.seed, count: 1 };
    return runner.play(
      { data, player, playerOptions, seeds, classes, trials, ...needsOf(...measures) },
      { signal },
    );
  }

  #learn({ run, barred }: Errand, record: RunRecord): void {
    this.played.trials += 1;
    this.played.trialTurns += record.turns;
    const outcomes = this.#outcomesOf(record);
    if (outcomes === undefined) return;
    // A trial by lots takes a course of its own, so it counts for what it met itself.
    const isAlone = this.design === "alone";
    for (const evidence of isAlone
      ? barred
      : this.evidence.filter(({ subject }) => this.#met(record, subject))) {
      const isLacked = barred.includes(evidence);
      evidence.trials += Number(isLacked);
      for (const [at, contrast] of evidence.contrasts.entries()) {
        if (isAlone) contrast.addPair(run.seed, run.outcomes[at]!, outcomes[at]!);
        else contrast.addTrial(run.seed, isLacked, outcomes[at]!);
      }
    }
  }

  /** Undefined for a run that didn't reach the floor in question. */
  #outcomesOf(run: RunRecord): number[] | undefined {
    const outcomes = this.#amounts.map((amount) => amount(run));
    return run.floor < (this.plan.fromFloor ?? 1) || outcomes.includes(undefined)
      ? undefined
      : outcomes.map(Number);
  }

  #applies(key: string, classId: string): boolean {
    return !key.startsWith("gift.") || this.#giftsByClass.get(classId)!.includes(key);
  }

  #met(run: RunRecord, { keys }: Subject): boolean {
    const lastFloor = this.plan.measures[0]!.floor ?? Number.POSITIVE_INFINITY;
    return keys.some((key) => {
      if (key.startsWith("gift.") || key.startsWith("tactic.")) return this.#applies(key, run.class);
      const floor = countOf(run.things?.met, key);
      return floor > 0 && floor <= lastFloor;
    });
  }

  #count({ usage, things, details }: RunRecord, evidence: Evidence, isMet: boolean): void {
    const { id, type, keys } = evidence.subject;
    const isIn = (list: readonly string[] = []): boolean => list.includes(keys[0]!);
    const isChosen = type === "item" || type === "ability";
    const isFutile = isMet && isChosen && isIn(things?.futile);
    const wasPassedBy =
      type === "item" && this.plan.fromFloor === undefined && (isIn(usage?.met) || isIn(usage?.used));
    evidence.met += Number(isMet);
    evidence.seen += Number(isMet || wasPassedBy);
    evidence.used += Number((isMet || wasPassedBy) && !isFutile && (!isChosen || isIn(usage?.used)));
    evidence.futile += Number(isFutile);
    const { floor } = this.plan.measures[0]!;
    const floors = details?.floors.filter((_, above) => floor === undefined || above + 1 === floor) ?? [];
    if (type === "monster") evidence.dealt += sum(floors, ({ damage }) => countOf(damage, id));
  }
}

/** A run that never met a thing would be the same without it. */
function* eachAlone(runs: readonly BaseRun[]): Generator<Errand> {
  for (const run of runs) for (const evidence of run.met) yield { run, barred: [evidence] };
}

function* inChunks(errands: Iterable<Errand>): Generator<Errand[]> {
  let chunk: Errand[] = [];
  for (const errand of errands) {
    if (chunk.push(errand) < MOST_TRIALS_IN_A_BATCH) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}
