import {
  columnsOf,
  type Findings,
  type FindingsFormat,
  writeFindings,
  writeJson,
} from "../findings/findings.js";
import { goalsPart, playersOf } from "../gate/goal-table.js";
import { unitOf } from "../measures/measure.js";
import { counted, valueText } from "../measures/words.js";
import { clamp } from "../stats/estimate.js";
import { variableText } from "../sweep/variable.js";
import { blindnessNotes } from "../usage/sentences.js";
import type { Tuning } from "./tune.js";

/** What `writeTuning` can write. */
export type TuningFormat = FindingsFormat | "json";

const TITLES: Readonly<Record<Tuning["outcome"], string>> = {
  found: "Found numbers for the goals",
  missed: "No answer: the nearest numbers miss a goal",
  unproven: "No answer: the nearest numbers could not be confirmed",
  stopped: "No answer: the search was stopped",
};

/** `folder` is where the mod was written. */
export function writeTuning(tuning: Tuning, format: TuningFormat, folder?: string): string {
  return format === "json" ? writeJson(tuning) : writeFindings(findingsOf(tuning, folder), format);
}

function findingsOf(tuning: Tuning, folder: string | undefined): Findings {
  const { outcome, numbers, search, confirmation, goals } = tuning;
  const spent = ` in ${counted(search.runs, "run")}, and ${counted(confirmation.runs, "run")} to confirm`;
  const players = playersOf(tuning);
  return {
    title: TITLES[outcome],
    subtitle: `${counted(search.pointsTried, "setting")} tried${confirmation.runs + search.runs > 0 ? spent : ""}${players && `, by ${players}`}`,
    figures: [],
    parts: [
      {
        heading: outcome === "found" ? "The numbers" : "The nearest numbers",
        cautions: blindnessNotes(tuning, players),
        table: {
          columns: columnsOf(
            ["Number", "Was", outcome === "found" ? "Now" : "Nearest", "Allowed"],
            [1, 2, 3],
          ),
          rows: numbers.map((number) => [
            number.path,
            variableText(number, number.before),
            variableText(number, number.after),
            `${variableText(number, number.from)} to ${variableText(number, number.to)}`,
          ]),
        },
      },
      goalsPart(
        confirmation.runs > 0
          ? `On seeds that the search never saw, from ${confirmation.seeds.first}`
          : "The goals",
        goals,
        [...goalNotes(tuning), ...nextSteps(tuning, folder)],
      ),
    ],
  };
}

function goalNotes({ goals, outcome, settings }: Tuning): string[] {
  if (outcome === "stopped") return [];
  return goals.flatMap(({ id, before, status, measure, range }) => {
    if (before === undefined)
      return status === "met"
        ? []
        : [`None of the varied numbers affects ${id}; --goal chooses the goals to tune for.`];
    const wasOutside = before < range.low || before > range.high;
    // It is read off a fitted surface, which may overshoot what is possible.
    const about = clamp(before, 0, unitOf(measure) === "rate" ? 1 : Infinity);
    const notes =
      wasOutside && settings.length > 0
        ? [`Before the change, ${id} was about ${valueText(about, unitOf(measure))}.`]
        : [];
    return status === "unclear"
      ? [...notes, `${id} is not proven: its interval lies across an end of its range.`]
      : notes;
  });
}

function nextSteps({ outcome, numbers, settings }: Tuning, folder: string | undefined): string[] {
  if (outcome === "found") {
    const written =
      folder === undefined
        ? []
        : [`The mod is in ${folder}. Play it with --mod, or fold it in with amulets apply.`];
    return settings.length > 0 ? written : ["No number needs to change.", ...written];
  }
  const atEnds = numbers.filter(
    ({ after, before, from, to }) => after !== before && (after === from || after === to),
  );
  const remedy = {
    missed:
      atEnds.length > 0
        ? `Allow more room for ${atEnds.map(({ path }) => path).join(" and ")}, or vary other numbers.`
        : "Vary other numbers, or widen the goal.",
    unproven: "A larger --budget narrows the intervals.",
    stopped: "",
  }[outcome];
  const flags = settings
    .map((setting) => `--set ${setting.includes("*") ? `'${setting}'` : setting}`)
    .join(" ");
  return [`No mod was written. ${remedy}`.trim(), ...(flags === "" ? [] : [`To try the nearest: ${flags}`])];
}
