import { type GameData, rulesHash } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import type { Runner, Seeds } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import {
  chooseTargets,
  type GoalChoice,
  type GoalResult,
  type GoalStatus,
  type Target,
} from "../measures/goals.js";
import { checkSeeds, type Lane, Ledger, lanesOf } from "../measures/lanes.js";
import { needsRuns } from "../measures/measure.js";
import type { Watch } from "../measures/watch.js";
import { type GivenOptions, measuringPlayer, sortedOptions } from "../players/choice.js";
import { CONFIDENCE, sharedAmong } from "../stats/estimate.js";

/** The game that `gate` judges, and the runs that it may play. */
export interface GatePlan extends GoalChoice {
  readonly data: GameData;
  /** Plays just this many seeds. Without it, seeds are added in stages until every goal is decided. */
  readonly seeds?: number;
  /** The default is 1. */
  readonly firstSeed?: number;
  /** The most runs that the stages may take in all. The default is 20,000. */
  readonly budget?: number;
}

/** How `gate` is stopped and followed. */
export interface GateWatch extends Watch {
  /** Called before each stage is played, with its number of runs and the ids of the goals still undecided. */
  readonly onStage?: (runs: number, undecided: readonly string[]) => void;
}

/** It is plain data, and is the command's JSON. Rates, and their goals' ranges, are fractions. */
export interface GateResult {
  readonly formatVersion: 1;
  readonly engineVersion: number;
  readonly rulesHash: string;
  /** The player of the goals that name none, and the options that it was given. */
  readonly player?: string;
  readonly playerOptions?: GivenOptions;
  /** `missed` if any goal is, else `unclear` if any is. */
  readonly status: GoalStatus;
  readonly runs: number;
  readonly firstSeed: number;
  /** Absent if the number of seeds was given. */
  readonly budget?: number;
  /** False if it was stopped. */
  readonly complete: boolean;
  readonly goals: readonly GoalResult[];
}

/** @internal */
export const GATE_BUDGET: number = 20_000;
const FIRST_STAGE_SEEDS: number = 100;
/** No call plays more runs than this, so classes that start this far apart never meet. */
const SEEDS_BETWEEN_CLASSES: number = 1_000_000;

/** Holds a game to the goals of its balance.txt. */
export async function gate(runner: Runner, plan: GatePlan, watch: GateWatch = {}): Promise<GateResult> {
  const { data, seeds, firstSeed = 1, budget = GATE_BUDGET } = plan;
  const job: Job = {
    runner,
    data,
    targets: chooseTargets(data, plan, { trials: true }),
    ledger: new Ledger(data, plan),
    firstSeed,
    watch,
  };
  const goals = await (seeds === undefined ? judgeInStages(job, budget) : judgeOnce(job, seeds));
  return {
    formatVersion: 1,
    engineVersion: ENGINE_VERSION,
    rulesHash: rulesHash(data),
    player: measuringPlayer(data, plan),
    playerOptions: sortedOptions(plan.playerOptions),
    status:
      (["missed", "unclear"] as const).find((worst) => goals.some(({ status }) => status === worst)) ?? "met",
    runs: job.ledger.played,
    firstSeed,
    budget: seeds === undefined ? budget : undefined,
    complete: !watch.signal?.aborted,
    goals,
  };
}

interface Job {
  readonly runner: Runner;
  readonly data: GameData;
  readonly targets: readonly Target[];
  readonly ledger: Ledger;
  readonly firstSeed: number;
  readonly watch: GateWatch;
}

async function judgeOnce(job: Job, count: number): Promise<GoalResult[]> {
  const seeds = { first: job.firstSeed, count };
  checkSeeds(seeds);
  const runs = count * runsPerSeed(job, job.targets);
  if (runs > SEEDS_BETWEEN_CLASSES)
    throw new CallError(`that is ${runs} runs, and the most in one call is 1,000,000`);
  await playStage(job, job.targets, count, () => seeds);
  return job.targets.map((target) => look(job, target, CONFIDENCE));
}

/**
 * Each stage doubles the seeds, but only of the players and classes that an undecided goal needs.
 * Every class has seeds of its own: runs that share no dungeon are independent, so a goal over three classes
 * that seldom get stuck is decided in a third of the runs.
 */
async function judgeInStages(job: Job, budget: number): Promise<GoalResult[]> {
  const { data, targets, ledger, firstSeed, watch } = job;
  const lanes = runsPerSeed(job, targets);
  if (!(budget >= lanes && budget <= SEEDS_BETWEEN_CLASSES)) {
    throw new CallError(`the budget must be from ${lanes} to ${SEEDS_BETWEEN_CLASSES} runs, not ${budget}`);
  }
  checkSeeds({
    first: firstSeed,
    count: (data.classes.length - 1) * SEEDS_BETWEEN_CLASSES + Math.max(1, budget),
  });
  const startOf = ({ classId }: Lane): number =>
    firstSeed + SEEDS_BETWEEN_CLASSES * data.classes.findIndex(({ id }) => id === classId);
  const lookAt = (target: Target): GoalResult => look(job, target, sharedAmong(mostLooks(target, budget)));

  let results = targets.map(lookAt);
  for (let played = 0; !watch.signal?.aborted; ) {
    const open = results.filter(({ status }) => status === "unclear");
    if (open.length === 0) break;
    const wanted = Math.max(FIRST_STAGE_SEEDS, played);
    const count = Math.min(wanted, Math.floor((budget - ledger.played) / runsPerSeed(job, open)));
    if (count <= 0) break;
    await playStage(job, open, count, (lane) => ({ first: startOf(lane) + played, count }));
    results = results.map((result) => (open.includes(result) ? lookAt(result) : result));
    if (count < wanted) break;
    played += count;
  }
  return results;
}

/** Each look is a chance to be wrong, so the looks that the budget could pay for share the 5% between them. */
function mostLooks(target: Target, budget: number): number {
  if (!needsRuns(target.measure)) return 1;
  return 1 + Math.max(0, Math.ceil(Math.log2(budget / target.classes.length / FIRST_STAGE_SEEDS)));
}

async function playStage(
  job: Job,
  open: readonly Target[],
  count: number,
  seedsOf: (lane: Lane) => Seeds,
): Promise<void> {
  job.watch.onStage?.(
    count * runsPerSeed(job, open),
    open.map(({ id }) => id),
  );
  await job.ledger.play(job.runner, lanesOf(open), seedsOf, job.watch);
  await job.ledger.playTrials(job.runner, open, job.watch);
}

function runsPerSeed({ ledger }: Job, targets: readonly Target[]): number {
  return lanesOf(targets).length + ledger.trialsPerSeed(targets);
}

function look({ ledger, watch }: Job, target: Target, confidence: number): GoalResult {
  const result = ledger.judge(target, confidence);
  // A stage that was cut short is a look that nothing allowed for.
  return watch.signal?.aborted && needsRuns(target.measure) ? { ...result, status: "unclear" } : result;
}
