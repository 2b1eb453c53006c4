import { appendFileSync, statSync } from "node:fs";
import { extname } from "node:path";
import { CSV_TABLES, REPORT_FORMATS, type ReportOptions } from "@amulets/lab";
import type { Destinations } from "@amulets/lab/node";
import { UsageError } from "@amulets/plumbing/command";
import { print } from "@amulets/plumbing/terminal";
import { type Command, Option } from "commander";
import { outOption, wholeNumber } from "./options.js";

type Format = (typeof REPORT_FORMATS)[number];

/** The options of the commands that report on a batch. */
export interface ReportCall {
  readonly format?: Format;
  readonly floor?: number;
  readonly table?: ReportOptions["table"];
  readonly out?: string;
}

const FORMAT_BY_EXTENSION: ReadonlyMap<string, Format> = new Map([
  [".txt", "text"],
  [".csv", "csv"],
  [".md", "markdown"],
  [".html", "html"],
  [".htm", "html"],
]);

export function addReportOptions(command: Command, aboutOut: string): Command {
  return command
    .addOption(
      new Option("--format <FORMAT>", "how the report is written (default: text)").choices(REPORT_FORMATS),
    )
    .option("--floor <N>", "study one floor, by class", wholeNumber("--floor", 1, 10_000))
    .addOption(
      new Option(
        "--table <NAME>",
        "write just this table as text, or choose that of the CSV (default: runs)",
      ).choices(CSV_TABLES),
    )
    .addOption(outOption(`${aboutOut}. With no --format its extension chooses one, JSON by default`));
}

/** With `--out` and no `--format`, the file's name chooses its format and stdout still gets the text. */
export function chooseDestinations(
  { format, floor, table, out }: ReportCall,
  text: "text" | "original" = "text",
): Destinations {
  const chosen =
    format ?? (out === undefined ? "text" : (FORMAT_BY_EXTENSION.get(extname(out).toLowerCase()) ?? "json"));
  if (table !== undefined && chosen !== "csv" && chosen !== "text")
    throw new UsageError("--table goes with --format csv or text");
  const plain = { format: floor === undefined ? text : "text", floor } as const;
  const options = chosen === "text" && table === undefined ? plain : { format: chosen, floor, table };
  if (out === undefined) return { stream: { options, write: print } };

  const existing = statSync(out, { throwIfNoEntry: false });
  if (existing && !existing.isFile() && !existing.isDirectory()) {
    // A device or a pipe can be neither replaced nor gone on from.
    return { stream: { options, write: async (piece) => appendFileSync(out, piece) } };
  }
  return {
    file: { options, path: out },
    stream: format === undefined ? { options: plain, write: print } : undefined,
  };
}
