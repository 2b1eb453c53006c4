import { BotReport } from "@amulets/bot";
import type { RunRecord } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { optionsText } from "../players/choice.js";
import { csvRow, csvTable } from "../tables/table.js";
import { FLOOR_SHEETS, floorSheets } from "./floor-sheets.js";
import { type RunToWatch, toWatch } from "./floor-study.js";
import { commandToWatch, type ReportHeader } from "./header.js";
import { jsonEnd, jsonRun, jsonStart } from "./json.js";
import { htmlReport } from "./page.js";
import { markdownReport, textSheet, textSummary } from "./prose.js";
import type { Sheet } from "./sheet.js";
import { BATCH_SHEETS, batchSheets } from "./sheets.js";
import { createSummarizer, type Summary } from "./summary.js";

/** @internal */
export const REPORT_FORMATS = ["text", "json", "csv", "markdown", "html"] as const;
/** @internal */
export const CSV_TABLES = ["runs", ...BATCH_SHEETS, ...FLOOR_SHEETS] as const;
const MOST_RUNS_ON_A_PAGE: number = 1000;

/** The form of a report. */
export interface ReportOptions {
  /** `original` is the text up to the end of the original game's report, and needs no `details`. */
  readonly format: (typeof REPORT_FORMATS)[number] | "original";
  /** A floor to study. */
  readonly floor?: number;
  /** The one table to write, as text or CSV. For CSV the default is `runs`, or with a floor, `arrival`. */
  readonly table?: (typeof CSV_TABLES)[number];
}

/** Turns a stream of runs into a report. Each call gives the next piece of its text, which may be empty. */
export interface ReportWriter {
  add(run: RunRecord): string;
  finish(): string;
}

/** One format's part in that. */
interface Form {
  readonly start?: string;
  add?(run: RunRecord, isFirst: boolean): string;
  end(summary: Summary): string;
}

/** Starts a report in one of the formats of `amulets bot`. */
export function createReportWriter(header: ReportHeader, options: ReportOptions): ReportWriter {
  const summarizer = createSummarizer(header, options.floor);
  const form = formOf(header, options);
  let isEmpty = true;
  // The start waits for the first run, so that a batch which can't be played leaves no half of a report.
  const start = (): string => (isEmpty ? (form.start ?? "") : "");
  return {
    add(run): string {
      summarizer.add(run);
      const text = start() + (form.add?.(run, isEmpty) ?? "");
      isEmpty = false;
      return text;
    },
    finish: () => start() + form.end(summarizer.finish()),
  };
}

function formOf(header: ReportHeader, options: ReportOptions): Form {
  switch (options.format) {
    case "original":
      return textForm(header, () => "");
    case "text":
      if (options.table !== undefined && options.table !== "runs") {
        const chosen = sheetChosen(header, options.table, options.floor);
        return { end: (summary) => textSheet(chosen(summary)) };
      }
      return textForm(header, (summary) => textSummary(header, summary));
    case "json":
      return { start: jsonStart(header), add: jsonRun, end: jsonEnd };
    case "csv":
      return csvForm(header, options);
    case "markdown":
      return { end: (summary) => markdownReport(header, summary) };
    case "html":
      return htmlForm(header);
  }
}

function textForm({ game }: ReportHeader, explain: (summary: Summary) => string): Form {
  const report = new BotReport({ classes: game.classes, rules: game });
  return {
    add(run): string {
      report.add(run);
      return report.describeRun(run);
    },
    end: (summary) => `\n${report}${explain(summary)}`,
  };
}

function csvForm(header: ReportHeader, { floor, table = floor ? "arrival" : "runs" }: ReportOptions): Form {
  const playerHeadings = ["player", "player_options"];
  const player = [header.player, optionsText(header.playerOptions)];
  if (table === "runs") {
    return {
      start: csvRow([
        "class",
        "seed",
        "ending",
        "floor",
        "turns",
        "cause",
        "amulets_left",
        "command",
        ...playerHeadings,
        "climbed_to",
        "level",
      ]),
      add: (run) =>
        csvRow([
          run.class,
          run.seed,
          run.ending,
          run.floor,
          run.turns,
          run.cause ?? "",
          run.amuletsLeft.length,
          commandToWatch(header, run),
          ...player,
          run.climbedTo ?? "",
          run.level ?? "",
        ]),
      end: () => "",
    };
  }
  const chosen = sheetChosen(header, table, floor);
  return {
    end(summary): string {
      const { columns, rows } = chosen(summary).numeric;
      return csvTable({
        columns: [...columns, ...playerHeadings.map((heading) => ({ heading }))],
        rows: rows.map((row) => [...row, ...player]),
      });
    },
  };
}

function sheetChosen(
  header: ReportHeader,
  table: Exclude<(typeof CSV_TABLES)[number], "runs">,
  floor: number | undefined,
): (summary: Summary) => Sheet {
  if (floor === undefined && FLOOR_SHEETS.some((name) => name === table)) {
    throw new CallError(`the table "${table}" is about one floor; name it with --floor`);
  }
  return (summary) =>
    ({ ...batchSheets(header, summary), ...(summary.floorStudy && floorSheets(header, summary.floorStudy)) })[
      table
    ]!;
}

function htmlForm(header: ReportHeader): Form {
  const listed: RunToWatch[] = [];
  return {
    add(run): string {
      if (listed.length < MOST_RUNS_ON_A_PAGE) listed.push(toWatch(header, run));
      return "";
    },
    end: (summary) => htmlReport(header, summary, listed),
  };
}

/** The pieces of the report of runs that are all at hand. Join them, or write them as they come. */
export function* reportPieces(
  header: ReportHeader,
  runs: Iterable<RunRecord>,
  options: ReportOptions,
): Generator<string> {
  const writer = createReportWriter(header, options);
  for (const run of runs) yield writer.add(run);
  yield writer.finish();
}
