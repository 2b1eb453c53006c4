import type { RunRecord } from "../batch/batch.js";
import { changeIn } from "../measures/change.js";
import { estimatorOf, sampleOf } from "../measures/estimate.js";
import type { Measure } from "../measures/measure.js";
import { rateChange } from "../measures/rate-change.js";
import { deathsByCause, diedOn, killedBy, type Sample } from "../measures/sample.js";
import { CONFIDENCE, type Estimate, sum } from "../stats/estimate.js";
import type { CauseShift, DeathCounts, FloorShift, Outcome, Shift, TurnedRun } from "./comparison.js";

const MOST_MOVERS: number = 5;
const MOST_TURNED_RUNS: number = 3;

export function shiftIn(
  measure: Measure,
  before: Sample,
  after: Sample,
  difference: Estimate = changeIn(measure, before, after)(CONFIDENCE),
): Shift {
  return {
    measured: {
      base: estimatorOf(measure, before)(CONFIDENCE),
      candidate: estimatorOf(measure, after)(CONFIDENCE),
    },
    difference,
  };
}

export function floorsThatMoved(before: Sample, after: Sample): FloorShift[] {
  const floors = [...new Set([...before.runs, ...after.runs].map((run) => run.floor))].sort((a, b) => a - b);
  const counts = floors.map((floor) => ({
    floor,
    deaths: {
      base: sampleOf(before.runs, diedOn(floor)).total,
      candidate: sampleOf(after.runs, diedOn(floor)).total,
    },
  }));
  return movedMost(counts).map((count) => ({
    ...count,
    ...shiftIn({ name: "death_rate", floor: count.floor }, before, after),
  }));
}

export function causesThatMoved(before: Sample, after: Sample): CauseShift[] {
  const [from, to] = [deathsByCause(before.runs), deathsByCause(after.runs)];
  const counts = [...new Set([...from.keys(), ...to.keys()])].map((cause) => ({
    cause,
    deaths: { base: from.get(cause) ?? 0, candidate: to.get(cause) ?? 0 },
  }));
  return movedMost(counts).map((count) => {
    const killed = killedBy(count.cause);
    return {
      ...count,
      difference: rateChange(before.runs, after.runs, (run) => killed(run) ?? false)(CONFIDENCE),
    };
  });
}

/** The runs that moved furthest the way that runs moved on the whole: the ones worth watching. */
export function turnedRuns(before: readonly RunRecord[], after: readonly RunRecord[]): TurnedRun[] {
  const moves = before.map((run, at) => ({ run, other: after[at]!, by: depthOf(after[at]!) - depthOf(run) }));
  const direction = Math.sign(sum(moves, ({ by }) => by)) || 1;
  return moves
    .filter(({ by }) => by * direction > 0)
    .sort((a, b) => Math.abs(b.by) - Math.abs(a.by))
    .slice(0, MOST_TURNED_RUNS)
    .map(({ run, other }) => ({
      class: run.class,
      seed: run.seed,
      base: outcomeOf(run),
      candidate: outcomeOf(other),
    }));
}

/** How far a run got, down and back. */
function depthOf({ floor, climbedTo = floor, ending }: RunRecord): number {
  return 2 * floor - climbedTo + Number(ending === "won");
}

function outcomeOf({ ending, floor, climbedTo, cause }: RunRecord): Outcome {
  return { ending, floor, ...(climbedTo !== undefined && { climbedTo }), cause };
}

function movedMost<Item extends { readonly deaths: DeathCounts }>(items: readonly Item[]): Item[] {
  const moved = ({ deaths }: Item): number => Math.abs(deaths.candidate - deaths.base);
  return items
    .filter((item) => moved(item) > 0)
    .sort((a, b) => moved(b) - moved(a))
    .slice(0, MOST_MOVERS);
}
