import { type Field, isRequired } from "../fields/field.js";
import { reference } from "../fields/text.js";
import { choice, list, yesNo } from "../fields/words.js";
import { LAYER_KEYS } from "../layers/layered-record.js";
import type { Collection } from "../schema/collection.js";
import type { DeclaredKey, RecordType } from "../schema/record-type.js";

const declared: WeakMap<Collection, Map<RecordType, readonly DeclaredKey[]>> = new WeakMap();

/** A type's own keys, then those that layers act on, declared in the same way. */
export function keysOf(collection: Collection, type: RecordType): readonly DeclaredKey[] {
  const byType = declared.get(collection) ?? new Map<RecordType, readonly DeclaredKey[]>();
  const keys = byType.get(type) ?? declareKeys(collection, type);
  declared.set(collection, byType.set(type, keys));
  return keys;
}

function declareKeys(collection: Collection, type: RecordType): DeclaredKey[] {
  const own = type.keys.filter(({ field }) => !field.isConstant);
  const unsettable = own
    .filter(({ field }) => !isRequired(field))
    .map(({ key, field }) => [key, field.help ?? ""]);
  const layerFields: Record<string, Field<unknown>> = {
    unset: {
      ...list(choice(Object.fromEntries(unsettable)), { help: LAYER_KEYS.unset }),
      accepts: "a list of keys",
    },
    ...(collection.idKey && {
      like: reference(collection.name, { help: LAYER_KEYS.like }),
      remove: yesNo({ help: LAYER_KEYS.remove }),
    }),
  };
  const layerKeys = Object.entries(layerFields)
    .filter(([key]) => !type.find(key))
    .map(([key, field]) => ({ key, property: key, field: { ...field, isOptional: true } }));
  return [...own, ...layerKeys];
}

/** The text of the field's default, if it has one worth showing. */
export function defaultText(field: Field<unknown>): string | undefined {
  return (field.default !== undefined && field.write(field.default)) || undefined;
}

/** "a whole number, 1 to 9; 3 if left out". */
export function summaryOf(field: Field<unknown>): string {
  const fallback = defaultText(field);
  return `${field.accepts}; ${isRequired(field) ? "required" : fallback ? `${fallback} if left out` : "optional"}`;
}
