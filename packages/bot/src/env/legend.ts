import { behaviorOf, familyOf, type GameData, hasLooks } from "@amulets/content";

/** What the numbers of an observation stand for. Each list is indexed by them. */
export interface Legend {
  /** 0 is the unexplored, then come the plain terrains, and then the game's own. */
  readonly terrain: readonly string[];
  /** 0 is none in these four. After the kinds of item come "unknown potion 1" and so on, for looks in order of first sight. */
  readonly item: readonly string[];
  readonly monster: readonly string[];
  readonly trap: readonly string[];
  readonly field: readonly string[];
  /** The entries of `stats` and of `statuses`. */
  readonly stats: readonly string[];
  readonly statuses: readonly string[];
  /** The columns of each row of `pack` and `worn`. */
  readonly itemColumns: readonly string[];
}

const PLAIN_TERRAIN: readonly string[] = [
  "unexplored",
  "wall",
  "closed_door",
  "floor",
  "cave_floor",
  "stairs",
  "open_door",
  "stairs_up",
];

export const FACTS = ["x", "y", "depth", "turn", "score", "amulets", "spell_wait", "question"] as const;

export function unknownName(family: string, number: number): string {
  return `unknown ${family} ${number}`;
}

export function legendOf(data: GameData): Legend {
  const behavior = behaviorOf(data);
  const idsOf = (kinds: Iterable<{ readonly id: string }>): string[] => Array.from(kinds, ({ id }) => id);
  const unknowns = [...behavior.families.values()]
    .filter(hasLooks)
    .flatMap((family) =>
      data.items
        .filter((kind) => familyOf(kind, behavior) === family)
        .map((_, index) => unknownName(family.id, index + 1)),
    );
  return {
    terrain: [...PLAIN_TERRAIN, ...behavior.terrains.keys()],
    item: ["none", ...idsOf(data.items), ...unknowns],
    monster: ["none", ...idsOf(data.monsters)],
    trap: ["none", ...idsOf(data.traps)],
    field: ["none", ...behavior.fields.keys()],
    stats: [...FACTS, ...behavior.stats.keys()],
    statuses: [...behavior.statuses.keys()],
    itemColumns: ["item", "count", "plus", "hit_plus", "charges", "cursed", "hidden"],
  };
}
