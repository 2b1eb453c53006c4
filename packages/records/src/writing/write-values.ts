import { FieldReader } from "../fields/field-reader.js";
import type { FieldValue } from "../fields/field-value.js";
import { asCollection, type Collection } from "../schema/collection.js";
import type { RecordType } from "../schema/record-type.js";
import { parseRecords } from "../syntax/parse.js";
import type { RawRecord } from "../syntax/raw-record.js";
import { type Draft, WriteError, writeRecords } from "./write-records.js";

type Properties = Readonly<Record<string, unknown>>;

/**
 * Text that `readRecords` reads back as these values, with keys at their defaults left out. Throws a
 * `WriteError` for a value that would be refused or come back changed. References are not followed.
 */
export function writeValues<Value extends object>(
  declared: Collection<Value> | RecordType<Value>,
  values: readonly NoInfer<Value>[],
): string {
  const { types, idKey, isSingle } = asCollection<unknown>(declared);
  if (isSingle && values.length > 1) throw new WriteError(`there can be only one [${declared.name}]`);
  const typed = (values as readonly Properties[]).map((value) => ({ value, type: typeOf(value, types) }));
  const text = writeRecords(typed.map(({ value, type }) => draftOf(value, type)));

  const ids = new Set<unknown>();
  parseRecords(text).records.forEach((record, index) => {
    const { value, type } = typed[index]!;
    requireSameValue(record, value, type);
    const idProperty = idKey && type.find(idKey)?.property;
    const id = idProperty ? value[idProperty] : undefined;
    if (id === "*" || ids.has(id)) throw new WriteError(`the id '${id}' can't be used here`);
    if (id !== undefined) ids.add(id);
  });
  return text;
}

function typeOf(value: Properties, types: readonly RecordType[]): RecordType {
  const fitting = types.filter(({ keys }) =>
    keys.every(({ property, field }) => !field.isConstant || value[property] === field.default),
  );
  if (fitting.length === 1) return fitting[0]!;
  throw new WriteError("a value must fit exactly one type: tell them apart with a constant()");
}

function draftOf(value: Properties, type: RecordType): Draft {
  const given = type.keys.filter(
    ({ property, field }) => value[property] !== undefined && !isEqual(value[property], field.default),
  );
  return {
    type: type.name,
    entries: given.map(({ key, property, field }) => ({ key, value: field.write(value[property]) })),
  };
}

class TrustingReader extends FieldReader {
  override resolve(_value: FieldValue, collection: string): RawRecord {
    return { ...this.record, type: collection, entries: [] };
  }
}

function requireSameValue(record: RawRecord, value: Properties, type: RecordType): void {
  const reader = new TrustingReader(record);
  const changed = type.keys.find(
    ({ key, property, field }) => !isEqual(reader.read(key, field), value[property]),
  );
  if (!changed) type.check?.(value, reader);
  if (reader.mistake) throw new WriteError(`a [${type.name}] can't be written: ${reader.mistake.message}`);
  if (changed) throw new WriteError(`'${changed.key}' of [${type.name}] would read back as another value`);
}

function isEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  if (a instanceof Date && b instanceof Date) return a.getTime() === b.getTime();
  if (Symbol.iterator in a && Symbol.iterator in b) {
    const [ours, theirs] = [[...(a as Iterable<unknown>)], [...(b as Iterable<unknown>)]];
    return ours.length === theirs.length && ours.every((item, index) => isEqual(item, theirs[index]));
  }
  return Object.keys({ ...a, ...b }).every((name) =>
    isEqual((a as Properties)[name], (b as Properties)[name]),
  );
}
