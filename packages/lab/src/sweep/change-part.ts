import { differenceChart } from "../charts/row-charts.js";
import { toneOf, verdictWord } from "../compare/sentences.js";
import { columnsOf, type Part } from "../findings/findings.js";
import { measureLabel, unitOf } from "../measures/measure.js";
import { changeAxis, changeText, changeUnit, intervalText, valueText } from "../measures/words.js";
import type { Sweep } from "./result.js";

/** How a change lands at each value of a player's option. Undefined for a sweep with no base. */
export function changePart({ points, measure, variable, complete }: Sweep): Part | undefined {
  const rows = points.flatMap(({ value, all, change }) =>
    change ? { value, all, ...change, word: verdictWord(change, measure) } : [],
  );
  if (rows.length === 0) return undefined;
  const unit = unitOf(measure);
  const title = `${measureLabel(measure)}: the candidate less the base, in ${changeUnit(unit)}`;
  const chart = differenceChart({
    title,
    format: changeAxis(unit),
    rows: rows.map((row) => ({
      label: `${variable.path} = ${row.value}`,
      estimate: row.difference,
      note: complete ? row.word : undefined,
      tone: toneOf(row),
    })),
  });
  const notes = [...new Set(rows.map(({ word }) => word))].map((word) => {
    const values = rows.filter((row) => row.word === word).map(({ value }) => value);
    const all = word === "unclear" ? "any value" : "every value";
    const where = values.length === rows.length ? all : `${variable.path} = ${values.join(", ")}`;
    return word === "unclear" ? `Can't tell at ${where}.` : `The candidate is ${word} at ${where}.`;
  });
  return {
    heading: "What the change did at each value",
    notes: complete ? notes : [],
    charts: [{ chart, caption: `${title}, with 95% intervals.` }],
    table: {
      columns: columnsOf(
        [variable.path, "Base", "Candidate", "Change", "95% interval", "Verdict"],
        [0, 1, 2, 3, 4],
      ),
      rows: rows.map(({ value, base, all, difference, word }) => [
        value,
        valueText(base.value, unit),
        valueText(all.value, unit),
        changeText(difference.value, unit),
        intervalText(difference, unit, changeText),
        word,
      ]),
    },
  };
}
