import type { Place } from "../diagnostics/diagnostic.js";
import { fold } from "./characters.js";

/** What stands between a key and its value. */
export type Operator = "=" | "+=" | "-=";

/** One `key = value`, with any rows that continue it. Line 0 means that it is from no file. */
export interface Entry {
  /** As written. Keys are compared without regard to case. */
  readonly key: string;
  readonly operator: Operator;
  /** Trimmed. Rows are joined with LF. */
  readonly value: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly valueColumn: number;
  /** The line of its last row, or else `line`. */
  readonly lastLine: number;
  /** On a value that layers worked out: the `+=` or `-=` that made it, and what that changed. */
  readonly derivedFrom?: { readonly change: Entry; readonly previous: Entry | undefined };
}

/** A `[type]` and the entries under it, all still text. The line and column are those of the type's name. */
export interface RawRecord {
  readonly type: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly entries: readonly Entry[];
}

/** A record's entry for a key, if it has one. */
export function findEntry(record: Pick<RawRecord, "entries">, key: string): Entry | undefined {
  const wanted = fold(key);
  return record.entries.find((entry) => entry.key === key || fold(entry.key) === wanted);
}

export function headerPlace({ file, line, column, type }: RawRecord): Place {
  return { file, line, column, length: type.length };
}

export function keyPlace({ file, line, column, key }: Entry): Place {
  return { file, line, column, length: key.length };
}

/** Where the value is written; the key, if the value is empty or in rows. */
export function valuePlace(entry: Entry): Place {
  const { file, line, lastLine, valueColumn, value } = entry.derivedFrom?.change ?? entry;
  if (value === "" || lastLine > line) return keyPlace(entry);
  return { file, line, column: valueColumn, length: value.length };
}
