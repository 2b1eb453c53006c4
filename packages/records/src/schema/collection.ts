import { fold } from "../syntax/characters.js";
import type { RecordType } from "./record-type.js";

/** The record types that share a file and one set of ids. */
export interface Collection<Value = unknown> {
  /** What references call it. A layer may also use it as a header that stands for any of the types. */
  readonly name: string;
  readonly types: readonly RecordType<Value>[];
  /** The key that identifies a record. Without one, records are only ever added. */
  readonly idKey: string | undefined;
  /** One record with no id, which layers change. */
  readonly isSingle: boolean;
  /** As in "no {noun} is called 'x'". */
  readonly noun: string;
  /** Your own words for an id that is used twice. It is then reported before the record's other keys. */
  readonly repeatedId?: (id: string, firstLine: number) => string;
}

export type CollectionOptions = Partial<Pick<Collection, "idKey" | "isSingle" | "noun" | "repeatedId">>;

/** The value that a record type or a collection reads into. */
export type Infer<Declared> =
  Declared extends Collection<infer Value> ? Value : Declared extends RecordType<infer Value> ? Value : never;

/** Declares some record types that share a file and one set of ids. */
export function collection<const Types extends readonly RecordType[]>(
  name: string,
  types: Types,
  options: CollectionOptions = {},
): Collection<Infer<Types[number]>> {
  const idKey = types.some((type) => type.find("id")) ? "id" : undefined;
  return { name, types, idKey, isSingle: false, noun: name, ...options };
}

/** A type on its own is a collection of the same name. */
export function asCollection<Value>(declared: Collection<Value> | RecordType<Value>): Collection<Value> {
  return "types" in declared ? declared : (collection(declared.name, [declared]) as Collection<Value>);
}

/** Of the collections that share a file, the one that a header belongs to. The first takes the unknown. */
export function collectionFor(sharing: readonly Collection[], header: string): Collection {
  const isOwner = (each: Collection): boolean => !!findType(each, header) || fold(each.name) === fold(header);
  return sharing.find(isOwner) ?? sharing[0]!;
}

export function findType<Value>({ types }: Collection<Value>, name: string): RecordType<Value> | undefined {
  return types.find((type) => type.name === name) ?? types.find((type) => fold(type.name) === fold(name));
}
