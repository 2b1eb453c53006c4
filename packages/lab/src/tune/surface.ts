import { sum } from "../stats/estimate.js";

/** A place in the space of the varied numbers, each scaled to run from 0 to 1. */
export type Place = readonly number[];

export interface Observation {
  readonly place: Place;
  readonly value: number;
  readonly variance: number;
}

/** The likeliest true value at any place. */
export type Surface = (place: Place) => number;

/** How much a surface may rise and fall, as multiples of the spread of the values seen. */
const HEIGHTS: readonly number[] = [0.3, 1, 3];
/** Over what distance it may bend. */
const REACHES: readonly number[] = [0.1, 0.4, 1.5];
/** How much better, in log likelihood, a surface must explain the values than a flat one. Less is noise. */
const EVIDENCE_FOR_SHAPE: number = 2;

/**
 * A smooth surface through noisy observations (Gaussian process regression), so that a batch of runs informs
 * the values near it as well as its own. Of several shapes, it takes the one that makes the values likeliest.
 */
export function fitSurface(observations: readonly Observation[]): Surface {
  const mean = sum(observations, ({ value }) => value) / observations.length;
  const spread = sum(observations, ({ value }) => (value - mean) ** 2) / observations.length;
  if (!(spread > 0)) return () => mean;
  const flat = fit(observations, mean, spread, () => spread);
  const shaped = HEIGHTS.flatMap((height) =>
    REACHES.map((reach) =>
      fit(observations, mean, spread, (a, b) => spread * (1 + height ** 2 * likeness(a, b, reach))),
    ),
  ).reduce((best, one) => (one.evidence > best.evidence ? one : best));
  return shaped.evidence > flat.evidence + EVIDENCE_FOR_SHAPE ? shaped.surface : flat.surface;
}

/** A slope across the whole space, plus bends of the given reach (Matérn's 3/2 kernel). */
function likeness(a: Place, b: Place, reach: number): number {
  const slope = sum(a, (along, axis) => (along - 0.5) * (b[axis]! - 0.5));
  const apart = Math.sqrt(3 * sum(a, (along, axis) => (along - b[axis]!) ** 2)) / reach;
  return 4 * slope + (1 + apart) * Math.exp(-apart);
}

function fit(
  observations: readonly Observation[],
  mean: number,
  spread: number,
  covariance: (a: Place, b: Place) => number,
): { surface: Surface; evidence: number } {
  // A trace of noise keeps exact values, seen twice at one place, from making the matrix singular.
  const noise = ({ variance }: Observation): number => variance + 1e-6 * spread;
  const root = cholesky(
    observations.map((a) => observations.map((b) => covariance(a.place, b.place) + (a === b ? noise(a) : 0))),
  );
  const whitened = solveLower(
    root,
    observations.map(({ value }) => value - mean),
  );
  const weights = solveTransposed(root, whitened);
  return {
    evidence: -sum(whitened, (value, at) => value ** 2 / 2 + Math.log(root[at]![at]!)),
    surface: (place) => mean + sum(observations, (seen, at) => weights[at]! * covariance(place, seen.place)),
  };
}

type Matrix = readonly (readonly number[])[];

/** The lower triangle L for which L × Lᵀ is the matrix. */
function cholesky(matrix: Matrix): Matrix {
  const root: number[][] = [];
  for (const [at, row] of matrix.entries()) {
    const left = solveLower(root, row);
    root.push([...left, Math.sqrt(row[at]! - sum(left, (value) => value ** 2))]);
  }
  return root;
}

function solveLower(lower: Matrix, values: readonly number[]): number[] {
  const solution: number[] = [];
  for (const [at, row] of lower.entries()) {
    solution.push((values[at]! - sum(solution, (known, column) => known * row[column]!)) / row[at]!);
  }
  return solution;
}

function solveTransposed(lower: Matrix, values: readonly number[]): number[] {
  const solution = [...values];
  for (let at = lower.length - 1; at >= 0; at--) {
    const row = lower[at]!;
    solution[at]! /= row[at]!;
    for (let column = 0; column < at; column++) solution[column]! -= row[column]! * solution[at]!;
  }
  return solution;
}
