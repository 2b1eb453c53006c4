import type { LoadedContent } from "@amulets/content";
import { collectionFor, findEntry, parseRecords, type RawRecord, type RecordType } from "@amulets/records";
import { collectionCalled, type FileRef, type Folder, fileAt, fileOf } from "../project/project.js";
import { kindsIn } from "./kinds.js";

/** A record of the game, wherever it is written. The id of a single record, such as the rules, is "". */
export interface Subject {
  readonly collection: string;
  readonly id: string;
}

/** What a preview needs of a game that may still have mistakes. */
export type Loaded = Pick<LoadedContent, "partial" | "origins">;

/** A place in a file. Lines and columns count from 1. */
export interface Location {
  readonly file: FileRef;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
  readonly length?: number | undefined;
}

/** The record's declared type. Of a faulty record in a file of several types, it may be unknown. */
export function typeOf({ partial }: Loaded, { collection, id }: Subject): RecordType | undefined {
  const { types } = collectionCalled(collection);
  if (types.length === 1) return types[0];
  const { type }: { type?: string } = kindsIn(partial, collection).get(id)?.value ?? {};
  return types.find(({ name }) => name === type);
}

/** The record with this id in a file's text. */
export function recordIn(text: string, { collection, id }: Subject): RawRecord | undefined {
  const { idKey = "", isSingle } = collectionCalled(collection);
  const { collections } = fileOf(collection);
  return parseRecords(text).records.findLast(
    (record) =>
      collectionFor(collections, record.type).name === collection &&
      (isSingle || findEntry(record, idKey)?.value === id),
  );
}

/** Where a record is written: among the project's own files if they name it, and else in the base's. A built-in is nowhere. */
export function locate(
  { origins }: Loaded,
  subject: Subject,
  own: Folder["files"] = {},
  base: Folder["files"] = {},
): Location | undefined {
  const { name } = fileOf(subject.collection);
  const record = recordIn(own[name] ?? "", subject);
  if (record) return { file: { name, layer: "own" }, line: record.line };
  const place = origins.placeOf(subject.collection, subject.id);
  const file = place && fileAt(place.file);
  if (file) return { file, line: place.line };
  // The record began as a built-in, which the base may have changed.
  const change = place && recordIn(base[name] ?? "", subject);
  return change && { file: { name, layer: "base" }, line: change.line };
}
