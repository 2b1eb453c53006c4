import { type GameData, rulesHash } from "@amulets/content";
import type { Runner, RunRecord, Seeds } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { checkSeeds, type Watch } from "../measures/lanes.js";
import { checkMeasure, type MeasureChoice, needsRuns, WIN_RATE } from "../measures/measure.js";
import { type GivenOptions, isSamePlayer, measuringPlayer } from "../players/choice.js";
import { Coverage } from "../usage/coverage.js";
import type { Comparison } from "./comparison.js";
import { type Side, summarize } from "./summarize.js";

export interface ComparePlan extends MeasureChoice {
  readonly base: GameData;
  readonly candidate: GameData;
  readonly seeds: Seeds;
  /** The default is every class that both versions have. */
  readonly classes?: readonly string[];
  /** Plays the base, in place of `player`. It takes none of `playerOptions`. */
  readonly basePlayer?: string;
  /** With no `basePlayer`, these are laid over `playerOptions`. */
  readonly basePlayerOptions?: GivenOptions;
  /** Plays nothing if the two sides have the same rules and player. The comparison then has no runs. */
  readonly skipIfSame?: boolean;
}

export interface CompareWatch extends Watch {
  /**
   * Called as each seed is finished. `soFar` works out the estimates at that point, at a cost that grows with
   * the runs, so call it only when there is a screen to redraw. It gives no verdict before the last seed:
   * stopping at the first moment that looks clear would be wrong far more often than one time in twenty.
   */
  readonly onSeed?: (seedsPlayed: number, soFar: () => Comparison) => void;
}

/** Plays two versions of a game on the same seeds, and says what the change did. */
export async function compare(
  runner: Runner,
  plan: ComparePlan,
  watch: CompareWatch = {},
): Promise<Comparison> {
  const { base, candidate, seeds, measure = WIN_RATE } = plan;
  const [before, after] = sidesOf(plan);
  const classes = comparedClasses(plan);
  checkSeeds(seeds);
  for (const data of [base, candidate]) checkMeasure(measure, data, classes);

  const isSame = isSamePlayer(before, after) && rulesHash(base) === rulesHash(candidate);
  const isPlayed = needsRuns(measure) && !(plan.skipIfSame && isSame);
  if (!needsRuns(measure) && !isSamePlayer(before, after))
    throw new CallError(`${measure.name} plays no runs, so it can't compare players`);
  const pairs: (readonly [RunRecord, RunRecord])[] = [];
  function afterSeeds(count: number): Comparison {
    const whole = pairs.slice(0, count * classes.length);
    return summarize({
      before: { ...before, classes, runs: whole.map(([run]) => run) },
      after: { ...after, classes, runs: whole.map(([, run]) => run) },
      measure,
      isGamesPlayer: plan.player === undefined && plan.basePlayer === undefined,
      seeds: { first: seeds.first, count },
      plannedSeeds: isPlayed ? seeds.count : 0,
    });
  }
  if (!isPlayed) return afterSeeds(0);

  const play = ({ data, player, playerOptions }: Side): AsyncIterable<RunRecord> =>
    runner.play({ data, player, playerOptions, seeds, classes, usage: "all" }, { signal: watch.signal });
  for await (const pair of inStep(play(before), play(after))) {
    pairs.push([before.coverage.add(pair[0]), after.coverage.add(pair[1])]);
    for (const _run of pair) watch.onRun?.();
    const seedsPlayed = pairs.length / classes.length;
    if (Number.isInteger(seedsPlayed)) watch.onSeed?.(seedsPlayed, () => afterSeeds(seedsPlayed));
  }
  return afterSeeds(Math.floor(pairs.length / classes.length));
}

/** One player measures both versions, whichever the base names, unless the plan gives the base its own. */
function sidesOf(plan: ComparePlan): [Side, Side] {
  const { base, candidate, playerOptions, basePlayer, basePlayerOptions } = plan;
  const shared = basePlayer === undefined ? { ...playerOptions, ...basePlayerOptions } : undefined;
  const player = measuringPlayer(candidate, { player: plan.player, playerOptions: shared ?? playerOptions });
  return [
    {
      data: base,
      player: basePlayer ?? player,
      playerOptions: shared ?? basePlayerOptions,
      coverage: new Coverage(),
    },
    { data: candidate, player, playerOptions, coverage: new Coverage() },
  ];
}

/** The classes that a plan plays. */
export function comparedClasses({ base, candidate, classes }: Omit<ComparePlan, "seeds">): readonly string[] {
  const shared = candidate.classes
    .map(({ id }) => id)
    .filter((id) => base.classes.some((kind) => kind.id === id));
  if (shared.length === 0) throw new CallError("the two versions have no class in common");
  const lone = classes?.find((id) => !shared.includes(id));
  if (lone !== undefined)
    throw new CallError(`"${lone}" is not a class of both versions; those are ${shared.join(", ")}`);
  return classes?.length ? classes : shared;
}

async function* inStep<Item>(
  first: AsyncIterable<Item>,
  second: AsyncIterable<Item>,
): AsyncGenerator<[Item, Item]> {
  const [left, right] = [first[Symbol.asyncIterator](), second[Symbol.asyncIterator]()];
  try {
    for (;;) {
      const [one, other] = await Promise.all([left.next(), right.next()]);
      if (one.done || other.done) return;
      yield [one.value, other.value];
    }
  } finally {
    await Promise.allSettled([left.return?.(), right.return?.()]);
  }
}
