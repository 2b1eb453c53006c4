import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { Report } from "../diagnostics/report.js";
import type { SourceFile } from "../schema/catalog.js";
import type { Collection } from "../schema/collection.js";
import { decodeText } from "../syntax/decode.js";
import type { KnownRecords, RecordId } from "./known-records.js";

/** A file, with the collections that it may hold. */
export interface RecordFile extends SourceFile {
  readonly collections: readonly Collection[];
  /** Set if it may not be changed. It says why, and follows "it is", as "built in" does. */
  readonly whyFixed?: string | undefined;
}

/** Files that were checked together. */
export interface CheckedFiles {
  /** The lowest layer first. */
  readonly files: readonly RecordFile[];
  readonly known: KnownRecords;
  readonly diagnostics: readonly Diagnostic[];
  /** If your program itself gives this id a meaning, a sentence that says so. No rename goes from it or to it. */
  whyReserved?(record: RecordId): string | undefined;
}

/** Files that can be checked again with other texts, given by the files' names. */
export interface Checkable {
  readonly checked: CheckedFiles;
  checkWith(texts: ReadonlyMap<string, string>): CheckedFiles;
}

const decoded: WeakMap<Uint8Array, string> = new WeakMap();

/** What offsets into a file count in. Bytes lose their byte-order mark, as in an editor; if they aren't text, it is "". */
export function textOf({ name, content }: SourceFile): string {
  if (typeof content === "string") return content;
  const text =
    decoded.get(content) ?? decodeText(content, name, new Report())?.text.replace(/^\ufeff/, "") ?? "";
  decoded.set(content, text);
  return text;
}
