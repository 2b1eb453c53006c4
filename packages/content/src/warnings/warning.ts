import type { CollectionName } from "../loading/origins.js";

/** Something valid that can't be meant, at a key of a record. */
export interface Warning {
  readonly collection: CollectionName;
  readonly id: string;
  /** The keys that bear on it. It is shown at the one that was changed last, or else the first. */
  readonly keys: readonly string[];
  readonly code: string;
  readonly message: string;
  readonly hint?: string;
  /** A word of the key that doesn't exist, and those that do, for a "did you mean". */
  readonly misspelt?: { readonly word: string; readonly among: ReadonlySet<string> };
}
