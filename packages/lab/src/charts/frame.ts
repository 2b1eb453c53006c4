import type { Estimate } from "../stats/estimate.js";
import { type Content, html, type Markup } from "./markup.js";

export const WIDTH: number = 720;
const SERIES_COLORS: number = 6;

/** @internal Writes a value for an axis or a label. */
export type Format = (value: number) => string;

/** @internal 0.155 as `15.5%`, with no needless decimals. */
export function asPercent(value: number): string {
  return `${asNumber(100 * value)}%`;
}

/** @internal A difference of rates: 0.04 as `+4`. */
export function asPoints(value: number): string {
  return `${value > 0 ? "+" : ""}${asNumber(100 * value)}`;
}

/** @internal */
export function asNumber(value: number): string {
  if (!Number.isFinite(value)) return value < 0 ? "-∞" : "∞";
  return String(Number(value.toFixed(Math.abs(value) < 1 ? 2 : 1)));
}

export function describe({ value, low, high }: Estimate, format: Format): string {
  return low === high ? format(value) : `${format(value)} (${format(low)} to ${format(high)})`;
}

export function seriesClass(index: number): string {
  return `series-${index % SERIES_COLORS}`;
}

/** Cuts a label to the room that a chart has for it. */
export function shortened(label: string, most: number): string {
  const characters = [...label];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : label;
}

/** The picture as one image, whose label gives a screen reader the title and every figure. */
export function frame(title: string, figures: readonly string[], height: number, marks: Content): Markup {
  return html`<svg xmlns="http://www.w3.org/2000/svg" class="chart" viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${title}. ${figures.join("; ")}">${marks}</svg>`;
}
