import { studentInterval } from "./by-seed.js";
import { sum } from "./estimate.js";
import type { Estimator } from "./several.js";

/** An interval for any smooth figure, from how far it moves as each of some equal blocks of the sample is left out. */
export function jackknife(value: number, withoutEach: readonly number[]): Estimator {
  const blocks = withoutEach.length;
  const mean = sum(withoutEach, (each) => each) / blocks;
  // Student's interval itself makes up for the last of these factors.
  const variance = sum(withoutEach, (each) => (each - mean) ** 2) * ((blocks - 1) / blocks) ** 2;
  return (confidence) => studentInterval(value, variance, blocks, confidence);
}
