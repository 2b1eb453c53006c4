import { escapeMarkup, html } from "../charts/markup.js";
import {
  columnsOf,
  type Findings,
  type FindingsFormat,
  writeFindings,
  writeJson,
} from "../findings/findings.js";
import type { GoalResult, GoalStatus } from "../measures/goals.js";
import { counted } from "../measures/words.js";
import { csvTable, type Table, terminalText } from "../tables/table.js";
import type { GateResult } from "./gate.js";
import { goalSentence, goalsPart, playersOf, STATUS_TONES } from "./goal-table.js";

/** What `writeGate` can write. */
export type GateFormat = FindingsFormat | "json" | "csv" | "junit" | "github";

/** What a gate's report needs beyond its result. */
export interface GateReportOptions {
  /** An unclear goal fails too. */
  readonly strict?: boolean;
  /** Where a goal was written, for annotations to point at. */
  readonly placeOf?: (goalId: string) => { readonly file: string; readonly line: number } | undefined;
}

const STATUSES: readonly GoalStatus[] = ["met", "missed", "unclear"];

/** Whether no goal was missed; with `strict`, whether all were met. */
export function gatePasses({ status }: Pick<GateResult, "status">, strict: boolean = false): boolean {
  return status === "met" || (status === "unclear" && !strict);
}

/** The report of `amulets gate`. */
export function writeGate(result: GateResult, format: GateFormat, options: GateReportOptions = {}): string {
  switch (format) {
    case "json":
      return writeJson(result);
    case "csv":
      return csvTable(figuresOf(result));
    case "junit":
      return asJunit(result, options);
    case "github":
      return asAnnotations(result, options);
    default:
      return writeFindings(findingsOf(result, options), format);
  }
}

function countOf({ goals }: GateResult, status: GoalStatus): number {
  return goals.filter((goal) => goal.status === status).length;
}

function outcome(result: GateResult, strict: boolean | undefined): string {
  if (!result.complete) return "The gate was stopped";
  if (!gatePasses(result, strict)) return "The gate fails";
  return result.status === "met" ? "The gate passes" : "The gate is undecided";
}

function countsText(result: GateResult): string {
  const counts = STATUSES.map((status) => `${countOf(result, status)} ${status}`);
  const players = playersOf(result);
  return `${counts.join(", ")}, in ${counted(result.runs, "run")}${players && ` by ${players}`}`;
}

function findingsOf(result: GateResult, { strict }: GateReportOptions): Findings {
  const { goals, budget, complete } = result;
  const notes = goals
    .filter(({ status }) => status === "missed")
    .map(
      (goal) =>
        `${goal.id} is too ${goal.estimate.value < goal.range.low ? "low" : "high"}. ${goalSentence(goal)}.`,
    );
  if (complete && countOf(result, "unclear") > 0) {
    const remedy =
      budget === undefined ? "Play more runs (a bare gate adds them as needed)" : "Raise --budget";
    notes.push(
      `An unclear goal's interval lies across an end of its range. ${remedy}, or move the game away from that end.`,
    );
    if (!strict) notes.push("An unclear goal fails the gate only with --strict.");
  }
  return {
    title: outcome(result, strict),
    subtitle: countsText(result),
    figures: STATUSES.map((status) => ({
      label: `Goals ${status}`,
      value: String(countOf(result, status)),
      tone: countOf(result, status) > 0 ? STATUS_TONES[status] : "neutral",
    })),
    parts: [goalsPart("Goals", goals, notes)],
  };
}

function figuresOf({ goals }: GateResult): Table {
  const headings = [
    "goal",
    "status",
    "measure",
    "classes",
    "player",
    "value",
    "low",
    "high",
    "wanted_low",
    "wanted_high",
    "runs",
  ];
  return {
    columns: columnsOf(headings, []),
    rows: goals.map(({ id, status, measure, classes, player, estimate, range, runs }) => [
      ...[id, status, measure.name, classes.join(" "), player],
      ...[estimate.value, estimate.low, estimate.high, range.low, range.high, runs],
    ]),
  };
}

/** A test case for each goal. One that is unclear is skipped, unless that fails the gate. */
function asJunit(result: GateResult, { strict }: GateReportOptions): string {
  const { goals } = result;
  const failures = goals.filter((goal) => !gatePasses(goal, strict)).length;
  const skipped = goals.filter((goal) => goal.status === "unclear" && !strict).length;
  const counts = `tests="${goals.length}" failures="${failures}" errors="0" skipped="${skipped}"`;
  const cases = goals.map((goal) => {
    const message = `${goal.status}. ${goalSentence(goal)}`;
    const body = !gatePasses(goal, strict)
      ? html`<failure type="${goal.status}" message="${message}">${message}</failure>`
      : goal.status === "unclear"
        ? html`<skipped message="${message}"/>`
        : html`<system-out>${message}</system-out>`;
    return `    <testcase classname="balance" name="${escapeMarkup(goal.id)}">${body}</testcase>\n`;
  });
  const players = playersOf(result);
  const properties =
    players && `    <properties>${html`<property name="played by" value="${players}"/>`}</properties>\n`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="amulets gate" ${counts}>
  <testsuite name="balance" ${counts}>
${properties}${cases.join("")}  </testsuite>
</testsuites>
`;
}

/** GitHub Actions' workflow commands: an error or a warning on the line of each goal that is not met. */
function asAnnotations(result: GateResult, { strict, placeOf }: GateReportOptions): string {
  function lineOf(goal: GoalResult): string {
    const sentence = goalSentence(goal);
    if (goal.status === "met") return `${logText(`Goal ${goal.id} is met. ${sentence}`)}\n`;
    const place = placeOf?.(goal.id);
    const at = place
      ? `file=${annotationProperty(place.file.replaceAll("\\", "/"))},line=${place.line},`
      : "";
    const level = gatePasses(goal, strict) ? "warning" : "error";
    return `::${level} ${at}title=${annotationProperty(`Goal ${goal.id} is ${goal.status}`)}::${annotationText(sentence)}\n`;
  }
  return `${result.goals.map(lineOf).join("")}${outcome(result, strict)}: ${countsText(result)}\n`;
}

function logText(text: string): string {
  // The older form of command, ##[name], is obeyed wherever it stands in a line.
  return terminalText(text).replaceAll("##[", "## [");
}

function annotationText(text: string): string {
  return logText(text).replaceAll("%", "%25");
}

function annotationProperty(text: string): string {
  return annotationText(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}
