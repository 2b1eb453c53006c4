import { countRuns, type RunRecord } from "../batch/batch.js";
import { type ReportHeader, runsOf } from "../report/header.js";
import { createReportWriter, type ReportOptions, type ReportWriter, reportPieces } from "../report/writer.js";
import { ReportFile } from "./report-file.js";

/** @internal Where a report goes: to a stream, to a file, or to both. */
export interface Destinations {
  readonly stream?: { readonly options: ReportOptions; write(text: string): Promise<void> };
  readonly file?: { readonly options: ReportOptions; readonly path: string };
}

/** @internal Takes a batch's runs as they end, to a stream and to a file. */
export class Reporting {
  /** Those that the file already had, and those added since. */
  runCount: number = 0;
  private readonly header: ReportHeader;
  private readonly destinations: Destinations;
  private readonly writer: ReportWriter | undefined;
  private readonly file: ReportFile | undefined;

  private constructor(header: ReportHeader, destinations: Destinations, file: ReportFile | undefined) {
    this.header = header;
    this.destinations = destinations;
    this.writer = destinations.stream && createReportWriter(header, destinations.stream.options);
    this.file = file;
    for (const _ of this.saved()) this.runCount++;
  }

  static async open(header: ReportHeader, destinations: Destinations): Promise<Reporting> {
    const { file } = destinations;
    if (file === undefined) return new Reporting(header, destinations, undefined);
    // A floor or table that can't be reported must be refused before the runs, not after.
    createReportWriter(header, file.options);
    return new Reporting(header, destinations, await ReportFile.open(file.path));
  }

  async showSaved(): Promise<void> {
    for (const run of this.saved()) await this.show(run);
  }

  async add(run: RunRecord): Promise<void> {
    this.file?.keep(this.header, run);
    this.runCount++;
    await this.show(run);
  }

  /** An unfinished file stays as it is, to be gone on from, and the stream, or else `print`, gets the report of what it holds. */
  async finish(print: (text: string) => Promise<void>): Promise<void> {
    const { header, writer } = this;
    const { stream, file } = this.destinations;
    const isWhole = this.runCount === countRuns(runsOf(header));
    if (file && isWhole) this.file?.replace(reportPieces(header, this.saved(), file.options));
    if (writer) await stream?.write(writer.finish());
    else if (!isWhole) {
      for (const piece of reportPieces(header, this.saved(), {
        format: "text",
        floor: file?.options.floor,
      })) {
        await print(piece);
      }
    }
  }

  close(): void {
    this.file?.close();
  }

  private saved(): Iterable<RunRecord> {
    return this.file?.savedRuns(this.header) ?? [];
  }

  private async show(run: RunRecord): Promise<void> {
    if (this.writer) await this.destinations.stream?.write(this.writer.add(run));
  }
}
