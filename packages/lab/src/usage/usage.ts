/**
 * How far one run got with the game's records. Each is a key such as `item.harpoon`, in one list at most; one way of
 * using an item has a key of its own, such as `item.harpoon.thrown`.
 */
export interface Usage {
  /** It was seen, or it acted. */
  readonly met?: readonly string[];
  /** It was at hand and never used: an item in the pack, an ability, a trap that was found. */
  readonly idle: readonly string[];
  readonly used: readonly string[];
}

/** `hero` is the items, abilities and spells that the hero had. `all` adds everything that it met. */
export type UsageScope = "hero" | "all";

/** Each stage implies those before it. A record that is never used, such as a vault, goes from 0 to USED. */
export const MET: number = 1;
export const HAD: number = 2;
export const USED: number = 3;

/** The ways of using an item that only some of its keys bear on. */
export type Manner = "thrown" | "applied";

export function keyOf(collection: string, id: string, manner?: Manner): string {
  return manner === undefined ? `${collection}.${id}` : `${collection}.${id}.${manner}`;
}
