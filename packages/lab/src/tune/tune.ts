import { type ContentSource, rulesHash } from "@amulets/content";
import { ENGINE_VERSION } from "@amulets/engine";
import type { Runner, Seeds } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { chooseTargets, type GoalChoice, type GoalResult, isWithin } from "../measures/goals.js";
import { checkSeeds, Ledger, lanesOf } from "../measures/lanes.js";
import type { Watch } from "../measures/watch.js";
import { type GivenOptions, measuringPlayer, sortedOptions } from "../players/choice.js";
import { CONFIDENCE } from "../stats/estimate.js";
import { loadVariant, playerOptionOf, settingOf, type Variable } from "../sweep/variable.js";
import { type Blindness, findBlindSpots } from "../usage/blind-spots.js";
import { Coverage } from "../usage/coverage.js";
import { checkModCanHold, modOf } from "./mod.js";
import { Search } from "./search.js";
import { Space } from "./space.js";

/** The numbers that `tune` may move, and the goals that it moves them toward. */
export interface TunePlan extends GoalChoice {
  readonly source: ContentSource;
  readonly variables: readonly Variable[];
  /** The most runs in all, the confirmation's included. The default is 10,000. */
  readonly budget?: number;
  /** The default is 1,000,000,001, so that the usual seeds are new to the answer. */
  readonly firstSeed?: number;
}

export interface TunedNumber extends Variable {
  readonly before: number;
  readonly after: number;
}

export interface TunedGoal extends GoalResult {
  /** What the search made of the game as it was. Absent if no varied number could move this goal. */
  readonly before?: number;
}

/** It is plain data, and is the command's JSON. Rates, and their goals' ranges, are fractions. */
export interface Tuning extends Partial<Blindness> {
  readonly formatVersion: 1;
  readonly engineVersion: number;
  /** Of the game with the numbers below. */
  readonly rulesHash: string;
  /** The player of the goals that name none, and the options that it was given. */
  readonly player?: string;
  readonly playerOptions?: GivenOptions;
  /**
   * `found`: the confirmation bore the numbers out. `missed`: it showed a goal to be outside its range.
   * `unproven`: it showed neither. `stopped`: it was never finished.
   */
  readonly outcome: "found" | "missed" | "unproven" | "stopped";
  /** The answer, or else the nearest. */
  readonly numbers: readonly TunedNumber[];
  /** The same as `--set`s, without the numbers that stay as they are. */
  readonly settings: readonly string[];
  /** As the confirmation measured them. */
  readonly goals: readonly TunedGoal[];
  readonly budget: number;
  readonly runs: number;
  readonly search: { readonly runs: number; readonly seeds: Seeds; readonly pointsTried: number };
  readonly confirmation: { readonly runs: number; readonly seeds: Seeds };
  /** The files of a mod that holds the answer and the source's `sets`. Only there if it was found. */
  readonly mod?: Readonly<Record<string, string>>;
}

/** @internal */
export const TUNE_BUDGET: number = 10_000;
/** Far from the seeds that the other commands start on, so that those too are new to the answer. */
const TUNE_FIRST_SEED: number = 1_000_000_001;
const CONFIRMATION_SHARE: number = 0.4;

/** Finds the smallest change to some numbers that puts a game's goals well inside their ranges, and confirms it. */
export async function tune(runner: Runner, plan: TunePlan, watch: Watch = {}): Promise<Tuning> {
  const { source, variables, budget = TUNE_BUDGET, firstSeed = TUNE_FIRST_SEED } = plan;
  const game = loadVariant(source, []);
  const targets = chooseTargets(game, plan);
  const option = variables.find(playerOptionOf);
  if (option)
    throw new CallError(`tune changes the game, and ${option.path} is the player's; sweep can vary it`);
  const ends = variables.map((variable) =>
    [variable.from, variable.to].map((end) => loadVariant(source, [settingOf(variable, end)])),
  );
  const coverage = new Coverage();
  const space = new Space(variables, source);
  const movable = targets.filter(({ classes }) => space.affects(classes));
  if (movable.length === 0)
    throw new CallError("none of the goals is about a class that these numbers affect");
  const lanes = lanesOf(targets);
  const leastBudget = Math.max(1, 2 * lanes.length * space.survey().length);
  if (!(budget >= leastBudget))
    throw new CallError(
      `this search needs a budget of at least ${leastBudget} runs, and is likely to need thousands`,
    );
  checkSeeds({ first: firstSeed, count: 2 * budget });
  checkModCanHold(source, variables);

  const finalSeeds = Math.ceil((CONFIRMATION_SHARE * budget) / Math.max(1, lanes.length));
  const searchBudget = budget - finalSeeds * lanes.length;
  const search = new Search(
    runner,
    { source, choice: plan, space, targets: movable, budget: searchBudget, firstSeed, finalSeeds, coverage },
    watch,
  );
  const point = await search.run();

  const settings = space.settingsAt(point);
  const tuned = loadVariant(source, settings);
  const ledger = new Ledger(tuned, plan, coverage);
  const seeds = { first: firstSeed + search.seeds.count, count: finalSeeds };
  await ledger.play(runner, lanes, () => seeds, watch);
  const isStopped = watch.signal?.aborted === true;
  const goals = targets.map((target): TunedGoal => {
    const result = ledger.judge(target, CONFIDENCE);
    return {
      ...result,
      status: isStopped ? "unclear" : result.status,
      before: search.expected(target, space.start),
    };
  });
  const outcome = isStopped ? "stopped" : outcomeOf(goals);
  // A mod with no record would look like a mistake, so one that changes nothing states the numbers.
  const stated = settings.length > 0 ? settings : space.axes.map((axis) => settingOf(axis, axis.present));
  return {
    formatVersion: 1,
    engineVersion: ENGINE_VERSION,
    rulesHash: rulesHash(tuned),
    player: measuringPlayer(game, plan),
    playerOptions: sortedOptions(plan.playerOptions),
    outcome,
    numbers: variables.map((variable, at) => ({
      ...variable,
      before: space.axes[at]!.present,
      after: point[at]!,
    })),
    settings,
    goals,
    ...findBlindSpots(
      ends.map(([least, most]) => [
        { data: least!, coverage },
        { data: most!, coverage },
      ]),
    ),
    budget,
    runs: search.runs + ledger.played,
    search: { runs: search.runs, seeds: search.seeds, pointsTried: search.pointsTried },
    confirmation: { runs: ledger.played, seeds },
    mod: outcome === "found" ? modOf(source, stated) : undefined,
  };
}

/**
 * Whatever needed mending must be shown to be met. A goal that was in range all along may stay unclear, as one
 * such as "stuck in under 0.1%" takes more runs than a whole search.
 */
function outcomeOf(goals: readonly TunedGoal[]): Tuning["outcome"] {
  if (goals.some(({ status }) => status === "missed")) return "missed";
  const unclear = goals.filter(({ status }) => status === "unclear");
  const wereFine = unclear.every(
    ({ estimate: { value }, before = value, range }) => isWithin(before, range) && isWithin(value, range),
  );
  return wereFine && unclear.length < goals.length ? "found" : "unproven";
}
