import type { Place } from "../diagnostics/diagnostic.js";

/** The records that a file's ids may name. A `Catalog` is one. */
export interface KnownRecords {
  ids(collection: string): readonly string[];
  placeOf(collection: string, id: string): Place | undefined;
  textOf(collection: string, id: string, key: string): string | undefined;
  /** What a record does, in plain text, for the help that is shown with its id. */
  explain?(collection: string, id: string): string | undefined;
}

export const NO_RECORDS: KnownRecords = { ids: () => [], placeOf: () => undefined, textOf: () => undefined };

/** Which record is meant. */
export interface RecordId {
  readonly collection: string;
  readonly id: string;
}
