import { appendFileSync, closeSync, existsSync, mkdirSync, openSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { tryLock } from "@amulets/plumbing/lock";
import { writeWhole } from "@amulets/plumbing/write";
import type { RunRecord } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { mismatch, type ReportHeader } from "../report/header.js";
import { jsonRun, jsonStart } from "../report/json.js";
import { firstLine, readSavedReport, type SavedReport } from "./saved-report.js";

/** How each format but JSON begins. Such a file can be made again, so a new report may replace it. */
const RENDERED_REPORT: RegExp =
  /^(<!doctype html>$|# The bot's \d+ runs$|.+ \d+ {2}(won {2}|died |stuck) floor \d|(class|floor|cause|monster|item|source),[^ ]+$)/;

/** The file that a report goes to, held against other writers until it is closed. */
export class ReportFile {
  private readonly shownPath: string;
  private readonly path: string;
  private readonly unlock: () => void;
  private journal: number | undefined;

  private constructor(shownPath: string, path: string, unlock: () => void) {
    this.shownPath = shownPath;
    this.path = path;
    this.unlock = unlock;
  }

  static async open(path: string): Promise<ReportFile> {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory() || /(^|[\\/])$/.test(path)) {
      throw new CallError(`"${path}" is a folder; name a file for the report`);
    }
    mkdirSync(dirname(path), { recursive: true });
    const realPath = existsSync(path)
      ? realpathSync(path)
      : join(realpathSync(dirname(path)), basename(path));
    const unlock = await tryLock(realPath);
    if (!unlock) throw new CallError(`another process is writing ${path}; wait for it, or name another file`);
    return new ReportFile(path, realPath, unlock);
  }

  /** Refuses a file that holds anything but a report. */
  requireReplaceable(): void {
    this.read();
  }

  private read(): SavedReport | undefined {
    if (!statSync(this.path, { throwIfNoEntry: false })?.size) return undefined;
    const report = readSavedReport(this.shownPath);
    if (report || RENDERED_REPORT.test(firstLine(this.path))) return report;
    throw new CallError(
      `${this.shownPath} exists and isn't a report that can be read; it is kept, so name another file`,
    );
  }

  /** The runs of this batch that the file already has. Another batch's are refused. */
  savedRuns(header: ReportHeader): Iterable<RunRecord> {
    const saved = this.isTornHeader(header) ? undefined : this.read();
    if (!saved) return [];
    const shardOf = ({ shard }: ReportHeader): string => (shard ? `${shard.index}/${shard.count}` : "none");
    const [found, wanted] = [shardOf(saved.header), shardOf(header)];
    const difference =
      mismatch(saved.header, header) ??
      (found === wanted ? undefined : `another shard (${found}, not ${wanted})`);
    if (difference) {
      throw new CallError(
        `${this.shownPath} holds runs with ${difference}; it is kept, so name another file or remove it`,
      );
    }
    return saved.runs();
  }

  /** Keeps a run on disk, after the saved ones, so that a crash doesn't lose it. */
  keep(header: ReportHeader, run: RunRecord): void {
    if (this.journal !== undefined) {
      appendFileSync(this.journal, jsonRun(run, false));
      return;
    }
    // Written anew, which drops a torn line and undoes any other program's layout.
    this.replace(journalPieces(header, this.savedRuns(header), run));
    this.journal = openSync(this.path, "a");
  }

  /** Replaces the file, whole or not at all. The pieces may be read from the file as it was. */
  replace(pieces: Iterable<string>): void {
    this.closeJournal();
    writeWhole(this.path, pieces, { draftName: `.${basename(this.path)}.draft` });
  }

  close(): void {
    this.closeJournal();
    this.unlock();
  }

  private closeJournal(): void {
    if (this.journal !== undefined) closeSync(this.journal);
    this.journal = undefined;
  }

  private isTornHeader(header: ReportHeader): boolean {
    const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
    const start = Buffer.from(jsonStart(header));
    return (
      size > 0 && size < start.length && start.subarray(0, size).toString().trim() === firstLine(this.path)
    );
  }
}

function* journalPieces(
  header: ReportHeader,
  saved: Iterable<RunRecord>,
  next: RunRecord,
): Generator<string> {
  yield jsonStart(header);
  let isFirst = true;
  for (const run of saved) {
    yield jsonRun(run, isFirst);
    isFirst = false;
  }
  yield jsonRun(next, isFirst);
}
