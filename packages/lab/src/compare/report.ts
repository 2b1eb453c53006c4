import { survivalChart } from "../charts/line-chart.js";
import type { Markup } from "../charts/markup.js";
import { differenceChart } from "../charts/row-charts.js";
import {
  columnsOf,
  type Findings,
  type FindingsFormat,
  type Part,
  writeFindings,
  writeJson,
} from "../findings/findings.js";
import { measureLabel, needsRuns, unitOf } from "../measures/measure.js";
import {
  changeAxis,
  changeText,
  changeUnit,
  counted,
  estimateText,
  intervalText,
  valueText,
} from "../measures/words.js";
import { csvTable } from "../tables/table.js";
import { eachByItself, whatDiffers } from "./changed-keys.js";
import type { Comparison, Outcome } from "./comparison.js";
import { figuresOf } from "./figures.js";
import { cautionsOn, playedBy, rowsOf, toneOf, verdictCell, verdictSentences } from "./sentences.js";

/** What `writeComparison` can write. */
export type ComparisonFormat = FindingsFormat | "json" | "csv";

const NOTHING_TO_COMPARE: Findings = {
  title: "Nothing to compare",
  subtitle: "The two versions play by the same rules, so no run was played.",
  figures: [],
  parts: [
    {
      heading: "What to change",
      notes: [
        "Give the candidate a --mod or a --set that affects play, or name another --base.",
        "--player and --player-option go to both sides. To compare players, add --base-player or --base-player-option.",
      ],
    },
  ],
};

/** The report of `amulets compare`. */
export function writeComparison(comparison: Comparison, format: ComparisonFormat): string {
  if (format === "json") return writeJson(comparison);
  if (format === "csv") return csvTable(figuresOf(comparison));
  return writeFindings(findingsOf(comparison), format);
}

/** The paired differences, by class and overall. It can be drawn again and again as runs come in. */
export function comparisonChart(comparison: Comparison): Markup {
  const { measure, complete } = comparison;
  return differenceChart({
    title: `${measureLabel(measure)}: the candidate less the base, in ${changeUnit(unitOf(measure))}`,
    format: changeAxis(unitOf(measure)),
    rows: rowsOf(comparison).map((row) => ({
      label: row.label,
      estimate: row.change.difference,
      note: complete ? verdictCell(row.change, row.measure) : undefined,
      tone: toneOf(row.change),
    })),
  });
}

function findingsOf(comparison: Comparison): Findings {
  const { measure, all, seeds, warnings, unused = [] } = comparison;
  const filled = (...parts: Part[]): Part[] => parts.filter(({ table }) => table?.rows.length !== 0);
  if (needsRuns(measure) && comparison.plannedSeeds === 0)
    return { ...NOTHING_TO_COMPARE, parts: filled(...NOTHING_TO_COMPARE.parts, whatDiffers(comparison)) };
  const unit = unitOf(measure);
  const played = `${counted(all.base.runs, "run")} of each, on ${counted(seeds.count, "seed")} from ${seeds.first}, ${playedBy(comparison)}${comparison.untilClear ? ", until clear" : ""}`;
  return {
    title: `${measureLabel(measure)}: candidate against base`,
    subtitle: needsRuns(measure) ? played : "With each class's best attack",
    warnings,
    figures: [
      {
        label: "Base",
        value: valueText(all.measured.base.value, unit),
        detail: intervalText(all.measured.base, unit),
      },
      {
        label: "Candidate",
        value: valueText(all.measured.candidate.value, unit),
        detail: intervalText(all.measured.candidate, unit),
      },
      {
        label: `Change, in ${changeUnit(unit)}`,
        value: changeText(all.difference.value, unit),
        detail: intervalText(all.difference, unit, changeText),
      },
      {
        label: "Verdict",
        value: verdictCell(all, measure),
        detail: unused.length > 0 ? `blind to ${counted(unused.length, "changed record")}` : undefined,
        tone: toneOf(all),
      },
    ],
    parts: filled(
      ...[byClass, whatDiffers, eachByItself, byFloor, byCause, toWatch].map((part) => part(comparison)),
    ),
  };
}

export function byClass(comparison: Comparison): Part {
  const unit = unitOf(comparison.measure);
  const caption = `The candidate less the base, in ${changeUnit(unit)}, with 95% intervals.`;
  return {
    heading: comparison.basePlayer === undefined ? "What the change did" : "How the players did",
    notes: verdictSentences(comparison),
    cautions: cautionsOn(comparison),
    charts: [{ chart: comparisonChart(comparison), caption }],
    table: {
      columns: columnsOf(
        ["Class", "Base", "Candidate", "Change", "95% interval", "Runs changed", "Verdict"],
        [1, 2, 3, 4, 5],
      ),
      rows: rowsOf(comparison).map(({ label, change, measure }) => [
        label,
        valueText(change.measured.base.value, unit),
        valueText(change.measured.candidate.value, unit),
        changeText(change.difference.value, unit),
        intervalText(change.difference, unit, changeText),
        change.changedRuns,
        verdictCell(change, measure),
      ]),
    },
  };
}

function byFloor({ floors, base, candidate, climbed }: Comparison): Part {
  const chart = survivalChart([
    { label: "Base", reached: base.reached },
    { label: "Candidate", reached: candidate.reached },
  ]);
  return {
    heading: "Floors that moved most",
    notes: climbed
      ? [`${counted(climbed, "run")} climbed back. Such a run counts for its deepest floor.`]
      : [],
    charts: [{ chart, caption: "Runs that reached each floor, with 95% intervals." }],
    table: {
      columns: columnsOf(["Floor", "Deaths", "Of those who reached it", "Change in points"], [1, 2, 3]),
      rows: floors.map(({ floor, deaths, measured, difference }) => [
        floor,
        `${deaths.base} → ${deaths.candidate}`,
        [measured.base, measured.candidate].map((rate) => valueText(rate.value, "rate")).join(" → "),
        estimateText(difference, "rate", changeText),
      ]),
    },
  };
}

function byCause({ causes }: Comparison): Part {
  const rows = causes.map(({ cause, difference }) => ({ label: cause, estimate: difference }));
  const title = "Change in the share of runs that each cause ended, in points";
  return {
    heading: "Causes that moved most",
    charts: [
      {
        chart: differenceChart({ title, rows }),
        caption: `${title}. These are leads to follow, not verdicts.`,
      },
    ],
    table: {
      columns: columnsOf(["Cause", "Deaths", "Change in points"], [1, 2]),
      rows: causes.map(({ cause, deaths, difference }) => [
        cause,
        `${deaths.base} → ${deaths.candidate}`,
        estimateText(difference, "rate", changeText),
      ]),
    },
  };
}

function toWatch({ turnedRuns }: Comparison): Part {
  const told = ({ ending, floor, climbedTo, cause }: Outcome): string =>
    ending === "won"
      ? "won"
      : `${ending} on floor ${climbedTo ? `${climbedTo}, back from ${floor}` : floor}${cause ? `: ${cause}` : ""}`;
  return {
    heading: "Runs that moved most",
    table: {
      columns: columnsOf(["Class", "Seed", "Base", "Candidate"], [1]),
      rows: turnedRuns.map((run) => [run.class, run.seed, told(run.base), told(run.candidate)]),
    },
  };
}
