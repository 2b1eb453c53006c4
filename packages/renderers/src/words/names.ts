import { type Range, theName } from "@amulets/content";
import type { MonsterRef } from "@amulets/engine";

/** @internal "3–8", or "3". */
export function rangeText({ low, high }: Range): string {
  return low === high ? `${low}` : `${low}–${high}`;
}

/** @internal "1 turn", "3 turns". */
export function counted(count: number, noun: string): string {
  return `${count} ${count === 1 ? noun : pluralOf(noun)}`;
}

/**
 * What an effect, an element, a status or a stat is called: its `name`, or else its id in words.
 * @internal
 */
export function nameOfRecord({ id, name }: { readonly id: string; readonly name?: string }): string {
  return name ?? id.replaceAll("_", " ");
}

/** "the ogre", or "something" for one out of sight. */
export function theMonster(monster: MonsterRef | undefined): string {
  return monster === undefined ? "something" : theName(monster.kind);
}

/** @internal The noun that takes the plural is the last word before any "of" or "titled". */
export function pluralOf(name: string): string {
  const end = name.search(/ (of|titled) |$/);
  const head = name.slice(0, end).replace(/^(the|an?) /i, "");
  const rest = name.slice(end);
  if (/fish$/i.test(head)) return `${head}${rest}`;
  if (/(knife|wolf|elf|thief|staff)$/i.test(head)) return `${head.replace(/f+e?$/i, "ves")}${rest}`;
  if (/(?<!hu|sha)man$/i.test(head)) return `${head.slice(0, -2)}en${rest}`;
  if (/[^aeiou]y$/i.test(head)) return `${head.slice(0, -1)}ies${rest}`;
  return `${head}${/(s|x|z|ch|sh)$/i.test(head) ? "es" : "s"}${rest}`;
}
