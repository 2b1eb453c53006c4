import type { RunRecord } from "../batch/batch.js";
import { type Estimate, limitedTo } from "../stats/estimate.js";
import { Gauges } from "./gauges.js";

/** The counts and rates of some runs. */
export interface Tally {
  readonly runs: number;
  readonly won: number;
  readonly stuck: number;
  readonly winRate: Estimate;
  readonly stuckRate: Estimate;
  /** Of the runs, those that left an Amulet behind. */
  readonly amuletLeftRate: Estimate;
}

/** The runs that reached one floor, and those that died there. */
export interface FloorTally {
  readonly floor: number;
  readonly reached: number;
  readonly died: number;
  readonly reachRate: Estimate;
  /** Of the runs that reached it. */
  readonly deathRate: Estimate;
}

/** A tally with how deep its runs got. */
export interface FullTally extends Tally {
  /** Of the deepest that each run reached. */
  readonly meanFloor: Estimate;
  /** Of the hero's at the end, in a game that has levels. */
  readonly meanLevel?: Estimate;
  readonly floors: readonly FloorTally[];
}

/** Tallies runs that come in order of seed, as a runner gives them. */
export function tallyOf(runs: Iterable<RunRecord>): Tally {
  const gauges = new Gauges();
  const read = watchTally(gauges, () => true);
  for (const run of runs) gauges.add(run);
  gauges.endSeed();
  return read();
}

function watchTally(gauges: Gauges, counts: (run: RunRecord) => boolean): () => Tally {
  const won = gauges.measure((run) => (counts(run) ? run.ending === "won" : undefined));
  const stuck = gauges.measure((run) => (counts(run) ? run.ending === "stuck" : undefined));
  const left = gauges.measure((run) => (counts(run) ? run.amuletsLeft.length > 0 : undefined));
  return () => ({
    runs: won.count,
    won: won.total,
    stuck: stuck.total,
    winRate: won.rate(),
    stuckRate: stuck.rate(),
    amuletLeftRate: left.rate(),
  });
}

export function watchFullTally(
  gauges: Gauges,
  lastFloor: number,
  counts: (run: RunRecord) => boolean,
): () => FullTally {
  const readTally = watchTally(gauges, counts);
  const depth = gauges.measure((run) => (counts(run) ? run.floor : undefined));
  const level = gauges.measure((run) => (counts(run) ? run.level : undefined));
  const floors = Array.from({ length: lastFloor }, (_, index) => watchFloor(gauges, index + 1, counts));
  return () => ({
    ...readTally(),
    meanFloor: limitedTo(depth.mean(), Math.min(1, depth.value), lastFloor),
    ...(level.count > 0 && { meanLevel: limitedTo(level.mean(), Math.min(1, level.value), Infinity) }),
    floors: floors.map((read) => read()),
  });
}

export function watchFloor(
  gauges: Gauges,
  floor: number,
  counts: (run: RunRecord) => boolean,
): () => FloorTally {
  const reached = gauges.measure((run) => (counts(run) ? run.floor >= floor : undefined));
  const died = gauges.measure((run) => (counts(run) && run.floor >= floor ? diedOn(floor, run) : undefined));
  return () => ({
    floor,
    reached: reached.total,
    died: died.total,
    reachRate: reached.rate(),
    deathRate: died.rate(),
  });
}

export function diedOn(floor: number, run: RunRecord): boolean {
  return run.ending === "died" && run.floor === floor;
}
