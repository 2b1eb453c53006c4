import {
  type Batch,
  countRuns,
  createReportWriter,
  type ReportHeader,
  type RunRecord,
  reportPieces,
  runsOf,
} from "@amulets/lab";
import { ReportFile } from "@amulets/lab/node";
import { withRunner } from "../shell/batches.js";
import type { RunnerOptions } from "../shell/options.js";
import { print, warn } from "../shell/output.js";
import { startProgress } from "../shell/progress.js";
import type { Destinations } from "../shell/reports.js";
import { openReplayFolder } from "./replay-folder.js";

/** Plays the part of a batch that the header names, less what the file already has, and reports on all of it. */
export async function playAndReport(
  batch: Batch,
  header: ReportHeader,
  { stream, file: wanted }: Destinations,
  options: RunnerOptions & { readonly replays?: string },
): Promise<void> {
  const runs = runsOf(header);
  const total = countRuns(runs);
  const writer = stream && createReportWriter(header, stream.options);
  // A floor or table that can't be reported must be refused before the runs, not after.
  if (wanted) createReportWriter(header, wanted.options);
  const show = async (run: RunRecord): Promise<void> => writer && stream.write(writer.add(run));

  const file = wanted && (await ReportFile.open(wanted.path));
  try {
    const saved = (): Iterable<RunRecord> => file?.savedRuns(header) ?? [];
    let done = 0;
    for (const _ of saved()) done++;
    const keepReplay =
      options.replays === undefined ? undefined : openReplayFolder(options.replays, runs, done);
    if (done > 0)
      warn(`${wanted?.path} has ${done} of the ${total} runs${done < total ? "; going on from there" : ""}`);
    for (const run of saved()) await show(run);

    await withRunner(options, async (runner, signal) => {
      const progress = startProgress(total, done);
      try {
        for await (const run of runner.play({ ...batch, ...runs, skip: done }, { signal })) {
          keepReplay?.(run);
          file?.keep(header, run);
          if (run.stopped) warn(`seed ${run.seed}, ${run.class}: ${run.cause}`);
          await show(run);
          progress.advance();
          done++;
        }
      } finally {
        progress.stop();
      }
    });

    if (wanted && done === total) file?.replace(reportPieces(header, saved(), wanted.options));
    if (writer) await stream.write(writer.finish());
    else if (done < total) {
      for (const piece of reportPieces(header, saved(), { format: "text", floor: wanted?.options.floor })) {
        await print(piece);
      }
    }
    if (done < total)
      warn(`interrupted after ${done} of ${total} runs${file ? "; the same command goes on from here" : ""}`);
  } finally {
    file?.close();
  }
}
