import { changesBetween, type GameData, rulesHash } from "@amulets/content";
import type { Runner, Seeds } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { checkSeeds } from "../measures/lanes.js";
import { checkMeasure, type MeasureChoice, needsOf, needsRuns, WIN_RATE } from "../measures/measure.js";
import type { Watch } from "../measures/watch.js";
import { type GivenOptions, isSamePlayer, measuringPlayer } from "../players/choice.js";
import { Coverage } from "../usage/coverage.js";
import type { Comparison } from "./comparison.js";
import type { Inquiry } from "./inquiry.js";
import { isLook, isSettled, marginOf } from "./judge.js";
import { Lineup } from "./lineup.js";
import { partsOf } from "./parts.js";
import { type Side, summarize } from "./summarize.js";

/** The two versions that `compare` plays, and how. */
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
  /**
   * Stops at the first seed that gives a verdict, or shows that any difference is `within` this much; `seeds` is then
   * the limit. It is in the unit of balance.txt, so points for a rate. The default is 5 points, or for what is
   * no rate about a twentieth of the base's figure.
   */
  readonly untilClear?: { readonly within?: number };
  /** Also measures each of the changes by itself, on the same seeds. */
  readonly each?: boolean;
}

/** How `compare` is stopped and followed. */
export interface CompareWatch extends Watch {
  /** Called before the first run, with the most that will be played. */
  readonly onStart?: (runs: number) => void;
  /**
   * Called as each seed is finished. `soFar` works out the estimates at that point, at a cost that grows with
   * the runs, so call it only when there is a screen to redraw. It gives no verdict before the last seed: to stop
   * as soon as it looks clear takes the wider intervals of `untilClear`.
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
  checkPlan(plan, classes, isSamePlayer(before, after));

  const isSame = isSamePlayer(before, after) && rulesHash(base) === rulesHash(candidate);
  const isPlayed = needsRuns(measure) && !(plan.skipIfSame && isSame);
  const untilClear = isPlayed ? plan.untilClear : undefined;
  const plannedSeeds = isPlayed ? seeds.count : 0;
  const changes = changesBetween(base, candidate);
  const parts = plan.each ? partsOf(base, candidate, changes) : [];
  const lineup = new Lineup([before, after], parts, classes);

  function inquiryAfter(count: number): Inquiry {
    const samples = lineup.samplesAfter(count);
    const within = untilClear && marginOf(measure, untilClear.within, samples.before);
    return { ...samples, measure, seeds: { first: seeds.first, count }, within };
  }
  function comparisonAfter(count: number, complete: boolean): Comparison {
    const inquiry = inquiryAfter(count);
    return summarize({
      ...inquiry,
      before: { ...before, ...inquiry.before },
      after: { ...after, ...inquiry.after },
      isGamesPlayer: plan.player === undefined && plan.basePlayer === undefined,
      changes,
      plannedSeeds,
      complete,
    });
  }
  if (!isPlayed) return comparisonAfter(0, true);

  watch.onStart?.(lineup.versions * classes.length * plannedSeeds);
  let played = 0;
  for await (const count of lineup.play(runner, seeds, needsOf(measure), watch)) {
    const isOver =
      count === plannedSeeds || (!!untilClear && isLook(count) && isSettled(inquiryAfter(count)));
    watch.onSeed?.(count, () => comparisonAfter(count, isOver));
    if (isOver) return comparisonAfter(count, true);
    played = count;
  }
  return comparisonAfter(played, false);
}

function checkPlan(plan: ComparePlan, classes: readonly string[], isOnePlayer: boolean): void {
  const { base, candidate, seeds, measure = WIN_RATE, untilClear: { within } = {} } = plan;
  checkSeeds(seeds);
  for (const data of [base, candidate]) checkMeasure(measure, data, classes);
  if (!isOnePlayer && !needsRuns(measure))
    throw new CallError(`${measure.name} plays no runs, so it can't compare players`);
  if (!isOnePlayer && plan.each)
    throw new CallError("--each measures changes to the game, so both sides need the same player");
  if (within !== undefined && !(within > 0 && Number.isFinite(within)))
    throw new CallError(`the largest difference that counts as none must be above 0, not ${within}`);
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

/** @internal The classes that a plan plays. */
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
