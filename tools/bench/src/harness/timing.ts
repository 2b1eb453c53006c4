import type { Figure } from "./figure.js";

/** Does a piece of work, the same each time. It should return something made from its results, so that none is optimised away. */
export type Work = () => unknown;

export interface Race {
  /** How many times as fast as the peer's work ours is: the median of the rounds. */
  readonly speedup: number;
  /** Milliseconds for each work to run once. */
  readonly ours: number;
  readonly peer: number;
}

const SLICE_MILLISECONDS: number = 40;
const WARM_UP_ROUNDS: number = 3;

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** Milliseconds that a work takes, repeated for long enough to be timed well. */
export function time(work: Work): number {
  const start = performance.now();
  let repeats = 0;
  do {
    work();
    repeats++;
  } while (performance.now() - start < SLICE_MILLISECONDS);
  return (performance.now() - start) / repeats;
}

/** Times two works in turn, so that a busy machine slows both alike. */
export function race(ours: Work, peer: Work, rounds: number = 11): Race {
  const times = Array.from({ length: WARM_UP_ROUNDS + rounds }, () => ({
    ours: time(ours),
    peer: time(peer),
  })).slice(WARM_UP_ROUNDS);
  return {
    speedup: median(times.map((round) => round.peer / round.ours)),
    ours: median(times.map((round) => round.ours)),
    peer: median(times.map((round) => round.peer)),
  };
}

export function showTime(milliseconds: number): string {
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(2)} s`;
  const [amount, unit] = milliseconds >= 1 ? [milliseconds, "ms"] : [milliseconds * 1000, "µs"];
  return `${Number(amount.toPrecision(3))} ${unit}`;
}

/** A race as part of a figure. `calls` is how many calls each work makes, to show the time of one. */
export function raceResult(
  { speedup, ours, peer }: Race,
  calls: number = 1,
): Pick<Figure, "value" | "detail"> {
  return { value: speedup, detail: `${showTime(ours / calls)} against ${showTime(peer / calls)}` };
}
