import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { Report } from "../diagnostics/report.js";
import { fold, plainSpaces } from "../syntax/characters.js";
import { decodeText, type Encoding } from "../syntax/decode.js";
import { LINE_END } from "../syntax/line-ends.js";
import { parseInto } from "../syntax/parse.js";
import { type Entry, findEntry, type RawRecord } from "../syntax/raw-record.js";
import { encodeText } from "./encode.js";
import {
  type Draft,
  type DraftEntry,
  entryLines,
  recordLines,
  requireReadsBack,
  WriteError,
} from "./write-records.js";

/** By folded key. Without a value, the key is to go. */
type KeyChanges = Map<string, { readonly key: string; readonly value?: string }>;

/** What stands in place of a line of the original, by its number. */
type Replacements = Map<number, readonly string[]>;

/**
 * A hand-written file, to be changed in a few places. Every other line stays byte for byte, and so do its
 * line ends and its encoding.
 */
export class RecordDocument {
  /** As they were read: changes show only in `toString` and `toBytes`. */
  readonly records: readonly RawRecord[];
  readonly diagnostics: readonly Diagnostic[];
  private readonly isReadable: boolean;
  private readonly encoding: Encoding;
  private readonly prefix: string;
  private readonly suffix: string;
  /** Lines and line ends in turn. */
  private readonly pieces: readonly string[];
  private readonly changes: Map<RawRecord, KeyChanges | "removed"> = new Map();
  private readonly added: Draft[] = [];

  constructor(input: string | Uint8Array, { file = "input" }: { file?: string } = {}) {
    const report = new Report();
    const decoded = decodeText(input, file, report);
    const records = decoded && parseInto(report, decoded.text, file);
    const text = decoded?.text ?? "";
    this.records = records ?? [];
    this.diagnostics = report.diagnostics;
    this.isReadable = records !== undefined;
    this.encoding = decoded?.encoding ?? "utf-8";
    this.prefix = text.startsWith("\ufeff") ? "\ufeff" : "";
    this.suffix = text.endsWith("\x1a") ? "\x1a" : "";
    const body = text.slice(this.prefix.length, text.length - this.suffix.length);
    this.pieces = body.split(new RegExp(`(${LINE_END.source})`));
  }

  /** The first record whose `id`, or other key, has this value. */
  find(id: string, idKey: string = "id"): RawRecord | undefined {
    return this.records.find((record) => plainSpaces(findEntry(record, idKey)?.value ?? "\n") === id);
  }

  /** Changes a key where it stands, or adds it under the record's last, lined up with the others. */
  set(record: RawRecord | string, key: string, value: string): this {
    this.changesOf(record).set(fold(key), { key, value });
    return this;
  }

  unset(record: RawRecord | string, key: string): this {
    this.changesOf(record).set(fold(key), { key });
    return this;
  }

  /** Takes out its header and keys. Comments stay. */
  remove(record: RawRecord | string): this {
    this.changes.set(this.own(record), "removed");
    return this;
  }

  /** Adds a record at the end. */
  add(record: Draft): this {
    this.added.push(record);
    return this;
  }

  /** Throws a `WriteError` if a change would not read back as it was given. */
  toString(): string {
    if (!this.isReadable)
      throw new WriteError(`the file can't be changed: ${this.diagnostics.at(-1)?.message}`);
    const replacements: Replacements = new Map();
    const expected = this.records.flatMap((record) => this.rewrite(record, replacements) ?? []);
    const text = this.prefix + this.join(replacements) + this.suffix;
    requireReadsBack(text, [...expected, ...this.added], this.diagnostics.length > 0);
    return text;
  }

  toBytes(): Uint8Array {
    return encodeText(this.toString(), this.encoding);
  }

  private own(record: RawRecord | string): RawRecord {
    const found = typeof record === "string" ? this.find(record) : record;
    if (found && found.file === this.records[0]?.file) return found;
    throw new WriteError(
      `the file has no record ${typeof record === "string" ? `'${record}'` : "like that"}`,
    );
  }

  private changesOf(record: RawRecord | string): KeyChanges {
    const own = this.own(record);
    const changes = this.changes.get(own) ?? new Map();
    if (changes === "removed") throw new WriteError(`the [${own.type}] on line ${own.line} has been removed`);
    this.changes.set(own, changes);
    return changes;
  }

  private line(number: number): string | undefined {
    return this.pieces[2 * (number - 1)];
  }

  /** Notes the record's new lines, and gives what it should then read as. */
  private rewrite(record: RawRecord, replacements: Replacements): Draft | undefined {
    const changes = this.changes.get(record);
    if (!changes) return record;
    const lastLine = record.entries.at(-1)?.lastLine ?? record.line;
    const replace = ({ line, lastLine: last }: Entry, lines: readonly string[]): void => {
      for (let number = line; number <= last; number++)
        replacements.set(number, number === line ? lines : []);
    };
    if (changes === "removed") {
      replacements.set(record.line, []);
      for (const entry of record.entries) replace(entry, []);
      // One of the blank lines around it goes too. The piece after the last line end is no line.
      const isBlank = (number: number): boolean =>
        this.line(number)?.trim() === "" && !!this.line(number + 1);
      if (isBlank(record.line - 1) && !this.line(lastLine + 1)?.trim()) replacements.set(record.line - 1, []);
      else if (record.line === 1 && isBlank(lastLine + 1)) replacements.set(lastLine + 1, []);
      return undefined;
    }

    const entries: DraftEntry[] = [];
    const waiting = new Map(changes);
    for (const entry of record.entries) {
      const name = fold(entry.key);
      const value = waiting.get(name)?.value;
      waiting.delete(name);
      if (!changes.has(name) || (value === entry.value && entry.operator === "=")) entries.push(entry);
      else if (value === undefined) replace(entry, []);
      else {
        replace(entry, this.changedLines(entry, value));
        entries.push({ key: entry.key, value });
      }
    }
    for (const { key, value } of waiting.values()) {
      if (value === undefined) continue;
      const above = replacements.get(lastLine) ?? [this.line(lastLine)!];
      replacements.set(lastLine, [...above, ...entryLines(this.startFor(key, record), value)]);
      entries.push({ key, value });
    }
    return { type: record.type, entries };
  }

  private changedLines(entry: Entry, value: string): string[] {
    const line = this.line(entry.line)!;
    const hasValueOnLine = entry.valueColumn <= line.trimEnd().length;
    const start = line.slice(0, entry.valueColumn - 1).replace(/[+-]=/, " =");
    const row = entry.lastLine > entry.line ? this.line(entry.lastLine)! : "|";
    const spaced = hasValueOnLine || !/\s=$/.test(start) ? start : `${start} `;
    return entryLines(spaced, value, row.slice(0, row.indexOf("|")));
  }

  /** `key   = `, in the manner of the record's other keys. */
  private startFor(key: string, { entries }: RawRecord): string {
    const model = entries.findLast(({ line, lastLine, value }) => line === lastLine && value !== "");
    if (!model) return `${key} = `;
    const line = this.line(model.line)!;
    const equals = line.indexOf("=");
    const indent = line.slice(0, model.column - 1);
    const gap = line.slice(indent.length + model.key.length, equals).replace(/[+-]/, " ");
    const isAligned = entries.every((entry) => this.line(entry.line)!.indexOf("=") === equals);
    const padded =
      isAligned && /^ +$/.test(gap) ? `${key} `.padEnd(equals - indent.length) : key + gap.slice(0, 1);
    return indent + padded + line.slice(equals, model.valueColumn - 1);
  }

  private join(replacements: Replacements): string {
    const newline = this.pieces[1] ?? "\n";
    const endsOpen = this.pieces.at(-1) !== "";
    let text = "";
    let lastEnd = "";
    let lastLine = "";
    const write = (line: string, end: string): void => {
      text += line + end;
      [lastLine, lastEnd] = [line, end];
    };
    for (let index = 0; index < this.pieces.length - (endsOpen ? 0 : 1); index += 2) {
      const lines = replacements.get(index / 2 + 1) ?? [this.pieces[index]!];
      for (const line of lines) write(line, this.pieces[index + 1] ?? newline);
    }
    for (const record of this.added) {
      if (lastLine.trim() !== "") write("", newline);
      for (const line of recordLines(record)) write(line, newline);
    }
    return endsOpen ? text.slice(0, text.length - lastEnd.length) : text;
  }
}
