import { rulesHash } from "@amulets/content";
import {
  type Batch,
  compare,
  createLocalRunner,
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
  rogue: { name: "mean_floor" },
};

export interface Judgement {
  readonly change: Change;
  readonly outcome: "found" | "unclear" | "wrong";
  readonly measure: Measure;
  readonly before: number;
  readonly after: number;
  readonly stuckRuns: number;
}

export interface Marks {
  readonly wrong: number;
  readonly large: number;
  readonly largeFound: number;
  /** No firm verdict was wrong, and nine in ten of the large changes were found. */
  readonly passes: boolean;
}

/** Puts changes to `compare`. A version that several of them share is played once. */
export function createJudge(player: string, seeds: Seeds): (change: Change) => Promise<Judgement> {
  const runner = remembering(createLocalRunner());
  return async (change: Change): Promise<Judgement> => {
    const { game, base = {}, classId, makesIt } = change;
    const measure = MEASURES[game];
    const versions = { base: loadGame(game, base), candidate: loadGame(game, base, change) };
    const { all } = await compare(runner, { ...versions, player, measure, seeds, classes: [classId] });
    return {
      change,
      outcome: all.verdict === "unclear" ? "unclear" : all.verdict === makesIt ? "found" : "wrong",
      measure,
      before: all.measured.base.value,
      after: all.measured.candidate.value,
      stuckRuns: all.base.stuck + all.candidate.stuck,
    };
  };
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

/** Only for one player and one range of seeds. */
function remembering(runner: Runner): Runner {
  const played = new Map<string, Promise<RunRecord[]>>();
  return {
    async *play(batch: Batch): AsyncGenerator<RunRecord> {
      const key = `${rulesHash(batch.data)} ${batch.classes}`;
      if (!played.has(key)) played.set(key, playAll(runner, batch));
      yield* await played.get(key)!;
    },
    close: (): Promise<void> => runner.close(),
  };
}
