import type { Estimate } from "../stats/estimate.js";
import { asNumber, asPercent, asPoints, describe, type Format, frame, shortened, WIDTH } from "./frame.js";
import { html, type Markup } from "./markup.js";
import { roundScale, type Scale } from "./scale.js";

/** @internal Colours a result. It is never the only sign: a word goes with it. */
export type Tone = "good" | "bad" | "neutral";

/** @internal */
export interface IntervalRow {
  readonly label: string;
  readonly estimate: Estimate;
  /** A word after the figure, such as a verdict. */
  readonly note?: string;
  readonly tone?: Tone;
  /** A range of values to shade, such as a goal's. */
  readonly target?: { readonly low: number; readonly high: number };
}

/** @internal */
export interface IntervalChart {
  readonly title: string;
  readonly rows: readonly IntervalRow[];
  /** Gives the labels half of the width. */
  readonly hasLongLabels?: boolean;
  readonly format?: Format;
}

/** @internal */
export interface BarChart {
  readonly title: string;
  readonly rows: readonly { readonly label: string; readonly value: number }[];
  readonly format?: Format;
}

const LEFT: number = 190;
const LEFT_OF_LONG_LABELS: number = 340;
const CHARACTER_WIDTH: number = 7.5;
const RIGHT: number = WIDTH - 130;
const ROW_HEIGHT: number = 28;
const AXIS_HEIGHT: number = 26;

/**
 * A dot and its interval for each row, on a scale that includes 0. In percent, unless a format is given.
 * @internal
 */
export function intervalChart({ title, rows, format = asPercent, hasLongLabels }: IntervalChart): Markup {
  const left = hasLongLabels ? LEFT_OF_LONG_LABELS : LEFT;
  const values = rows.flatMap(({ estimate, target }) => [
    ...Object.values(estimate),
    ...(target ? [target.low, target.high] : []),
  ]);
  const x = roundScale([0, ...values], left, RIGHT);
  const marks = rows.map(({ label, estimate, note, tone, target }, index) => {
    const shade =
      target &&
      html`<rect class="target" x="${x.place(target.low)}" width="${x.place(target.high) - x.place(target.low)}" y="-11" height="22"/>`;
    const interval = html`<path class="interval" d="M${x.place(estimate.low)} 0H${x.place(estimate.high)}"/><circle class="dot" cx="${x.place(estimate.value)}" r="5"/>`;
    return html`<g class="${tone ?? "series-0"}" transform="translate(0 ${middleOf(index)})"><title>${label}: ${describe(estimate, format)}</title>${shade}${interval}${labels(label, `${format(estimate.value)} ${note ?? ""}`, left)}</g>`;
  });
  const figures = rows.map((row) =>
    `${row.label}: ${describe(row.estimate, format)} ${row.note ?? ""}`.trim(),
  );
  return frame(title, figures, rows.length * ROW_HEIGHT + AXIS_HEIGHT, [axis(x, rows.length, format), marks]);
}

/**
 * Paired differences against the line of no change. In points of percent, unless a format is given.
 * @internal
 */
export function differenceChart({ title, rows, format = asPoints }: IntervalChart): Markup {
  return intervalChart({ title, rows, format });
}

/** @internal A bar for each row: counts, or amounts that have no interval. */
export function barChart({ title, rows, format = asNumber }: BarChart): Markup {
  const x = roundScale([0, ...rows.map((row) => row.value)], LEFT, RIGHT);
  const marks = rows.map(({ label, value }, index) => {
    const [from, to] = [x.place(Math.min(0, value)), x.place(Math.max(0, value))];
    return html`<g class="series-0" transform="translate(0 ${middleOf(index)})"><title>${label}: ${format(value)}</title><rect class="bar" x="${from}" width="${to - from}" y="-8" height="16" rx="2"/>${labels(label, format(value))}</g>`;
  });
  const figures = rows.map((row) => `${row.label}: ${format(row.value)}`);
  return frame(title, figures, rows.length * ROW_HEIGHT + AXIS_HEIGHT, [axis(x, rows.length, format), marks]);
}

function middleOf(row: number): number {
  return (row + 0.5) * ROW_HEIGHT;
}

function labels(name: string, figure: string, left: number = LEFT): Markup {
  return html`<text x="${left - 12}" y="4" text-anchor="end">${shortened(name, Math.floor(left / CHARACTER_WIDTH))}</text><text x="${RIGHT + 16}" y="4">${figure}</text>`;
}

function axis(x: Scale, rows: number, format: Format): Markup[] {
  const bottom = rows * ROW_HEIGHT;
  return x.ticks.map(
    (tick) =>
      html`<path class="${tick === 0 ? "zero" : "grid"}" d="M${x.place(tick)} 0V${bottom}"/><text class="tick" x="${x.place(tick)}" y="${bottom + 18}" text-anchor="middle">${format(tick)}</text>`,
  );
}
