import { intervalChart, type Tone } from "../charts/row-charts.js";
import { columnsOf, type Part } from "../findings/findings.js";
import { type Bounds, type GoalResult, type GoalStatus, isWithin, rangeText } from "../measures/goals.js";
import { needsRuns, type Unit, unitOf } from "../measures/measure.js";
import { estimateText, intervalText, valueAxis, valueText } from "../measures/words.js";
import { type PlayerChoice, playerText } from "../players/choice.js";

export const STATUS_TONES: Readonly<Record<GoalStatus, Tone>> = {
  met: "good",
  missed: "bad",
  unclear: "neutral",
};

/** How the goals fared, as a table and a chart for each unit. */
export function goalsPart(heading: string, goals: readonly GoalResult[], notes: readonly string[]): Part {
  const units = [...new Set(goals.map(({ measure }) => unitOf(measure)))];
  return {
    heading,
    notes,
    charts: units.map((unit) => chartOf(goals, unit)),
    table: {
      columns: columnsOf(["Goal", "Status", "Value", "Interval", "Wanted", "Runs", "Measure"], [2, 3, 4, 5]),
      rows: goals.map((goal) => {
        const unit = unitOf(goal.measure);
        const text = textBeside(goal.range);
        const [value, interval] = hasEvidence(goal)
          ? [text(goal.estimate.value, unit), intervalText(goal.estimate, unit, text)]
          : ["-", "-"];
        return [
          goal.id,
          goal.status,
          value,
          interval,
          rangeText(goal.range, unit),
          goal.runs,
          labelAmong(goal, goals),
        ];
      }),
    },
  };
}

/** `the classic player and the expert player`, or "" if no goal takes runs. */
export function playersOf({
  goals,
  player,
  playerOptions,
}: PlayerChoice & { goals: readonly GoalResult[] }): string {
  const names = new Set(goals.filter(({ measure }) => needsRuns(measure)).map((goal) => goal.player));
  return [...names]
    .map((name) => playerText(name, name === player ? playerOptions : undefined))
    .join(" and ");
}

/** Where several play, a goal that names none is told its player too. */
function labelAmong(goal: GoalResult, goals: readonly GoalResult[]): string {
  const own = `, ${goal.player} player`;
  const isPlain = goals.every(({ player }) => player === goal.player) || !needsRuns(goal.measure);
  return isPlain || goal.label.endsWith(own) ? goal.label : goal.label + own;
}

/** `Win rate, Monk: 8.0% (6.1% to 9.9%); wanted 10% to 25%`. */
export function goalSentence(goal: GoalResult): string {
  const unit = unitOf(goal.measure);
  const found = hasEvidence(goal)
    ? estimateText(goal.estimate, unit, textBeside(goal.range))
    : "no run to measure it in";
  return `${goal.label}: ${found}; wanted ${rangeText(goal.range, unit)}`;
}

/** A number that lies just outside the range gets more decimals, where rounding would put it on the edge. */
function textBeside(range: Bounds): typeof valueText {
  return (value, unit) => {
    const text = valueText(value, unit);
    const looksOnEdge = [range.low, range.high].some((edge) => valueText(edge, unit) === text);
    if (!looksOnEdge || isWithin(value, range)) return text;
    return unit === "rate" ? `${(100 * value).toFixed(3)}%` : value.toFixed(3);
  };
}

/** False for a rate of no runs, such as that of a floor which none reached: it could be anything. */
function hasEvidence({ measure, runs, estimate }: GoalResult): boolean {
  if (!needsRuns(measure)) return true;
  if (!Number.isFinite(estimate.high)) return runs > 0 && estimate.value !== 0;
  return runs > 0 && !(unitOf(measure) === "rate" && estimate.low === 0 && estimate.high === 1);
}

function chartOf(goals: readonly GoalResult[], unit: Unit): NonNullable<Part["charts"]>[number] {
  const title = `Goals in ${unit === "rate" ? "percent" : unit}`;
  const rows = goals
    .filter(({ measure }) => unitOf(measure) === unit)
    .map(({ id, estimate, status, range }) => ({
      label: id,
      estimate,
      note: status,
      tone: STATUS_TONES[status],
      target: range,
    }));
  return {
    chart: intervalChart({ title, rows, format: valueAxis(unit) }),
    caption: `${title}. A goal is met when its whole interval lies in the shaded range.`,
  };
}
