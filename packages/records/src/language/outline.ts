import type { Collection } from "../schema/collection.js";
import { parseRecords } from "../syntax/parse.js";
import { findEntry, headerPlace, valuePlace } from "../syntax/raw-record.js";
import { spanFinder } from "./positions.js";
import { Site } from "./site.js";
import type { Span } from "./tokens.js";

/** A record, from its header to its last line. */
export interface Heading extends Span {
  readonly type: string;
  readonly collection: string;
  readonly id: string | undefined;
  /** Its key `name`, if it has one. */
  readonly name: string | undefined;
  /** Its id, or else its type. */
  readonly focus: Span;
}

/** A file's records as they are written, faulty ones included. */
export function headingsIn(text: string, collections: readonly Collection[]): Heading[] {
  const spanOf = spanFinder(text);
  return parseRecords(text).records.map((record) => {
    const { collection, id } = new Site(record, collections);
    const idEntry = id ? findEntry(record, collection.idKey!) : undefined;
    const lastLine = record.entries.at(-1)?.lastLine ?? record.line;
    return {
      from: spanOf({ line: record.line }).from,
      to: spanOf({ line: lastLine, column: Number.MAX_SAFE_INTEGER }).to,
      type: record.type,
      collection: collection.name,
      id: id || undefined,
      name: findEntry(record, "name")?.value,
      focus: spanOf(idEntry ? valuePlace(idEntry) : headerPlace(record)),
    };
  });
}
