import { type GameData, rulesHash } from "@amulets/content";
import {
  type Batch,
  compare,
  type Estimate,
  type Measure,
  playAll,
  type Runner,
  type RunRecord,
  type Seeds,
} from "@amulets/lab";
import { type Change, type GameName, loadGame } from "./change.js";

/** Hardly anyone wins Rogue, so there the depth tells more. */
const MEASURES: Readonly<Record<GameName, Measure>> = {
  amulets: { name: "win_rate" },
  "amulets-1": { name: "win_rate" },
  rogue: { name: "mean_floor" },
};

const FIRST_LOOK: number = 25;

export interface Judgement {
  readonly change: Change;
  readonly outcome: "found" | "unclear" | "wrong";
  readonly measure: Measure;
  readonly before: number;
  readonly after: number;
  readonly seeds: number;
  readonly stuckRuns: number;
}

export interface Marks {
  readonly wrong: number;
  readonly large: number;
  readonly largeFound: number;
  /** No firm verdict was wrong, and nine in ten of the large changes were found. */
  readonly passes: boolean;
}

/**
 * Puts changes to `compare`. A version that several of them share is played once. If `isQuick`, a change gets no
 * more seeds once its difference is twice its margin of error, which more seeds would hardly ever undo.
 */
export function createJudge(
  plainRunner: Runner,
  player: string,
  { first, count: most }: Seeds,
  isQuick: boolean = false,
): (change: Change) => Promise<Judgement> {
  const runner = remembering(plainRunner);
  return async (change: Change): Promise<Judgement> => {
    const { game, base = {}, classId, makesIt } = change;
    const measure = MEASURES[game];
    const versions = { base: loadGame(game, base), candidate: loadGame(game, base, change) };
    const plan = { ...versions, player, measure, classes: [classId] };
    for (let planned = isQuick ? FIRST_LOOK : most; ; planned *= 2) {
      const count = Math.min(planned, most);
      const { all } = await compare(runner, { ...plan, seeds: { first, count } });
      if (count < most && !isBeyondDoubt(all.difference)) continue;
      return {
        change,
        outcome: all.verdict === "unclear" ? "unclear" : all.verdict === makesIt ? "found" : "wrong",
        measure,
        before: all.measured.base.value,
        after: all.measured.candidate.value,
        seeds: count,
        stuckRuns: all.base.stuck + all.candidate.stuck,
      };
    }
  };
}

function isBeyondDoubt({ value, low, high }: Estimate): boolean {
  return value > 0 ? low > value / 2 : high < value / 2;
}

export function marksOf(judgements: readonly Judgement[]): Marks {
  const wrong = judgements.filter(({ outcome }) => outcome === "wrong").length;
  const large = judgements.filter(({ change }) => change.isLarge);
  const largeFound = large.filter(({ outcome }) => outcome === "found").length;
  return {
    wrong,
    large: large.length,
    largeFound,
    passes: wrong === 0 && largeFound * 10 >= large.length * 9,
  };
}

/** Only for one player, one class at a time and one first seed. The first copy of a version keeps its appraisal. */
function remembering(runner: Runner): Runner {
  const played = new Map<string, { readonly data: GameData; readonly runs: RunRecord[] }>();
  return {
    async *play(batch: Batch): AsyncGenerator<RunRecord> {
      const key = `${rulesHash(batch.data)} ${batch.classes}`;
      if (!played.has(key)) played.set(key, { data: batch.data, runs: [] });
      const { data, runs } = played.get(key)!;
      const { first, count } = batch.seeds;
      const seeds = { first: first + runs.length, count: count - runs.length };
      if (seeds.count > 0) runs.push(...(await playAll(runner, { ...batch, data, seeds })));
      yield* runs.slice(0, count);
    },
    close: (): Promise<void> => runner.close(),
  };
}
