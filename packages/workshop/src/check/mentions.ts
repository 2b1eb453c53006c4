import { GAME_FILES } from "@amulets/content";
import { namesIn } from "@amulets/records/language";
import { collectionCalled } from "../project/project.js";
import { type Loaded, type Subject, typeOf } from "./subject.js";

/** @internal The other records that a record's keys and formulas name, each once. */
export function namedBy(loaded: Loaded, subject: Subject): Subject[] {
  const { origins } = loaded;
  const named = new Map<string, Subject>();
  for (const { key, field } of typeOf(loaded, subject)?.keys ?? []) {
    const text = origins.textOf(subject.collection, subject.id, key) ?? "";
    const names = namesIn(field, text, (collection, id) => !!origins.placeOf(collection, id));
    for (const record of names.flatMap(({ records }) => records))
      named.set(`${record.collection} ${record.id}`, record);
  }
  named.delete(`${subject.collection} ${subject.id}`);
  return [...named.values()];
}

/** @internal The records whose keys or formulas name this one. */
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
