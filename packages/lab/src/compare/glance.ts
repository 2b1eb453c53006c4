import { measureLabel, needsRuns, unitOf } from "../measures/measure.js";
import { changeAxis, counted } from "../measures/words.js";
import { drawIntervals } from "../sweep/drawing.js";
import { type Table, terminalText, textTable } from "../tables/table.js";
import { describeChange, eachByItself, measuredKeys } from "./changed-keys.js";
import type { Comparison } from "./comparison.js";
import { byClass } from "./report.js";
import { playedBy, rowsOf } from "./sentences.js";

const MOST_KEYS: number = 3;
/** The axis reaches this far each way, as a rate or else as a share of the base's figure, unless an estimate lies beyond. */
const REACH: number = 0.3;
/** Before this many, an estimate swings too far for the axis to follow. */
const WILD_SEEDS: number = 20;

/**
 * A comparison on one small screen, to be drawn again as runs come in. Its axis holds still while the intervals narrow.
 * @internal
 */
export function comparisonGlance(comparison: Comparison): string {
  const { measure, seeds, plannedSeeds, untilClear, complete, changes = [], all } = comparison;
  if (needsRuns(measure) && plannedSeeds === 0) return "Nothing that affects play differs yet.\n\n";
  const parts = measuredKeys(comparison);
  const planned = `${untilClear ? "at most " : ""}${counted(plannedSeeds, "seed")}`;
  const progress = needsRuns(measure) ? `: ${seeds.count} of ${planned}, ${playedBy(comparison)}` : "";
  const keys = changes.slice(0, MOST_KEYS).map((change) => `${change.key}: ${describeChange(change)}`);
  if (changes.length > MOST_KEYS) keys.push(`and ${changes.length - MOST_KEYS} more`);

  const unit = unitOf(measure);
  const rows = rowsOf(comparison).map(({ label, change }) => ({ label, estimate: change.difference }));
  const usual = unit === "rate" ? REACH : REACH * all.measured.base.value;
  const values = rows.map(({ estimate }) => Math.abs(estimate.value)).filter(Number.isFinite);
  const furthest = Math.max(usual, ...(complete || seeds.count >= WILD_SEEDS ? values : []));
  const reach = usual > 0 ? usual * Math.ceil(furthest / usual) : furthest;
  const drawing = drawIntervals(rows, unit, { low: 0, high: 0 }, { reach, format: changeAxis(unit) });

  const { table, notes = [], cautions = [] } = byClass(comparison);
  const each = eachByItself(comparison);
  const lines = (texts: readonly string[]): string => texts.map((text) => `${terminalText(text)}\n`).join("");
  // The last column is the verdict, which comes at the end.
  const tableText = ({ columns, rows: cells }: Table): string =>
    textTable(
      complete
        ? { columns, rows: cells }
        : { columns: columns.slice(0, -1), rows: cells.map((row) => row.slice(0, -1)) },
    );
  return [
    lines([measureLabel(measure) + progress, ...keys]),
    tableText(table!),
    parts.length > 0 ? tableText(each.table!) : lines(drawing),
    lines(complete ? [...notes, ...(each.notes ?? []), ...cautions] : []),
  ]
    .filter(Boolean)
    .join("\n");
}
