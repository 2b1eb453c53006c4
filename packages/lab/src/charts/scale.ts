import { clamp } from "../stats/estimate.js";

/** Maps values to places along one side of a chart. */
export interface Scale {
  readonly ticks: readonly number[];
  /** Values beyond the scale, infinite ones too, are placed at its end. */
  place(value: number): number;
}

/** A scale from `start` to `end` that takes in every finite value, widened to round ticks. */
export function roundScale(values: readonly number[], start: number, end: number): Scale {
  const [least, most] = extentOf(values);
  const rough = (most - least) / 6;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  // The slack keeps 0.30000000000000004 from earning a tick of its own.
  const first = Math.floor(least / step + 1e-9);
  const count = Math.ceil(most / step - 1e-9) - first + 1;
  const ticks = Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(12)));
  return { ...pointScale(ticks, start, end), ticks };
}

/** A scale from the least value to the most, with ticks at up to a dozen of the values themselves. */
export function pointScale(values: readonly number[], start: number, end: number): Scale {
  const [least, most] = extentOf(values);
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  const every = Math.ceil(distinct.length / 12);
  return {
    ticks: distinct.filter((_, index) => index % every === 0),
    place: (value) =>
      Math.round(10 * (start + clamp((value - least) / (most - least), 0, 1) * (end - start))) / 10,
  };
}

function extentOf(values: readonly number[]): [number, number] {
  const finite = values.filter(Number.isFinite);
  if (finite.length === 0) return [0, 1];
  const least = Math.min(...finite);
  const most = Math.max(...finite);
  return [least, most > least ? most : least + 1];
}
