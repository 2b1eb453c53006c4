import { asNumber, asPercent, asPoints, type Format } from "../charts/frame.js";
import type { Estimate } from "../stats/estimate.js";
import type { Unit } from "./measure.js";

const DECIMALS: Readonly<Record<Exclude<Unit, "rate">, number>> = {
  floors: 2,
  hits: 1,
  health: 1,
  times: 2,
  points: 1,
  things: 0,
};

/** `15.5%`, `5.92` floors or `3.6` hits. A rate under 1% gets a second decimal. */
export function valueText(value: number, unit: Unit): string {
  if (!Number.isFinite(value)) return unit === "hits" ? "never" : asNumber(value);
  return unit === "rate" ? `${digits(value, unit, 0.01)}%` : digits(value, unit);
}

/** `+4.0`, in points of percent if it is a difference of rates. */
export function changeText(change: number, unit: Unit): string {
  if (change === 0) return "0";
  return `${change > 0 ? "+" : "-"}${Number.isFinite(change) ? digits(Math.abs(change), unit) : "∞"}`;
}

export function intervalText(
  { low, high }: Estimate,
  unit: Unit,
  text: typeof valueText = valueText,
): string {
  return low === high ? "exact" : `${text(low, unit)} to ${text(high, unit)}`;
}

/** `15.5% (11.1% to 21.2%)`. */
export function estimateText(estimate: Estimate, unit: Unit, text: typeof valueText = valueText): string {
  const value = text(estimate.value, unit);
  return estimate.low === estimate.high ? value : `${value} (${intervalText(estimate, unit, text)})`;
}

/** What a difference is counted in. */
export function changeUnit(unit: Unit): string {
  return unit === "rate" ? "points" : unit;
}

export function valueAxis(unit: Unit): Format {
  return unit === "rate" ? asPercent : asNumber;
}

export function changeAxis(unit: Unit): Format {
  return unit === "rate" ? asPoints : asNumber;
}

/** `1 run`, `1,200 runs`. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

function digits(value: number, unit: Unit, finerBelow: number = 0.001): string {
  if (unit !== "rate") return value.toFixed(DECIMALS[unit]);
  return (100 * value).toFixed(value > 0 && value < finerBelow ? 2 : 1);
}
