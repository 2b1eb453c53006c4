import { type Field, list, type Range, range, wholeNumber } from "@amulets/records";
import { MOST_POINTS, MOST_STEPS, MOST_TURNS } from "../kinds/common.js";

export type Bounds = readonly [min: number, max: number];

export const PERCENT: Bounds = [0, 100];
export const POINTS: Bounds = [0, MOST_POINTS];
export const TURNS: Bounds = [0, MOST_TURNS];
/** For a number that something is divided by, or rolled against. */
export const PERIOD: Bounds = [1, MOST_TURNS];
export const STEPS: Bounds = [0, MOST_STEPS];
export const REACH: Bounds = [1, MOST_STEPS];
export const FLOORS: Bounds = [1, 100];

export function numberRule(value: number, [min, max]: Bounds, help: string): Field<number> {
  return wholeNumber({ default: value, min, max, help });
}

export function rangeRule([low, high]: Bounds, [min, max]: Bounds, help: string): Field<Range> {
  return range({ default: { low, high }, min, max, help });
}

/** A set of floors, read into rising order. It may be `none`. */
export function floorsRule(
  floors: readonly number[],
  isBlankRefused: boolean,
  help: string,
): Field<readonly number[]> {
  const numbers = list(wholeNumber({ min: FLOORS[0], max: FLOORS[1] }), {
    default: floors,
    allowEmpty: true,
    help,
  });
  return {
    ...numbers,
    read(value): readonly number[] | undefined {
      if (isBlankRefused && value.reportIfEmpty()) return undefined;
      const sorted = numbers.read(value)?.toSorted((a, b) => a - b);
      const repeated = sorted?.find((floor, index) => floor === sorted[index - 1]);
      if (repeated === undefined) return sorted;
      return value.error("repeated-floor", `'${value.key}' has floor ${repeated} twice`);
    },
  };
}
