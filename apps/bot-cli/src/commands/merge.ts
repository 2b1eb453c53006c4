import { reportPieces } from "@amulets/lab";
import { mergeReports, ReportFile } from "@amulets/lab/node";
import { endWithReader } from "@amulets/plumbing/terminal";
import type { Command } from "commander";
import { addReportOptions, chooseDestinations, type ReportCall } from "../shell/reports.js";

export default function define(command: Command): void {
  command
    .description("join a batch's shards into one report, or write a saved report in another format")
    .argument("<FILE...>", "the JSON of each shard, in any order");
  addReportOptions(command, "write the report to this file").action(merge);
}

async function merge(paths: readonly string[], options: ReportCall): Promise<void> {
  const { stream, file: wanted } = chooseDestinations(options);
  const { header, runs } = mergeReports(paths);
  const file = wanted && (await ReportFile.open(wanted.path));
  if (!file) endWithReader();
  try {
    file?.requireReplaceable();
    // The file comes last, as it may be one of those being read.
    if (stream) for (const piece of reportPieces(header, runs(), stream.options)) await stream.write(piece);
    if (wanted) file?.replace(reportPieces(header, runs(), wanted.options));
  } finally {
    file?.close();
  }
}
