import { differenceChart } from "../charts/row-charts.js";
import { columnsOf, type Part } from "../findings/findings.js";
import { type Measure, needsRuns, unitOf } from "../measures/measure.js";
import { changeAxis, changeText, changeUnit, counted, intervalText } from "../measures/words.js";
import type { ChangedKey, Comparison, Judgement } from "./comparison.js";
import { boundText, toneOf, verdictCell } from "./sentences.js";

/** Two unrelated games differ in hundreds of ways. */
const MOST_LISTED: number = 100;
const WIDEST_VALUE: number = 28;

type MeasuredKey = ChangedKey & Judgement;

/** @internal What became of a key or a record, such as `12 → 20` or `added`. */
export function describeChange({ kind, base, candidate, affectsPlay }: ChangedKey): string {
  const words: Record<ChangedKey["kind"], string> = {
    changed: differingWords(base, candidate).join(" → "),
    added: "added",
    removed: "removed",
    retyped: `[${base}] → [${candidate}]`,
    reordered: "in another order",
  };
  return affectsPlay ? words[kind] : `${words[kind]} (no effect on play)`;
}

export function whatDiffers({ changes = [] }: Comparison): Part {
  const listed = changes
    .toSorted((a, b) => Number(b.affectsPlay) - Number(a.affectsPlay))
    .slice(0, MOST_LISTED);
  const left = changes.length - listed.length;
  return {
    heading: "What differs",
    table: {
      columns: columnsOf(["Key", "Base → candidate"], []),
      rows: listed.map((change) => [change.key, describeChange(change)]),
    },
    notes: left > 0 ? [`And ${counted(left, "other")}, which --format json lists.`] : [],
  };
}

/** One for each part that was measured by itself. */
export function measuredKeys({ changes = [] }: Comparison): MeasuredKey[] {
  const order = changes.map(({ key }) => key);
  return changes.filter(
    (change, at): change is MeasuredKey =>
      change.difference !== undefined && !change.together?.some((other) => order.indexOf(other) < at),
  );
}

function partLabel({ key, together = [] }: ChangedKey): string {
  return together.length === 0 ? key : `${key} and ${together.length} more`;
}

export function eachByItself(comparison: Comparison): Part {
  const { measure, complete } = comparison;
  const unit = unitOf(measure);
  const parts = measuredKeys(comparison);
  const title = `Each change by itself, in ${changeUnit(unit)}`;
  const rows = parts.map((part) => ({
    // A chart has little room, and the end of a key says the most.
    label: partLabel(part).replace(/^\w+\.(?=\w+\.)/, ""),
    estimate: part.difference,
    note: complete ? verdictCell(part, measure) : undefined,
    tone: toneOf(part),
  }));
  return {
    heading: "Each change by itself",
    charts: [
      {
        chart: differenceChart({ title, rows, format: changeAxis(unit) }),
        caption: `${title}, with 95% intervals.`,
      },
    ],
    table: {
      columns: columnsOf(["Key", "Change", "95% interval", "Runs changed", "Verdict"], [1, 2, 3]),
      rows: parts.map((part) => [
        partLabel(part),
        changeText(part.difference.value, unit),
        intervalText(part.difference, unit, changeText),
        part.changedRuns,
        verdictCell(part, measure),
      ]),
    },
    notes:
      complete && parts.length > 0
        ? [blame(parts, measure), ...additionOf(comparison), ...parts.flatMap(tiesOf)]
        : [],
  };
}

function blame(parts: readonly MeasuredKey[], measure: Measure): string {
  const unit = unitOf(measure);
  const clear = parts
    .filter(({ verdict }) => verdict !== "unclear")
    .sort((a, b) => Math.abs(b.difference.value) - Math.abs(a.difference.value))
    .map((part) => `${partLabel(part)} (${changeText(part.difference.value, unit)} ${changeUnit(unit)})`);
  if (clear.length > 0) return `Clear by itself: ${clear.join(", ")}.`;
  const bound = parts[0]!.noLargerThan;
  if (bound !== undefined && parts.every(({ noLargerThan }) => noLargerThan !== undefined))
    return `None is larger than ${boundText(bound, measure)} by itself.`;
  const allowance =
    parts.length > 1 && needsRuns(measure) ? `, allowing for ${parts.length} chances to be wrong` : "";
  return `None is clear by itself${allowance}.`;
}

function additionOf({ interplay, all, measure }: Comparison): string[] {
  if (interplay === undefined) return [];
  const unit = unitOf(measure);
  const { sumOfParts, remainder, addsUp } = interplay;
  const [sum, whole] = [sumOfParts, all.difference.value].map((value) => changeText(value, unit));
  if (remainder.value === 0) return ["The parts add up to the whole."];
  const rest = `${changeText(remainder.value, unit)} (${intervalText(remainder, unit, changeText)})`;
  return [
    addsUp
      ? `The parts sum to ${sum} and the whole is ${whole}. The remainder, ${rest}, may be chance.`
      : `The parts don't add up: they sum to ${sum}, but together they give ${whole}. The remainder, ${rest}, comes of how they act on one another.`,
  ];
}

function tiesOf({ key, needs, together }: ChangedKey): string[] {
  return [
    ...(together
      ? [`These make no sense apart, and are measured as one: ${[key, ...together].join(", ")}.`]
      : []),
    ...(needs ? [`${key} can't stand alone, so it is measured on top of ${needs.join(", ")}.`] : []),
  ];
}

/** Long values are cut to begin near the first word in which they differ. */
function differingWords(...values: readonly (string | undefined)[]): string[] {
  const [was, is] = values.map((value) => (value === undefined ? ["not set"] : value.split(/\s+/))) as [
    string[],
    string[],
  ];
  const isLong = [was, is].some((words) => words.join(" ").length > WIDEST_VALUE);
  const firstOther = was.findIndex((word, at) => word !== is[at]);
  const start = isLong
    ? Math.max(0, Math.min(firstOther < 0 ? was.length : firstOther, was.length - 1, is.length - 1))
    : 0;
  return [was, is].map((words) => {
    const letters = [...`${start > 0 ? "… " : ""}${words.slice(start).join(" ") || "none"}`];
    return letters.length > 2 * WIDEST_VALUE
      ? `${letters.slice(0, 2 * WIDEST_VALUE).join("")}…`
      : letters.join("");
  });
}
