import { isBlank } from "../syntax/characters.js";
import { parseRecords } from "../syntax/parse.js";
import type { Operator } from "../syntax/raw-record.js";

/** One `key = value` to be written. */
export interface DraftEntry {
  readonly key: string;
  readonly value: string;
  readonly operator?: Operator;
}

/** A record to be written. A parsed record is one too. */
export interface Draft {
  readonly type: string;
  readonly entries: readonly DraftEntry[];
}

/** What was to be written would not read back the same. */
export class WriteError extends Error {
  override readonly name: string = "WriteError";
}

/** Text that reads back as these records. Throws a `WriteError` for anything that the format can't hold. */
export function writeRecords(records: readonly Draft[]): string {
  const text = records.map((record) => `${recordLines(record).join("\n")}\n`).join("\n");
  requireReadsBack(text, records);
  return text;
}

export function recordLines({ type, entries }: Draft): string[] {
  const width = entries.reduce((widest, each) => Math.max(widest, each.key.length + signOf(each).length), 0);
  const lines = entries.flatMap((entry) =>
    entryLines(`${entry.key.padEnd(width + 1 - signOf(entry).length)}${signOf(entry)}= `, entry.value),
  );
  return [`[${type}]`, ...lines];
}

/** `start` is all before the value, such as `speed = `. */
export function entryLines(start: string, value: string, rowIndent: string = ""): string[] {
  if (value === "") return [start.trimEnd()];
  // Only a row can keep a leading space.
  if (!value.includes("\n") && !isBlank(value.charCodeAt(0))) return [start + value];
  return [start.trimEnd(), ...value.split("\n").map((row) => `${rowIndent}|${row}`)];
}

/** Reading is the one definition of what the format holds, so writing asks it. */
export function requireReadsBack(
  text: string,
  records: readonly Draft[],
  mayHaveErrors: boolean = false,
): void {
  if (readsBack(text, records, mayHaveErrors)) return;
  for (const { type, entries } of records) {
    if (!canHold({ type, entries: [] }))
      throw new WriteError(`a record's type can't be ${JSON.stringify(type)}`);
    for (const { key, value, operator } of entries) {
      if (!canHold({ type, entries: [{ key, operator, value: "" }] })) {
        throw new WriteError(`a key of [${type}] can't be ${JSON.stringify(key)}`);
      }
      if (!canHold({ type, entries: [{ key, value }] })) {
        throw new WriteError(`'${key}' of [${type}] can't hold ${JSON.stringify(value.slice(0, 200))}`);
      }
    }
  }
  const reason = parseRecords(text).diagnostics[0]?.message ?? "they would change meaning";
  throw new WriteError(`the records wouldn't read back: ${reason}`);
}

function signOf({ operator = "=" }: DraftEntry): string {
  return operator.slice(0, -1);
}

function canHold(record: Draft): boolean {
  return readsBack(recordLines(record).join("\n").concat("\n"), [record], false);
}

function readsBack(text: string, wanted: readonly Draft[], mayHaveErrors: boolean): boolean {
  const { records, diagnostics } = parseRecords(text);
  // Half a surrogate pair survives in a string, but not in a file.
  if (/\p{Cs}/u.test(text) || (diagnostics.length > 0 && !mayHaveErrors)) return false;
  return records.length === wanted.length && records.every((record, index) => isSame(record, wanted[index]!));
}

function isSame(read: Draft, wanted: Draft): boolean {
  return (
    read.type === wanted.type &&
    read.entries.length === wanted.entries.length &&
    wanted.entries.every(({ key, value, operator = "=" }, index) => {
      const entry = read.entries[index]!;
      return entry.key === key && entry.value === value && entry.operator === operator;
    })
  );
}
