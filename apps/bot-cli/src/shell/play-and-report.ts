import { type Batch, countRuns, type ReportHeader, runsOf } from "@amulets/lab";
import { type Destinations, openReplayFolder, Reporting } from "@amulets/lab/node";
import { endWithReader, print, startProgress, warn } from "@amulets/plumbing/terminal";
import { withRunner } from "./batches.js";
import type { ContentOptions, RunnerOptions } from "./options.js";
import { originOf } from "./origin.js";

/** Plays the part of a batch that the header names, less what the file already has, and reports on all of it. */
export async function playAndReport(
  batch: Batch,
  header: ReportHeader,
  destinations: Destinations,
  options: RunnerOptions & ContentOptions & { readonly replays?: string },
): Promise<void> {
  const runs = runsOf(header);
  const total = countRuns(runs);
  if (destinations.file === undefined && options.replays === undefined) endWithReader();
  const reporting = await Reporting.open(header, destinations);
  try {
    const skip = reporting.runCount;
    const keepReplay =
      options.replays === undefined
        ? undefined
        : openReplayFolder(options.replays, runs, skip, originOf(options));
    if (skip > 0) {
      warn(
        `${destinations.file?.path} has ${skip} of the ${total} runs${skip < total ? "; going on from there" : ""}`,
      );
    }
    await withRunner(options, async (runner, signal) => {
      await reporting.showSaved();
      const progress = startProgress(total, skip);
      try {
        for await (const run of runner.play({ ...batch, ...runs, skip }, { signal })) {
          keepReplay?.(run);
          if (run.stopped) warn(`seed ${run.seed}, ${run.class}: ${run.cause}`);
          await reporting.add(run);
          progress.advance();
        }
      } finally {
        progress.stop();
        // Whatever cut the batch short, what was played is reported, and JSON that was begun is closed.
        if (reporting.runCount > 0 || total === 0) await reporting.finish(print);
      }
    });
    if (reporting.runCount < total) {
      const advice = destinations.file ? "; the same command goes on from here" : "";
      warn(`interrupted after ${reporting.runCount} of ${total} runs${advice}`);
    }
  } finally {
    reporting.close();
  }
}
