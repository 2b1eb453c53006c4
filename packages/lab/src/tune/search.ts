import type { ContentSource, GameData } from "@amulets/content";
import type { Runner, Seeds } from "../batch/batch.js";
import type { GoalChoice, Target } from "../measures/goals.js";
import { Ledger, lanesOf } from "../measures/lanes.js";
import type { Watch } from "../measures/watch.js";
import { sum } from "../stats/estimate.js";
import { failWith, tryVariant } from "../sweep/variable.js";
import type { Coverage } from "../usage/coverage.js";
import { type Forecast, forecastOf, type Trial } from "./forecast.js";
import type { Point, Space } from "./space.js";

export interface SearchPlan {
  readonly source: ContentSource;
  readonly choice: GoalChoice;
  readonly space: Space;
  /** The goals that the varied numbers could move. */
  readonly targets: readonly Target[];
  readonly budget: number;
  readonly firstSeed: number;
  /** How many seeds will confirm the answer, which decides how far inside a range it must aim. */
  readonly finalSeeds: number;
  /** Is told of every run. */
  readonly coverage: Coverage;
}

/** The share of the search's runs that goes to a first look around. */
const SURVEY_SHARE: number = 0.3;
/** With fewer, a round says too little to be worth a turn. */
const LEAST_SEEDS_PER_TRIAL: number = 20;
/** Moving a number across its whole range is worth it only for more than this share of a goal's width. */
const COST_OF_CHANGE: number = 0.15;
const MOST_PASSES: number = 12;

/**
 * Looks for the smallest change that puts every goal well inside its range. After a survey, each round fits a
 * surface to all the runs so far, then plays its best point and a neighbour, ever closer, to correct it there.
 * Every trial has new seeds, so that no luck is common to all.
 */
export class Search {
  readonly #runner: Runner;
  readonly #plan: SearchPlan;
  readonly #watch: Watch;
  readonly #games: Map<string, GameData | undefined> = new Map();
  readonly #trials: { readonly point: Point; readonly seeds: number; readonly ledger: Ledger }[] = [];
  #forecasts: ReadonlyMap<Target, Forecast> = new Map();
  #nextSeed: number;
  runs: number = 0;

  constructor(runner: Runner, plan: SearchPlan, watch: Watch) {
    this.#runner = runner;
    this.#plan = plan;
    this.#watch = watch;
    this.#nextSeed = plan.firstSeed;
  }

  /** All the seeds that it has played lie here. */
  get seeds(): Seeds {
    return { first: this.#plan.firstSeed, count: this.#nextSeed - this.#plan.firstSeed };
  }

  get pointsTried(): number {
    return new Set(this.#trials.map(({ point }) => point.join())).size;
  }

  /** What the search expects of a goal at a point. It knows nothing of a goal that no number could move. */
  expected(target: Target, point: Point): number | undefined {
    return this.#forecasts.get(target)?.valueAt(point);
  }

  async run(): Promise<Point> {
    const { space, targets, budget } = this.#plan;
    const lanes = lanesOf(targets).length;
    // Goals that take no runs cost nothing, and get every round.
    const seedsLeft = (): number => (lanes === 0 ? budget : Math.floor((budget - this.runs) / lanes));

    const survey = space.survey();
    await this.#try(survey, Math.max(1, Math.floor((SURVEY_SHARE * seedsLeft()) / survey.length)));
    const rounds = Math.min(
      10 + 2 * space.axes.length,
      Math.floor(seedsLeft() / (2 * LEAST_SEEDS_PER_TRIAL)),
    );
    for (let round = 0; round < rounds && !this.#watch.signal?.aborted; round++) {
      const best = this.#descend(this.#bestTried());
      const radius = 0.2 * (1 - round / rounds) ** 2;
      await this.#try(
        [best, space.near(best, radius, round)],
        Math.floor(seedsLeft() / (2 * (rounds - round))),
      );
    }
    // A point between those played may hide a step that the surface smoothed over.
    return this.#bestTried();
  }

  async #try(points: readonly Point[], count: number): Promise<void> {
    const { targets, choice, space, finalSeeds, coverage } = this.#plan;
    const trials = points.flatMap((point) => {
      const game = this.#gameAt(point);
      return game === undefined ? [] : [{ point, seeds: count, ledger: new Ledger(game, choice, coverage) }];
    });
    await Promise.all(
      trials.map(({ point, ledger }) => {
        const seeds = { first: this.#nextSeed, count };
        this.#nextSeed += count;
        return ledger
          .play(this.#runner, lanesOf(targets), () => seeds, this.#watch)
          .catch((error) => failWith(space.settingsAt(point), error));
      }),
    );
    this.runs += sum(trials, ({ ledger }) => ledger.played);
    if (this.#watch.signal?.aborted) return;
    this.#trials.push(...trials);
    const trialsOf = (target: Target): Trial[] =>
      this.#trials.map(({ point, seeds, ledger }) => ({ point, seeds, sample: ledger.sampleFor(target) }));
    this.#forecasts = new Map(
      targets.map((target) => [target, forecastOf(target, trialsOf(target), space, finalSeeds)]),
    );
  }

  /** Numbers that are each allowed may be refused together, such as a least above a most. */
  #gameAt(point: Point): GameData | undefined {
    const { source, space } = this.#plan;
    const key = point.join();
    if (!this.#games.has(key)) this.#games.set(key, tryVariant(source, space.settingsAt(point)).data);
    return this.#games.get(key);
  }

  #costAt(point: Point): number {
    const shortfall = sum([...this.#forecasts.values()], (forecast) => forecast.shortfallAt(point));
    return shortfall + COST_OF_CHANGE * this.#plan.space.changeAt(point);
  }

  #cheapestFirst(points: readonly Point[]): Point[] {
    return points
      .map((point) => ({ point, cost: this.#costAt(point) }))
      .sort((a, b) => a.cost - b.cost)
      .map(({ point }) => point);
  }

  #bestTried(): Point {
    return this.#cheapestFirst(this.#trials.map(({ point }) => point))[0] ?? this.#plan.space.start;
  }

  /** Moves to the best neighbour on the surface, again and again, until none is better. */
  #descend(from: Point): Point {
    let best = from;
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const next = this.#cheapestFirst([best, ...this.#neighbours(best)]).find(
        (point) => this.#gameAt(point) !== undefined,
      );
      if (next === undefined || next === best) break;
      best = next;
    }
    return best;
  }

  /** One number moved; or one put back as it was, while another moves to make up for it. */
  #neighbours(point: Point): Point[] {
    const { space } = this.#plan;
    const undone = space.start.flatMap((value, at) => (value === point[at] ? [] : [point.with(at, value)]));
    const bases = space.axes.length === 1 ? [point] : [point, ...undone];
    return bases.flatMap((base) => space.axes.flatMap((_, at) => space.along(base, at)));
  }
}
