import type { Mistake } from "../fields/field-reader.js";
import type { RawRecord } from "../syntax/raw-record.js";

/** A record as the layers leave it. Each entry keeps the place that last changed it, latest last. */
export interface LayeredRecord extends RawRecord {
  readonly id: string | undefined;
  /** The layer that added it, from 0. */
  readonly layer: number;
  /** How many `like`s lie between it and a record that has none. */
  readonly likeDepth: number;
  /** The line on which an earlier record of its layer has the same id. */
  readonly repeats?: number;
  /** What went wrong in layering it. That is already reported. */
  readonly mistake?: Mistake;
  /** Its keys may be missing through no fault of its own, as when its parent can't be found. */
  readonly isPartial?: boolean;
}

/** One set of records, to be laid over those before it. */
export interface Layer {
  readonly records: readonly RawRecord[];
  /** An unknown id is a mistake, unless the record has a `like`. For settings from a command line. */
  readonly onlyChanges?: boolean;
}

/** The keys that layers act on themselves, with their help. A type that declares one of them keeps it. */
export const LAYER_KEYS = {
  like: "Starts from a copy of the record with this id.",
  unset: "Drops these keys from the record.",
  remove: "Drops the whole record.",
} as const;
