import type { Estimate } from "../stats/estimate.js";
import { asNumber, asPercent, describe, type Format, frame, seriesClass, shortened, WIDTH } from "./frame.js";
import { html, type Markup } from "./markup.js";
import { pointScale, roundScale, type Scale } from "./scale.js";

/** @internal */
export interface LineSeries {
  readonly label: string;
  readonly points: readonly { readonly x: number; readonly estimate: Estimate }[];
}

/** @internal */
export interface LineChart {
  readonly title: string;
  readonly xLabel: string;
  readonly series: readonly LineSeries[];
  /** Percent, unless given. */
  readonly format?: Format;
  /** A range of values to shade, such as a goal's. */
  readonly target?: { readonly low: number; readonly high: number };
  /** For one of several in a row, which should fit a screen together. */
  readonly isLow?: boolean;
}

const HEIGHT: number = 340;
const LOW_HEIGHT: number = 220;
const LEFT: number = 56;
const RIGHT: number = WIDTH - 130;
const TOP: number = 14;
const AXIS_HEIGHT: number = 48;
const LABEL_HEIGHT: number = 16;

/** @internal Lines with their intervals as bands, each named at its end: a sweep, or survival by floor. */
export function lineChart({ title, xLabel, series, format = asPercent, target, isLow }: LineChart): Markup {
  const height = isLow ? LOW_HEIGHT : HEIGHT;
  const bottom = height - AXIS_HEIGHT;
  const points = series.flatMap((line) => line.points);
  const heights = points.flatMap(({ estimate }) => [estimate.low, estimate.value, estimate.high]);
  const x = pointScale(
    points.map((point) => point.x),
    LEFT,
    RIGHT,
  );
  const y = roundScale([0, ...heights, ...(target ? [target.low, target.high] : [])], bottom, TOP);
  const labelHeights = spreadApart(
    series.map((line) => y.place(line.points.at(-1)?.estimate.value ?? 0)),
    bottom,
  );
  const figures = series.map(
    (line) =>
      `${line.label}: ${line.points.map((at) => `${format(at.estimate.value)} at ${at.x}`).join(", ")}`,
  );
  return frame(title, figures, height, [
    target &&
      html`<rect class="target" x="${LEFT}" width="${RIGHT - LEFT}" y="${y.place(target.high)}" height="${y.place(target.low) - y.place(target.high)}"/>`,
    y.ticks.map(
      (tick) =>
        html`<path class="grid" d="M${LEFT} ${y.place(tick)}H${RIGHT}"/><text class="tick" x="${LEFT - 8}" y="${y.place(tick) + 4}" text-anchor="end">${format(tick)}</text>`,
    ),
    x.ticks.map(
      (tick) =>
        html`<text class="tick" x="${x.place(tick)}" y="${bottom + 20}" text-anchor="middle">${asNumber(tick)}</text>`,
    ),
    html`<text class="tick" x="${(LEFT + RIGHT) / 2}" y="${height - 6}" text-anchor="middle">${xLabel}</text>`,
    series.map(
      (line, index) =>
        html`<g class="${seriesClass(index)}">${lineMarks(line, x, y, format)}<text class="name" x="${RIGHT + 10}" y="${(labelHeights[index] ?? 0) + 4}">${shortened(line.label, 15)}</text></g>`,
    ),
  ]);
}

/** @internal The share of runs that reached each floor. `reached[0]` is floor 1. */
export function survivalChart(
  series: readonly { readonly label: string; readonly reached: readonly Estimate[] }[],
): Markup {
  return lineChart({
    title: "Runs that reached each floor",
    xLabel: "Floor",
    series: series.map(({ label, reached }) => ({
      label,
      points: reached.map((estimate, index) => ({ x: index + 1, estimate })),
    })),
  });
}

function lineMarks({ label, points }: LineSeries, x: Scale, y: Scale, format: Format): Markup {
  const along = (part: keyof Estimate): string[] =>
    points.map((point) => `${x.place(point.x)},${y.place(point.estimate[part])}`);
  const dots = points.map(
    (point) =>
      html`<circle class="dot" cx="${x.place(point.x)}" cy="${y.place(point.estimate.value)}" r="3.5"><title>${label} at ${point.x}: ${describe(point.estimate, format)}</title></circle>`,
  );
  return html`<polygon class="band" points="${[...along("high"), ...along("low").reverse()].join(" ")}"/><polyline class="line" points="${along("value").join(" ")}"/>${dots}`;
}

/** Moves labels up, from the lowest, until none overlaps; then down, if that pushed any off the top. */
function spreadApart(heights: readonly number[], bottom: number): number[] {
  const lowestFirst = heights.map((height, index) => ({ height, index })).sort((a, b) => b.height - a.height);
  const spread: number[] = [];
  let free = bottom;
  for (const [rank, { height, index }] of lowestFirst.entries()) {
    const highest = TOP + LABEL_HEIGHT * (heights.length - 1 - rank);
    const placed = Math.max(highest, Math.min(height, free));
    spread[index] = placed;
    free = placed - LABEL_HEIGHT;
  }
  return spread;
}
