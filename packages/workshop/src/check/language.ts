import { collectionFor } from "@amulets/records";
import { createLanguage, type KnownRecords, type Language } from "@amulets/records/language";
import { explainRecord } from "../preview/explain.js";
import { explainCreature } from "../preview/explain-creature.js";
import { collectionsIn, type FileRef } from "../project/project.js";
import type { Loaded, Subject } from "./subject.js";

/** @internal Completion, help and definitions for one of a game's files, with what each record does. */
export function languageOf(loaded: Loaded, file: FileRef): Language {
  return createLanguage(collectionsIn(file), knownIn(loaded));
}

/** A game's records, as the language service asks about them. */
export function knownIn({ partial, origins }: Loaded, icons: Iterable<string> = []): KnownRecords {
  const explain = (collection: string, id: string): string[] =>
    collection === "monster" || collection === "class"
      ? explainCreature(partial, { collection, id })
      : explainRecord(partial, { collection, id });
  return {
    ids: (collection) => (collection === "icon" ? [...icons] : origins.ids(collection)),
    placeOf: (collection, id) => origins.placeOf(collection, id),
    textOf: (collection, id, key) => origins.textOf(collection, id, key),
    explain: (collection, id) => explain(collection, id).join("\n"),
  };
}

/**
 * The record that an offset of a file lies in, if it has an id so far. Anywhere else in rules.txt, it is the rules.
 * @internal
 */
export function subjectAt(text: string, offset: number, file: FileRef): Subject | undefined {
  const collections = collectionsIn(file);
  const record = createLanguage(collections).recordAt(text, offset);
  const { name: collection, isSingle } = collectionFor(collections, record?.type ?? "");
  const id = isSingle ? "" : record?.id;
  return id === undefined ? undefined : { collection, id };
}
