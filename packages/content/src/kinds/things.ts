import { traitsOf } from "../behavior/bearers.js";
import { behaviorOf } from "../behavior/behavior.js";
import type { GameData } from "../game-data.js";

const TACTICS = ["throwing", "terrain"] as const;

/** @internal A way of playing that a player can be barred from. */
export type Tactic = (typeof TACTICS)[number];

/** Something whose worth can be asked, and that a goal's `of` can name. */
export interface Thing {
  readonly type: "item" | "gift" | "ability" | "monster" | "tactic";
  readonly id: string;
}

/** No run can be won without these. */
const INDISPENSABLE: ReadonlySet<string> = new Set(["gold", "amulet", "key"]);

/**
 * What a word stands for: an id, one with its type as in `item.harpoon`, a family, or a type such as `monsters`.
 * @internal
 */
export function thingsNamed(data: GameData, word: string): Thing[] {
  return namedThings(data).flatMap(({ names, ...thing }) => (names.includes(word) ? thing : []));
}

/** @internal Every word that stands for something. */
export function wordsForThings(data: GameData): Set<string> {
  return new Set(namedThings(data).flatMap(({ names }) => names));
}

function namedThings(data: GameData): (Thing & { readonly names: readonly string[] })[] {
  const behavior = behaviorOf(data);
  const gifts = new Set(
    data.classes.flatMap((kind) => traitsOf(kind, behavior).map(({ trait }) => trait.id)),
  );
  const named = (type: Thing["type"], id: string, ...groups: string[]): Thing & { names: string[] } => ({
    type,
    id,
    names: [id, `${type}.${id}`, ...groups],
  });
  return [
    ...data.items
      .filter(({ type }) => !INDISPENSABLE.has(type))
      .map(({ id, type, family = type }) => named("item", id, "items", family)),
    ...[...gifts].map((id) => named("gift", id, "gifts")),
    ...[...behavior.abilities.keys()].map((id) => named("ability", id, "abilities")),
    ...data.monsters.map(({ id }) => named("monster", id, "monsters")),
    ...TACTICS.map((id) => named("tactic", id)),
  ];
}
