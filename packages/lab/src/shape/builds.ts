import type { RunRecord } from "../batch/batch.js";
import { addTo, mostFirst } from "../batch/counts.js";
import type { Gauges } from "../report/gauges.js";
import type { SeedSample } from "../stats/by-seed.js";
import type { Estimate } from "../stats/estimate.js";
import { buildOn, picksOf } from "./amounts.js";

export interface Build {
  /** Absent for a single item, which is counted over all classes. */
  readonly class?: string;
  readonly items: readonly string[];
  readonly runs: number;
  readonly winRate: Estimate;
}

/** How the heroes who reached a floor went on to do, by what they had there. Each list is from the surest winner. */
export interface Builds {
  readonly floor: number;
  readonly runs: number;
  readonly winRate: Estimate;
  /** A class with any two items. Whole outfits would hardly ever come twice. */
  readonly pairs: readonly Build[];
  readonly items: readonly Build[];
}

/** An item that was one of a choice. */
export interface ItemPick {
  readonly id: string;
  readonly offered: number;
  readonly taken: number;
  readonly pickRate: Estimate;
}

export const LEAST_RUNS_OF_A_BUILD: number = 10;
const GEAR_NAMED: number = 3;

export function watchBuilds(gauges: Gauges, floor: number): () => Builds {
  const itemsOf = (run: RunRecord): string[] => [...(buildOn(run, floor) ?? [])].sort();
  const outcomeFor = (run: RunRecord, keys: readonly string[]): [string, boolean][] =>
    keys.map((key) => [key, run.ending === "won"]);
  const all = gauges.measure((run) => (buildOn(run, floor) ? run.ending === "won" : undefined));
  const items = gauges.measureEach((run) => outcomeFor(run, itemsOf(run)));
  const pairs = gauges.measureEach((run) =>
    outcomeFor(
      run,
      pairsIn(itemsOf(run)).map((pair) => [run.class, ...pair].join(" ")),
    ),
  );
  return () => ({
    floor,
    runs: all.count,
    winRate: all.rate(),
    pairs: ranked(pairs, ([classId, ...ids]) => ({ class: classId, items: ids })),
    items: ranked(items, (ids) => ({ items: ids })),
  });
}

function pairsIn(ids: readonly string[]): (readonly string[])[] {
  return ids.length === 1 ? [ids] : ids.flatMap((one, at) => ids.slice(at + 1).map((other) => [one, other]));
}

function ranked(
  samples: ReadonlyMap<string, SeedSample>,
  named: (words: string[]) => Pick<Build, "class" | "items">,
): Build[] {
  return [...samples]
    .filter(([, { count }]) => count >= LEAST_RUNS_OF_A_BUILD)
    .map(([key, sample]) => ({ ...named(key.split(" ")), runs: sample.count, winRate: sample.rate() }))
    .sort((a, b) => b.winRate.low - a.winRate.low || b.winRate.high - a.winRate.high);
}

/** From the most often taken. */
export function watchPicks(gauges: Gauges): () => ItemPick[] {
  const picks = gauges.measureEach((run) => picksOf(run).map(({ id, isTaken }) => [id, isTaken]));
  return () =>
    [...picks]
      .map(([id, sample]) => ({ id, offered: sample.count, taken: sample.total, pickRate: sample.rate() }))
      .sort((a, b) => b.pickRate.value - a.pickRate.value);
}

export function watchGear(
  gauges: Gauges,
  floor: number,
  counts: (run: RunRecord) => boolean,
): () => { id: string; runs: number }[] {
  const runs = new Map<string, number>();
  gauges.observe((run) => {
    if (counts(run))
      for (const id of new Set(run.details?.floors[floor - 1]?.shape?.hero.gear)) addTo(runs, id);
  });
  return () =>
    mostFirst(runs)
      .slice(0, GEAR_NAMED)
      .map(([id, count]) => ({ id, runs: count }));
}
