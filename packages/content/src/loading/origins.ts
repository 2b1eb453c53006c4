import type { Catalog } from "@amulets/records";

/** A sort of record with ids of its own, or one that a game has just one of. */
export type CollectionName =
  | "monster"
  | "item"
  | "vault"
  | "class"
  | "trap"
  | "sound"
  | "tile"
  | "goal"
  | "rules"
  | "combat"
  | "effect"
  | "element"
  | "status"
  | "trait"
  | "stat"
  | "table"
  | "family"
  | "variant"
  | "ability"
  | "level"
  | "terrain"
  | "field"
  | "floor"
  | "spawn"
  | "loot"
  | "mechanics"
  | "game";

/**
 * Where each record and key came from, after all mods and settings. Keys are spelt as in the files, and the
 * id of the rules is "". Records with mistakes are here too.
 */
export type Origins = Pick<Catalog, "ids" | "placeOf" | "textOf" | "textInForce">;
