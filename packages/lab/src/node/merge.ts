import { countRuns, type RunRecord } from "../batch/batch.js";
import { CallError } from "../batch/errors.js";
import { mismatch, type ReportHeader, runsOf } from "../report/header.js";
import { readSavedReport, type SavedReport } from "./saved-report.js";

const MISSING_NAMED: number = 10;

/** The shards of a batch, as one report. */
export interface Merged {
  readonly header: ReportHeader;
  runs(): Iterable<RunRecord>;
}

/**
 * Joins the JSON reports of a batch's shards, given in any order; a whole batch's report is its only shard.
 * Everything is checked before it returns: each shard is there once, finished, and of the same batch.
 */
export function mergeReports(paths: readonly string[]): Merged {
  const parts = paths.map(readPart).sort((a, b) => shardOf(a).index - shardOf(b).index);
  const [first] = parts;
  if (first === undefined) throw new CallError("there are no files to merge");
  const { count } = shardOf(first);

  parts.forEach((part, at) => {
    const difference = mismatch(part.header, first.header);
    if (difference)
      throw new CallError(`${part.path} does not belong with ${first.path}: it has ${difference}`);
    const shard = shardOf(part);
    if (shard.count !== count || shard.index < 1 || shard.index > count) {
      throw new CallError(
        `${part.path} is shard ${shard.index}/${shard.count}, but ${first.path} is one of ${count}`,
      );
    }
    const previous = parts[at - 1];
    if (previous && shardOf(previous).index === shard.index) {
      throw new CallError(`shard ${shard.index}/${count} is repeated: ${previous.path} and ${part.path}`);
    }
  });
  if (parts.length < count) throw new CallError(describeMissing(parts, count));
  parts.forEach(requireFinished);

  return {
    header: { ...first.header, shard: undefined },
    *runs(): Generator<RunRecord> {
      for (const part of parts) yield* part.runs();
    },
  };
}

function readPart(path: string): SavedReport {
  const report = readSavedReport(path);
  if (report) return report;
  throw new CallError(
    `${path} isn't a JSON report of the bot's runs, or is no longer valid JSON; write each shard with --out FILE.json`,
  );
}

function shardOf({ header }: SavedReport): { index: number; count: number } {
  return header.shard ?? { index: 1, count: 1 };
}

function describeMissing(parts: readonly SavedReport[], count: number): string {
  const present = new Set(parts.map((part) => shardOf(part).index));
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < MISSING_NAMED; index++) {
    if (!present.has(index)) missing.push(`${index}/${count}`);
  }
  const more = count - parts.length - missing.length;
  if (missing.length === 1) return `shard ${missing[0]} is missing`;
  return `shards ${missing.join(", ")}${more > 0 ? ` and ${more} more` : ""} are missing`;
}

function requireFinished(part: SavedReport): void {
  const wanted = countRuns(runsOf(part.header));
  let found = 0;
  for (const _ of part.runs()) found++;
  if (found < wanted) {
    throw new CallError(`${part.path} is unfinished, with ${found} of ${wanted} runs; run its command again`);
  }
}
