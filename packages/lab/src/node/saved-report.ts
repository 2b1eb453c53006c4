import { closeSync, openSync, readSync, statSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { readWholeText } from "@amulets/plumbing/read";
import { countRuns, type RunRecord, runAt } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { FORMAT_VERSION, type ReportHeader, runsOf } from "../report/header.js";
import { RUNS_OPEN } from "../report/json.js";
import { isHeader, isRecordOf } from "../report/shapes.js";

const CHUNK_BYTES: number = 64 * 1024;
const MOST_MEBIBYTES_WHOLE: number = 500;
/** Far more than a header or a run takes. */
const LONGEST_LINE: number = 16 * 2 ** 20;

/** @internal A JSON report on disk, finished or not. */
export interface SavedReport {
  readonly path: string;
  readonly header: ReportHeader;
  /** Reads its runs afresh. A torn last line is dropped; any other damage is an error. */
  runs(): Iterable<RunRecord>;
}

/** Opens a JSON report, or gives undefined if the file is something else. */
export function readSavedReport(path: string): SavedReport | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) throw new CallError(`there is no file "${path}"`);
  if (found.isDirectory()) throw new CallError(`"${path}" is a folder; name the files in it`);

  // A report that another program has laid out anew, or that comes through a pipe, is read whole.
  const start = found.isFile() ? firstLine(path) : "";
  const isAsWritten = start.endsWith(RUNS_OPEN);
  if (!isAsWritten && found.size > MOST_MEBIBYTES_WHOLE * 2 ** 20) return undefined;
  const parsed = parse(isAsWritten ? `${start}]}` : readWholeText(path, MOST_MEBIBYTES_WHOLE));
  if (typeof parsed !== "object" || parsed === null || !("formatVersion" in parsed && "runs" in parsed)) {
    return undefined;
  }
  if (parsed.formatVersion !== FORMAT_VERSION) {
    throw new CallError(
      `${path} has format version ${JSON.stringify(parsed.formatVersion)}; this Amulets reads ${FORMAT_VERSION}`,
    );
  }
  const { runs } = parsed;
  if (!isHeader(parsed) || !Array.isArray(runs))
    throw new CallError(`${path} is damaged: its header isn't whole`);
  const header = headerAlone(parsed);
  return { path, header, runs: () => checkRuns(path, header, isAsWritten ? runLines(path) : runs) };
}

function headerAlone(report: ReportHeader): ReportHeader {
  const { formatVersion, engineVersion, player, playerOptions, playerHash } = report;
  const { rulesHash, seeds, shard, watchCommand, game } = report;
  return {
    formatVersion,
    engineVersion,
    player,
    playerOptions,
    playerHash,
    rulesHash,
    seeds,
    shard,
    watchCommand,
    game,
  };
}

function* checkRuns(path: string, header: ReportHeader, values: Iterable<unknown>): Generator<RunRecord> {
  const runs = runsOf(header);
  let index = 0;
  for (const value of values) {
    if (index >= countRuns(runs)) throw new CallError(`${path} is damaged: it has more runs than its batch`);
    const wanted = runAt(runs, index++);
    if (!isRecordOf(value, wanted) || value.floor > header.game.lastFloor) {
      throw new CallError(
        `${path} is damaged: its run ${index} should be seed ${wanted.seed} as ${wanted.classId}`,
      );
    }
    yield value;
  }
}

function* runLines(path: string): Generator<unknown> {
  let number = 0;
  let tornLine: number | undefined;
  for (const line of lines(path)) {
    if (++number === 1 || line === "") continue;
    if (tornLine !== undefined) throw new CallError(`${path} is damaged: line ${tornLine} can't be read`);
    if (line.length > LONGEST_LINE) throw new CallError(`${path} is damaged: line ${number} has no end`);
    if (line.startsWith("]")) return;
    const value = parse(line.replace(/,$/, ""));
    if (value === undefined) tornLine = number;
    else yield value;
  }
}

export function firstLine(path: string): string {
  const [line = ""] = lines(path);
  return line;
}

/** Trimmed, which also drops carriage returns and a byte-order mark. A line that is too long is cut, and is the last. */
function* lines(path: string): Generator<string> {
  const file = openSync(path, "r");
  try {
    const buffer = Buffer.alloc(CHUNK_BYTES);
    const decoder = new StringDecoder();
    let rest = "";
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      const parts = decoder.write(buffer.subarray(0, size)).split("\n");
      parts[0] = rest + parts[0];
      rest = parts.pop()!;
      for (const part of parts) yield part.trim();
      if (rest.length > LONGEST_LINE) {
        yield rest;
        return;
      }
    }
    yield rest.trim();
  } finally {
    closeSync(file);
  }
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
