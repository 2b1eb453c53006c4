import type { Collection } from "../schema/collection.js";
import { findType } from "../schema/collection.js";
import { fold, plainSpaces } from "../syntax/characters.js";
import type { Entry, RawRecord } from "../syntax/raw-record.js";
import type { Patch } from "./patch.js";

/** What one record of a layer asks for. */
export interface Statement extends Patch {
  readonly record: RawRecord;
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
  return { record, id, idEntry: special.id, like, unset, remove, entries, isBroad: id === "*" };
}

/** Ids are exact, unless they are keywords. */
export function identify(text: string, collection: Collection | undefined): string {
  const isKeyword = collection?.idKey && collection.types[0]?.find(collection.idKey)?.field.choices;
  return isKeyword ? fold(text) : plainSpaces(text);
}

/** The `like` loops among a layer's statements: each member's id, to the ids of its loop in order. */
export function findLikeLoops(
  byId: ReadonlyMap<string, Statement>,
  collection: Collection | undefined,
): Map<string, readonly string[]> {
  const loops = new Map<string, readonly string[]>();
  const visited = new Set<string>();
  for (const [start, { like }] of byId) {
    if (!like) continue;
    const path: string[] = [];
    let id: string | undefined = start;
    while (id !== undefined && !visited.has(id)) {
      visited.add(id);
      path.push(id);
      const parent: Entry | undefined = byId.get(id)?.like;
      id = parent && identify(parent.value, collection);
    }
    const loop = id !== undefined && path.includes(id) ? path.slice(path.indexOf(id)) : [];
    for (const member of loop) loops.set(member, loop);
  }
  return loops;
}
