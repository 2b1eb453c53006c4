import { GAME_FILES } from "@amulets/content";
import type { Field } from "@amulets/records";
import { collectionCalled } from "../project/project.js";
import { type Loaded, type Subject, typeOf } from "./subject.js";

/** Each word is judged by all before it, which on a runaway line would take minutes. */
const LONGEST_VALUE: number = 5000;

/** The other records that a record's keys and formulas name, each once. */
export function namedBy(loaded: Loaded, subject: Subject): Subject[] {
  const { origins } = loaded;
  const named = new Map<string, Subject>();
  for (const { key, field } of typeOf(loaded, subject)?.keys ?? []) {
    if (!field.refersTo && !field.termsAfter) continue;
    const text =
      origins.textOf(subject.collection, subject.id, key)?.slice(0, LONGEST_VALUE).toLowerCase() ?? "";
    for (const { 0: id, index } of text.matchAll(/\w+/g)) {
      if (text[index - 1] === ":") continue;
      for (const collection of collectionsAt(field, text, index, id)) {
        if (origins.placeOf(collection, id)) named.set(`${collection} ${id}`, { collection, id });
      }
    }
  }
  named.delete(`${subject.collection} ${subject.id}`);
  return [...named.values()];
}

/** The records whose keys or formulas name this one. */
export function namersOf(loaded: Loaded, { collection, id }: Subject): Subject[] {
  return GAME_FILES.flatMap((file) => file.collections)
    .flatMap(({ name }) => subjectsIn(loaded, name))
    .filter((other) =>
      namedBy(loaded, other).some((each) => each.collection === collection && each.id === id),
    );
}

function subjectsIn({ origins }: Loaded, collection: string): Subject[] {
  return (collectionCalled(collection).isSingle ? [""] : origins.ids(collection)).map((id) => ({
    collection,
    id,
  }));
}

function collectionsAt(field: Field<unknown>, text: string, index: number, word: string): string[] {
  const terms = field.termsAfter?.(text.slice(0, index));
  if (!terms) return field.refersTo ? [field.refersTo] : [];
  const after = text.slice(index + word.length).trimStart();
  return terms.flatMap((term) =>
    "collection" in term && after.startsWith(term.ending ?? "") ? term.collection : [],
  );
}
