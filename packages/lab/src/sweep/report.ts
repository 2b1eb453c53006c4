import { lineChart } from "../charts/line-chart.js";
import type { Markup } from "../charts/markup.js";
import {
  columnsOf,
  type Findings,
  type FindingsFormat,
  writeFindings,
  writeJson,
} from "../findings/findings.js";
import { isWithin, rangeText } from "../measures/goals.js";
import { classMeasure, measureLabel, needsRuns, unitOf } from "../measures/measure.js";
import { counted, intervalText, valueAxis, valueText } from "../measures/words.js";
import { optionsText, playerText } from "../players/choice.js";
import type { Estimate } from "../stats/estimate.js";
import { csvTable, type Table } from "../tables/table.js";
import { blindnessNotes } from "../usage/sentences.js";
import { changePart } from "./change-part.js";
import { drawIntervals } from "./drawing.js";
import type { Sweep, SweepPoint } from "./result.js";
import { playerOptionOf, variableText } from "./variable.js";

/** What `writeSweep` can write. */
export type SweepFormat = FindingsFormat | "json" | "csv";

/** The report of `amulets sweep`. */
export function writeSweep(sweep: Sweep, format: SweepFormat): string {
  if (format === "json") return writeJson(sweep);
  if (format === "csv") return csvTable(figuresOf(sweep));
  return writeFindings(findingsOf(sweep), format);
}

/** The measure of all the swept classes against the number, as a line with its band, over any goal's range. */
export function sweepChart(sweep: Sweep): Markup {
  return chartOf(sweep, linesOf(sweep).slice(-1), sweep.goal?.range);
}

interface Line {
  readonly id: string;
  readonly label: string;
  estimateAt(point: SweepPoint): Estimate;
}

/** Each class, then all of them if there are several. */
function linesOf({ classes, measure }: Sweep): Line[] {
  const isGap = measure.name === "class_gap";
  const lines = classes.map(
    ({ id, name }): Line => ({
      id,
      label: isGap ? `${name} wins` : name,
      estimateAt: (point) => point.classes[id]!,
    }),
  );
  return lines.length === 1
    ? lines
    : [...lines, { id: "all", label: isGap ? "Gap" : "All", estimateAt: (point) => point.all }];
}

function chartOf(
  { measure, variable, points }: Sweep,
  lines: readonly Line[],
  target?: { low: number; high: number },
): Markup {
  return lineChart({
    title: `${measureLabel(measure)} against ${variable.path}`,
    xLabel: { set: "", add: "Added to ", percent: "Percent added to " }[variable.mode] + variable.path,
    format: valueAxis(unitOf(measure)),
    target,
    series: lines.map(({ label, estimateAt }) => ({
      label,
      points: points.map((point) => ({ x: point.value, estimate: estimateAt(point) })),
    })),
  });
}

function findingsOf(sweep: Sweep): Findings {
  const { measure, variable, points, seeds, goal, present } = sweep;
  const who = playerText(sweep.player, sweep.playerOptions);
  const cautions = blindnessNotes(sweep, who);
  const change = changePart(sweep);
  const unit = unitOf(measure);
  const lines = linesOf(sweep);
  const labelOf = ({ value }: SweepPoint): string =>
    (value === present ? "(now) " : "") + variableText(variable, value);
  const headings = [variable.path, ...lines.map(({ label }) => label), "95% interval", "Stuck"];
  const charts = [
    {
      chart: sweepChart(sweep),
      caption: `The band is the 95% interval.${goal ? " The goal is shaded green." : ""}`,
    },
  ];
  if (lines.length > 1)
    charts.push({ chart: chartOf(sweep, lines.slice(0, -1)), caption: "Each class, with its 95% interval." });
  return {
    title: `${measureLabel(measure)} against ${variable.path}`,
    subtitle: needsRuns(measure)
      ? `${counted(seeds.count, "seed")} from ${seeds.first} at each value, by ${who}`
      : "With each class's best attack",
    figures: [],
    parts: [
      {
        heading: change ? "The candidate" : "Results",
        charts,
        notes: notesOn(sweep),
        cautions: change ? [] : cautions,
        drawing:
          points.length === 0
            ? []
            : drawIntervals(
                points.map((point) => ({ label: labelOf(point), estimate: point.all })),
                unit,
                goal?.range,
              ),
        table: {
          columns: columnsOf(headings, [...headings.keys()]),
          rows: points.map((point) => [
            labelOf(point),
            ...lines.map(({ estimateAt }) => valueText(estimateAt(point).value, unit)),
            intervalText(point.all, unit),
            point.stuck,
          ]),
        },
      },
      ...(change ? [{ ...change, cautions }] : []),
    ],
  };
}

function notesOn({ complete, points, variable, present, goal, measure }: Sweep): string[] {
  const notes = complete ? [] : [`Stopped after ${counted(points.length, "value")}.`];
  const option = playerOptionOf(variable);
  if (present !== undefined && variable.mode === "set")
    notes.push(
      option
        ? `The player's usual ${option} is ${present}.`
        : `The game now has ${variable.path} = ${present}.`,
    );
  if (!option && points.length > 1 && points.every((point) => point.rulesHash === points[0]?.rulesHash)) {
    notes.push("Every value gives the same rules: this number does not affect play.");
  }
  if (goal) {
    const inside = points
      .filter(({ all }) => isWithin(all.value, goal.range))
      .map(({ value }) => variableText(variable, value));
    const where = inside.length === 0 ? "no value" : inside.join(", ");
    notes.push(
      `The goal ${goal.id} wants ${rangeText(goal.range, unitOf(measure))}; the estimate is in that range at ${where}.`,
    );
  }
  return notes;
}

function figuresOf(sweep: Sweep): Table {
  const { measure, points, seeds, player, playerOptions } = sweep;
  const lines = linesOf(sweep);
  const headings = [
    "value",
    "class",
    "measure",
    "seeds",
    "estimate",
    "low",
    "high",
    "player",
    "player_options",
  ];
  const ofChange = points[0]?.change
    ? ["base", "difference", "difference_low", "difference_high", "verdict"]
    : [];
  return {
    columns: columnsOf([...headings, ...ofChange], []),
    rows: points.flatMap((point) =>
      lines.map((line) => {
        const { value, low, high } = line.estimateAt(point);
        const { name } = line === lines.at(-1) ? measure : classMeasure(measure);
        const { base, difference, verdict = "" } = (line === lines.at(-1) && point.change) || {};
        const change = [base?.value, difference?.value, difference?.low, difference?.high, verdict];
        return [
          ...[point.value, line.id, name, needsRuns(measure) ? seeds.count : 0, value, low, high],
          ...[player, optionsText(playerOptions)],
          ...ofChange.map((_, at) => change[at] ?? ""),
        ];
      }),
    ),
  };
}
