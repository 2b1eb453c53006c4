import { type Field, isRequired } from "../fields/field.js";
import { FieldReader } from "../fields/field-reader.js";
import { FieldValue } from "../fields/field-value.js";
import type { Reading } from "../fields/trial.js";
import { findType } from "../schema/collection.js";
import { type RecordType, splitKey } from "../schema/record-type.js";
import { fold } from "../syntax/characters.js";
import type { Entry } from "../syntax/raw-record.js";
import { changeEntry } from "./change-entry.js";
import type { LayeredRecord } from "./layered-record.js";
import type { StandingRecords } from "./standing-records.js";

export interface Patch {
  /** The plain keys of the record that makes the change. */
  readonly entries: readonly Entry[];
  readonly unset: Entry | undefined;
  /** Its id is `*`. */
  readonly isBroad: boolean;
  /** Its header is the collection's name, which stands for any of the types. */
  readonly isAnyType: boolean;
}

export function applyPatch(
  record: LayeredRecord,
  patch: Patch,
  { collection, report, textInForce }: StandingRecords,
): LayeredRecord {
  const type = collection && findType(collection, record.type);
  // A change to every record of every type passes over the types that lack the key.
  const isForOthers = (key: string): boolean =>
    patch.isBroad &&
    patch.isAnyType &&
    !type?.find(key) &&
    !!collection?.types.some((other) => other.find(key));
  const reader = new FieldReader({ ...record, entries: [] }, report);
  const entries = new Map(record.entries.map((entry) => [fold(entry.key), entry]));
  const unsetKeys = (unset: FieldValue, from: Map<string, Entry>): void => {
    for (const word of unset.reportIfEmpty() ? [] : unset.words()) {
      if (!isForOthers(word.text)) unsetKey(from, word, patch, type, record);
    }
  };
  if (patch.unset) {
    const trial: Reading = {
      accepts: "keys that may be left out",
      read: (unset) => unsetKeys(unset, new Map(entries)),
    };
    unsetKeys(new FieldValue("unset", patch.unset, reader, trial), entries);
  }

  for (const entry of patch.entries) {
    const { key: name, part } = splitKey(collection?.types ?? [], entry.key);
    if (isForOthers(name)) continue;
    const field = type?.find(name)?.field;
    // An unknown key is passed on whatever its operator, to be reported with the others.
    const isPlain = (entry.operator === "=" && part === undefined) || (type && !field);
    if (!isPlain && record.isPartial && !entries.has(name)) continue;
    const { isBroad } = patch;
    const next = isPlain
      ? entry
      : changeEntry({ previous: entries.get(name), entry, field, part, isBroad, reader, textInForce });
    if (!next) continue;
    entries.delete(name);
    const isEmptied = next.derivedFrom && next.value === "";
    if (!isEmptied || (field && !emptyMeansAbsent(field))) entries.set(name, next);
  }
  return { ...record, entries: [...entries.values()], mistake: record.mistake ?? reader.mistake };
}

function emptyMeansAbsent(field: Field<unknown>): boolean {
  return (
    !isRequired(field) && (field.default === undefined || ["", "none"].includes(field.write(field.default)))
  );
}

function unsetKey(
  entries: Map<string, Entry>,
  word: FieldValue,
  patch: Patch,
  type: RecordType | undefined,
  record: LayeredRecord,
): void {
  const name = fold(word.text);
  const declared = type?.find(name);
  const isGivenAgain = patch.entries.some(({ key, operator }) => operator === "=" && fold(key) === name);
  if (declared && isRequired(declared.field) && !isGivenAgain) {
    const hint = "only a key that may be left out can be unset";
    word.error("missing-key", `[${type?.name}] needs '${declared.key}'`, { hint });
  } else if (!entries.delete(name) && !declared && (type || !(patch.isBroad || record.isPartial))) {
    const known = type?.keys.map(({ key }) => key) ?? entries;
    word.error("unknown-key", `unknown key '${word.text}'`, word.suggest(known));
  }
}
