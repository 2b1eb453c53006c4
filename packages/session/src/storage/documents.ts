import { StorageError } from "@amulets/engine";
import type { Store } from "../host.js";

const FORMAT_VERSION: number = 1;

export type Fields = Readonly<Record<string, unknown>>;

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" ? { ...value } : {};
}

export function stringsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((each) => typeof each === "string") : [];
}

/** The fields of a JSON text, or none. */
export function parseFields(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text.replace(/^\uFEFF/, "")));
  } catch {
    return {};
  }
}

export function writeDocument(kind: string, body: object): string {
  return `${JSON.stringify({ formatVersion: FORMAT_VERSION, amulets: kind, ...body }, undefined, 1)}\n`;
}

/** Throws a StorageError that says why the text is no such document. */
export function readDocument(kind: string, text: string): Fields {
  const fields = parseFields(text);
  if (fields.amulets !== kind) throw new StorageError(`The file of ${kind} is damaged.`);
  if (fields.formatVersion === FORMAT_VERSION) return fields;
  throw new StorageError(`The file of ${kind} is from another version of Amulets.`);
}

/** `stem` + `ending`, with a number between them if that name is taken. */
export async function freeName(store: Store, stem: string, ending: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const name = `${stem}${copy === 1 ? "" : `-${copy}`}${ending}`;
    if ((await store.read(name)) === undefined) return name;
  }
}

/** Keeps a copy of a file that can't be read, before its name is used again. Gives the copy's name. */
export async function setAside(store: Store, name: string, text: string): Promise<string> {
  const copy = await freeName(store, name.replace(/\.json$/, ".unreadable"), ".json");
  await store.write(copy, text);
  return copy;
}

export function placeOf(store: Store, name: string): string {
  return store.locate?.(name) ?? name;
}
