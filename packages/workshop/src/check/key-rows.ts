import type { DeclaredKey } from "@amulets/records";
import { collectionCalled } from "../project/project.js";
import { type Loaded, type Subject, typeOf } from "./subject.js";

/** One key of a record, once `like`, `+=` and the mod have done their work. */
export interface KeyRow {
  readonly key: string;
  /** As it would be written. Empty if the key has no value. */
  readonly value: string;
  /** The base's value, if that is different. */
  readonly was: string | undefined;
  /** It isn't written anywhere: any value is the default. */
  readonly isLeftOut: boolean;
  readonly help: string | undefined;
}

/** Every key that the record's type has, but its id. */
export function keyRows(loaded: Loaded, baseline: Loaded, subject: Subject): KeyRow[] {
  const { collection, id } = subject;
  const { idKey, isSingle } = collectionCalled(collection);
  const isInBase = isSingle || baseline.origins.placeOf(collection, id) !== undefined;
  const valueIn = ({ origins }: Loaded, { key, field }: DeclaredKey): string =>
    origins.textOf(collection, id, key) ?? (field.default === undefined ? "" : field.write(field.default));
  return (typeOf(loaded, subject)?.keys ?? [])
    .filter(({ key, field }) => key !== idKey && !field.isConstant)
    .map((declared) => {
      const [value, was] = [valueIn(loaded, declared), valueIn(baseline, declared)];
      return {
        key: declared.key,
        value,
        was: isInBase && was !== value ? was : undefined,
        isLeftOut: loaded.origins.textOf(collection, id, declared.key) === undefined,
        help: declared.field.help,
      };
    });
}
