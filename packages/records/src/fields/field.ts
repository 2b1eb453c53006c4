import type { FieldReader } from "./field-reader.js";
import type { FieldValue } from "./field-value.js";

/** How one key's text becomes a value and back, with all that tools need to explain it. */
export interface Field<Value> {
  /** Reports mistakes through `value`. After one, whatever is returned is ignored. */
  read(value: FieldValue): Value | undefined;
  write(value: Value): string;
  /** What may be written, for the reference and for hover help: "a whole number, 1 to 99". */
  readonly accepts: string;
  readonly help?: string;
  /** The value when the key is left out. */
  readonly default?: Value;
  /** The key may be left out although it has no default. */
  readonly isOptional?: boolean;
  /** What leaving an optional key out comes to, as text. `+=` and `-=` start from it. */
  implied?(textInForce: TextInForce): string | undefined;
  /** There is no key: the value is always the default. */
  readonly isConstant?: boolean;
  /** Works the value out from the record's other keys, in place of the default of a constant. */
  derive?(reader: FieldReader): Value | undefined;
  /** What `+=` and `-=` do to it. Without this or a main part they are refused. */
  readonly changes?: "whole numbers" | "decimals" | "list";
  /** Your own `+=` and `-=`, tried first: the changed text, or undefined to leave it to `changes`. */
  change?(current: string, amount: string, adds: boolean): string | undefined;
  readonly parts?: Parts;
  /** In a list of `name:value` words, `+=` gives a name that is there already its new value. */
  readonly hasUniqueNames?: boolean;
  /** Its value is a `Color`, which an editor shows as a swatch. */
  readonly isColor?: boolean;
  /** The keywords that it takes, each with its help. */
  readonly choices?: Readonly<Record<string, string>>;
  /** The collection whose ids it takes. */
  readonly refersTo?: string;
  /**
   * For a value with a syntax of its own, such as a formula: the names that may follow this much of its text.
   * Undefined leaves it to `choices` and `refersTo`.
   */
  termsAfter?(before: string): readonly Term[] | undefined;
}

/** A keyword, or any id of a collection. An editor puts its `ending` after it, such as a function's bracket. */
export type Term = (
  | { readonly keyword: string; readonly help?: string }
  | { readonly collection: string }
) & {
  readonly ending?: string;
};

/** The text of any record's key, written or not. A single record's id is "". */
export type TextInForce = (collection: string, id: string, key: string) => string | undefined;

/** The pieces of a value that a layer may set or change on their own, as in `ranged.damage += 1`. */
export interface Parts {
  /** The names of those in a value's text. */
  names(whole: string): readonly string[];
  find(whole: string, name: string): Part | undefined;
  /** The one that `+=` and `-=` on the whole value change. */
  readonly main?: string;
}

/** One piece of a value, as its `Parts` found it. */
export interface Part {
  readonly field: Field<unknown>;
  /** Undefined if the whole lacks it so far. */
  readonly text: string | undefined;
  /** The whole value, with this part's text replaced. */
  replace(text: string): string;
}

/** What every field takes. */
export interface FieldOptions<Value> {
  /** What the key means, for an editor's hover and a reference page. */
  readonly help?: string;
  /** The value when the key is left out. Without one the key is required, unless the field is `optional`. */
  readonly default?: Value;
}

export type ValueOfField<Declared> = Declared extends Field<infer Value> ? Value : never;

/** A field of your own. Only `read` is needed; a value is written with `String` unless you say how. */
export function field<Value>(definition: Pick<Field<Value>, "read"> & Partial<Field<Value>>): Field<Value> {
  return { accepts: "text", write: String, ...definition };
}

/** The same field, but undefined when its key is left out. */
export function optional<Value>(required: Field<Value>): Field<Value | undefined> {
  return { ...required, isOptional: true };
}

/** A property with no key in the file, to tell the types of one collection apart. */
export function constant<const Value>(value: Value): Field<Value> {
  return field({ read: () => value, default: value, isConstant: true });
}

/** A property with no key in the file, worked out from the record's other keys. */
export function derived<Value>(derive: (reader: FieldReader) => Value | undefined): Field<Value | undefined> {
  return field({ read: () => undefined, derive, isConstant: true, isOptional: true });
}

/** What a key comes to when it isn't written. */
export function unwrittenText(
  declared: Field<unknown> | undefined,
  textInForce: TextInForce,
): string | undefined {
  return declared?.default === undefined
    ? declared?.implied?.(textInForce)
    : declared.write(declared.default);
}

/** @internal */
export function isRequired(declared: Field<unknown>): boolean {
  return !declared.isOptional && declared.default === undefined;
}
