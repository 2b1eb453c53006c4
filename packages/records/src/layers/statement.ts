import type { Collection } from "../schema/collection.js";
import { findType } from "../schema/collection.js";
import type { RecordType } from "../schema/record-type.js";
import { fold, plainSpaces } from "../syntax/characters.js";
import type { Entry, RawRecord } from "../syntax/raw-record.js";
import type { Patch } from "./patch.js";

/** What one record of a layer asks for. */
export interface Statement extends Patch {
  readonly record: RawRecord;
  /** Undefined if its header names no declared type. */
  readonly type: RecordType | undefined;
  readonly id: string | undefined;
  readonly idEntry: Entry | undefined;
  readonly like: Entry | undefined;
  readonly remove: Entry | undefined;
}

export function readStatement(record: RawRecord, collection: Collection | undefined): Statement {
  const type = collection && findType(collection, record.type);
  const idKey = collection ? collection.idKey && fold(collection.idKey) : "id";
  const entries: Entry[] = [];
  const special: Partial<Record<"id" | "like" | "unset" | "remove", Entry>> = {};
  for (const entry of record.entries) {
    const name = entry.operator === "=" ? fold(entry.key) : undefined;
    const isLayerKey = name === "unset" || (idKey && (name === "like" || name === "remove"));
    if (idKey && name === idKey) special.id = entry;
    else if (isLayerKey && !type?.find(name)) special[name] = entry;
    else entries.push(entry);
  }
  const id = collection?.isSingle
    ? ""
    : special.id?.value
      ? identify(special.id.value, collection)
      : undefined;
  const { like, unset, remove } = special;
  const isAnyType = !!collection && !type && fold(record.type) === fold(collection.name);
  return {
    record,
    type,
    isAnyType,
    id,
    idEntry: special.id,
    like,
    unset,
    remove,
    entries,
    isBroad: id === "*",
  };
}

/** Ids are exact, unless they are keywords. */
export function identify(text: string, collection: Collection | undefined): string {
  const isKeyword = collection?.idKey && collection.types[0]?.find(collection.idKey)?.field.choices;
  return isKeyword ? fold(text) : plainSpaces(text);
}
