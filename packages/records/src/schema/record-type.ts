import type { Field, ValueOfField } from "../fields/field.js";
import type { FieldReader } from "../fields/field-reader.js";
import { fold } from "../syntax/characters.js";

export type Fields = Readonly<Record<string, Field<unknown>>>;

type OptionalNames<Declared extends Fields> = {
  [Name in keyof Declared]: undefined extends ValueOfField<Declared[Name]> ? Name : never;
}[keyof Declared];

type Flatten<Parts> = { [Name in keyof Parts]: Parts[Name] } & {};

/** The object that a set of fields reads into. */
export type ValueOfFields<Declared extends Fields> = Flatten<
  { readonly [Name in Exclude<keyof Declared, OptionalNames<Declared>>]: ValueOfField<Declared[Name]> } & {
    readonly [Name in OptionalNames<Declared>]?: ValueOfField<Declared[Name]>;
  }
>;

/** A key as it is written in files, with its property and its field. */
export interface DeclaredKey {
  /** In the file. */
  readonly key: string;
  /** In the value. */
  readonly property: string;
  readonly field: Field<unknown>;
}

/** The declaration of one `[type]`, as `recordType` makes it. */
export interface RecordType<Value = unknown> {
  readonly name: string;
  readonly help?: string;
  /** In reading order. */
  readonly keys: readonly DeclaredKey[];
  /** Every property, undefined. */
  readonly blank: Readonly<Record<string, undefined>>;
  /** The key of that name, in any letter case. */
  find(key: string): DeclaredKey | undefined;
  check?(value: Partial<Value>, reader: FieldReader): void;
}

export interface RecordTypeOptions<Value> {
  /** What such a record is, for an editor's hover. */
  readonly help?: string;
  /** The key in the file for a property. By default they are spelt alike; see `snakeCase`. */
  readonly spelling?: (property: string) => string;
  /** Checks between keys. It runs even after mistakes, with each faulty key undefined. */
  readonly check?: (value: Partial<Value>, reader: FieldReader) => void;
}

/** Declares a `[name]` record: its TypeScript type, its checks and its help all come from `fields`. */
export function recordType<Declared extends Fields>(
  name: string,
  fields: Declared,
  { help, spelling, check }: RecordTypeOptions<ValueOfFields<Declared>> = {},
): RecordType<ValueOfFields<Declared>> {
  const keys = Object.entries(fields).map(([property, field]) => ({
    key: spelling?.(property) ?? property,
    property,
    field,
  }));
  const byKey = new Map(keys.filter(({ field }) => !field.isConstant).map((each) => [fold(each.key), each]));
  const blank = Object.fromEntries(keys.map(({ property }) => [property, undefined]));
  return { name, help, keys, blank, check, find: (key) => byKey.get(key) ?? byKey.get(fold(key)) };
}

/** A key as written, folded: `ranged.damage` is a part of `ranged`, if one of the types gives that parts. */
export function splitKey(types: readonly RecordType[], written: string): { key: string; part?: string } {
  const key = fold(written);
  const dot = key.indexOf(".");
  const isPart = dot > 0 && types.some((type) => type.find(key.slice(0, dot))?.field.parts);
  return isPart ? { key: key.slice(0, dot), part: key.slice(dot + 1) } : { key };
}

/** `maxSpeed` as `max_speed`. */
export function snakeCase(property: string): string {
  return property.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}
