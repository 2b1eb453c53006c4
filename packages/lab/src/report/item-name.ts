import { behaviorOf, familyOf, type GameData, hasLooks, type ItemKind } from "@amulets/content";

/** The name of a kind that has looks may be only what follows "potion of", which two kinds may share. */
export function itemName(kind: ItemKind, data: GameData): string {
  const { name, type } = kind;
  const family = familyOf(kind, behaviorOf(data));
  const noun = family.name ?? family.id.replaceAll("_", " ");
  if (` ${name} `.toLowerCase().includes(` ${noun.toLowerCase()} `)) return name;
  const isShort = type === "potion" || type === "scroll" || (hasLooks(family) && !name.includes(" of "));
  return isShort ? `${noun} of ${name}` : name;
}
