import { existsSync, mkdirSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { tryLock } from "@amulets/plumbing/lock";
import { appendWhole, writeWhole } from "@amulets/plumbing/write";
import type { RunRecord } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { mismatch, type ReportHeader } from "../report/header.js";
import { jsonRun, jsonStart } from "../report/json.js";
import { firstLine, readSavedReport, type SavedReport } from "./saved-report.js";

/** How each format but JSON begins. Such a file can be made again, so a new report may replace it. */
const RENDERED_REPORT: RegExp =
  /^(<!doctype html>$|# The bot's \d+ runs$|.+ \d+ {2}(won {2}|died |stuck) floor \d|(class|floor|cause|monster|item|source),[^ ]+$)/;

const UNFINISHED: string = ".unfinished";

/** The file that a report goes to, held against other writers until it is closed. */
export class ReportFile {
  private readonly shownPath: string;
  private readonly path: string;
  private readonly unlock: () => void;
  /** Where runs are being added, once one has been. */
  private journal: string | undefined;
  private hasReadBeside: boolean = false;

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
    this.read(this.shownPath);
  }

  private read(path: string): SavedReport | undefined {
    if (!statSync(path, { throwIfNoEntry: false })?.size) return undefined;
    const report = readSavedReport(path);
    if (report || RENDERED_REPORT.test(firstLine(path))) return report;
    throw new CallError(
      `${path} exists and isn't a report that can be read; it is kept, so name another file`,
    );
  }

  /** Runs are kept in the file itself, unless that holds a rendered report, which stays until the new one is whole. */
  private journalPath(): string {
    const isRendered = existsSync(this.path) && RENDERED_REPORT.test(firstLine(this.path));
    return isRendered ? this.path + UNFINISHED : this.path;
  }

  /** The runs of this batch that the file already has. Another batch's are refused. */
  savedRuns(header: ReportHeader): Iterable<RunRecord> {
    const journal = this.journalPath();
    this.hasReadBeside = journal !== this.path;
    const saved = this.isTornHeader(header)
      ? undefined
      : this.read(this.hasReadBeside ? journal : this.shownPath);
    if (!saved) return [];
    const shardOf = ({ shard }: ReportHeader): string => (shard ? `${shard.index}/${shard.count}` : "none");
    const [found, wanted] = [shardOf(saved.header), shardOf(header)];
    const difference =
      mismatch(saved.header, header) ??
      (found === wanted ? undefined : `another shard (${found}, not ${wanted})`);
    if (difference) {
      throw new CallError(
        `${saved.path} holds runs with ${difference}; it is kept, so name another file or remove it`,
      );
    }
    return saved.runs();
  }

  /** Keeps a run on disk, after the saved ones, so that a crash doesn't lose it. */
  keep(header: ReportHeader, run: RunRecord): void {
    if (this.journal === undefined) {
      const path = this.journalPath();
      // Written anew, which drops a torn line and undoes any other program's layout.
      this.write(path, journalPieces(header, this.savedRuns(header), run));
      this.journal = path;
    } else appendWhole(this.journal, jsonRun(run, false));
  }

  /** Replaces the file, whole or not at all. The pieces may be read from the file as it was. */
  replace(pieces: Iterable<string>): void {
    this.journal = undefined;
    this.write(this.path, pieces);
    if (this.hasReadBeside) rmSync(this.path + UNFINISHED, { force: true });
  }

  private write(path: string, pieces: Iterable<string>): void {
    writeWhole(path, pieces, { draftName: `.${basename(this.path)}.draft` });
  }

  close(): void {
    this.unlock();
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
