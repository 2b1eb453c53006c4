import type { Catalog, Diagnostic, Place } from "@amulets/records";

export type CollectionName =
  "monster" | "item" | "vault" | "class" | "trap" | "sound" | "tile" | "goal" | "rules";

/** Where each record and key came from, after all mods and settings. The id of the rules is "". */
export interface Origins {
  /** Where a key (spelt as in the file) last got its value; without one, the record's header. */
  placeOf(collection: CollectionName, id: string, key?: string): Place | undefined;
  /** A key's value as text, if any layer gives it. */
  textOf(collection: CollectionName, id: string, key: string): string | undefined;
  /** Every id of a collection, in order, also those of records with mistakes. */
  ids(collection: string): readonly string[];
  /** A warning at `placeOf(collection, id, key)`, with its source line. */
  warning(collection: CollectionName, id: string, key: string | undefined, finding: Finding): Diagnostic;
}

export type Finding = Pick<Diagnostic, "code" | "message" | "hint">;

export function originsIn(catalog: Catalog): Origins {
  return {
    placeOf: (collection, id, key) => catalog.placeOf(collection, id, key),
    textOf: (collection, id, key) => catalog.textOf(collection, id, key),
    ids: (collection) => catalog.ids(collection),
    warning(collection, id, key, finding): Diagnostic {
      const place = catalog.placeOf(collection, id, key) ?? { file: collection };
      const sourceLine = catalog.report.sourceLine(place);
      return {
        severity: "warning",
        ...finding,
        ...(place.line ? { ...place, sourceLine } : { file: place.file }),
      };
    },
  };
}
