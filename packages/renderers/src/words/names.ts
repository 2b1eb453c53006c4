import { aName, type Range, theName } from "@amulets/content";
import type { ItemView, MonsterRef } from "@amulets/engine";

export function capitalized(text: string): string {
  return text.replace(/^./u, (first) => first.toUpperCase());
}

/** "3–8", or "3". */
export function rangeText({ low, high }: Range): string {
  return low === high ? `${low}` : `${low}–${high}`;
}

/** "1 turn", "3 turns". */
export function counted(count: number, noun: string): string {
  return `${count} ${count === 1 ? noun : pluralOf(noun)}`;
}

/** As in a list: "2 amber potions", "scroll of fear", "+1 cutlass (cursed)". */
export function itemName(item: ItemView): string {
  const name = bareName(item);
  if (item.type === "gold") return `${item.count} ${name}`;
  const bonus = item.bonus === 0 ? "" : `${item.bonus > 0 ? "+" : ""}${item.bonus} `;
  const whole = item.count === 1 ? `${bonus}${name}` : `${item.count} ${bonus}${pluralOf(name)}`;
  return item.cursed ? `${whole} (cursed)` : whole;
}

/** As in a sentence: "an amber potion", "2 arrows", "the Amulet". */
export function anItem(item: ItemView): string {
  const name = itemName(item);
  if (item.type === "gold" || item.count > 1) return name;
  const chosen = item.kind && "article" in item.kind ? item.kind.article : undefined;
  // "A chain mail" is wrong and "cork jacket" is bare, but "the" suits all armour.
  const article = chosen ?? (item.type === "amulet" || item.type === "armor" ? "the" : undefined);
  if (item.bonus === 0) return aName({ name, article });
  // The bonus comes first, so it is what "a" or "an" must suit.
  const isProper = article === "none" || theName({ name: bareName(item) }) === bareName(item);
  return isProper ? name : aName({ name, article: article === "the" ? article : undefined });
}

/** "the ogre", or "something" for one out of sight. */
export function theMonster(monster: MonsterRef | undefined): string {
  return monster === undefined ? "something" : theName(monster.kind);
}

function bareName({ type, kind, look }: ItemView): string {
  if (type !== "potion" && type !== "scroll") return kind?.name ?? type;
  if (kind !== undefined) return `${type} of ${kind.name}`;
  if (look === undefined) return type;
  return type === "potion" ? `${look.name} potion` : `scroll titled ${look.name}`;
}

/** The noun that takes the plural is the last word before any "of" or "titled". */
function pluralOf(name: string): string {
  const end = name.search(/ (of|titled) |$/);
  const head = name.slice(0, end).replace(/^(the|an?) /i, "");
  const rest = name.slice(end);
  if (/fish$/i.test(head)) return `${head}${rest}`;
  if (/(knife|wolf|elf|thief)$/i.test(head)) return `${head.replace(/fe?$/i, "ves")}${rest}`;
  if (/(?<!hu|sha)man$/i.test(head)) return `${head.slice(0, -2)}en${rest}`;
  if (/[^aeiou]y$/i.test(head)) return `${head.slice(0, -1)}ies${rest}`;
  return `${head}${/(s|x|z|ch|sh)$/i.test(head) ? "es" : "s"}${rest}`;
}
