import { behaviorOf, familyOf, type GameData, hasLooks, type ItemKind } from "@amulets/content";

/** The name of a kind that has looks is only what follows "potion of", and two kinds may share it. */
export function itemName(kind: ItemKind, data: GameData): string {
  const { name, type } = kind;
  if (kind.family === undefined) return type === "potion" || type === "scroll" ? `${type} of ${name}` : name;
  const family = familyOf(kind, behaviorOf(data));
  const noun = family.name ?? family.id.replaceAll("_", " ");
  const isWhole = ` ${name} `.toLowerCase().includes(` ${noun.toLowerCase()} `) || name.includes(" of ");
  return hasLooks(family) && !isWhole ? `${noun} of ${name}` : name;
}
