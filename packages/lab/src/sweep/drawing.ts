import { alignRight, widest } from "@amulets/bot";
import type { Format } from "../charts/frame.js";
import { roundScale } from "../charts/scale.js";
import type { Bounds } from "../measures/goals.js";
import type { Unit } from "../measures/measure.js";
import { valueAxis } from "../measures/words.js";
import type { Estimate } from "../stats/estimate.js";

const COLUMNS: number = 60;

/** A chart in characters: a dot and its interval on each row, over an axis, with a goal's ends dotted. */
export function drawIntervals(
  rows: readonly { readonly label: string; readonly estimate: Estimate }[],
  unit: Unit,
  goal?: Bounds,
  fixedAxis?: { readonly reach: number; readonly format: Format },
): string[] {
  const ends = goal ? [goal.low, goal.high] : [];
  const shown = fixedAxis
    ? [-fixedAxis.reach, fixedAxis.reach]
    : rows.flatMap(({ estimate }) => Object.values(estimate));
  const scale = roundScale([0, ...ends, ...shown], 0, COLUMNS);
  const column = (value: number): number => Math.round(scale.place(value));
  const margin = widest(rows.map(({ label }) => label));
  const blank = (fill: string): string[] => Array.from({ length: COLUMNS + 1 }, () => fill);

  const lines = rows.map(({ label, estimate }) => {
    const cells = blank(" ");
    for (const end of ends) cells[column(end)] = "┊";
    cells.fill("─", column(estimate.low), column(estimate.high) + 1);
    cells[column(estimate.value)] = "●";
    return `${alignRight(label, margin)} │${cells.join("")}`.trimEnd();
  });
  const axis = blank("─");
  let labels = "";
  for (const tick of scale.ticks) {
    axis[column(tick)] = "┬";
    labels = labels.padEnd(column(tick)) + (fixedAxis?.format ?? valueAxis(unit))(tick);
  }
  return [...lines, `${" ".repeat(margin)} └${axis.join("")}`, " ".repeat(margin + 2) + labels];
}
