import type { Random } from "../random.js";

/** Where counters, bytes and floats run out. */
export const EDGE_NUMBERS: readonly number[] = [
  ...[0, 1, 2, 3, -1, -2, 0.5, 99, 100, 101, 127, 128, 255, 256, 1000, 32767, 65535, 65536, 1e6, 2e9],
  ...[2 ** 31 - 1, 2 ** 31, -(2 ** 31), 2 ** 32 - 1, 2 ** 32, 2 ** 53, 1e21, 1e308, 1e-7],
];

export const ODD_WORDS: readonly string[] = [
  ...[
    "",
    "__proto__",
    "constructor",
    "toString",
    "length",
    "*",
    "none",
    "all",
    "hero",
    "gold",
    "amulet",
    "yes",
  ],
  ...[
    "İ",
    "ß",
    "ǅ",
    "e\u0301",
    "日本",
    "🐉",
    "\ud83d",
    "\u202e",
    "\x1b[2J",
    "<b>",
    "$&",
    "$'",
    "%s",
    "{name}",
    "../x",
  ],
];

const SIGNS: readonly string[] = [
  ..."[]=|#:,.-+*/%()<>{}\"'\\_ \t\n\r\0\x1a\x85\xa0\u200b\u2028\ufeff\ufffd“–€",
  ...["\r\n", "\r\r\n", "\n|", "\n\n", "+=", "-=", " # ", "//", "\n<<<<<<< ours\n", "\n=======\n"],
];

const WORD: RegExp = /\w+/g;
const NUMBER: RegExp = /\d+/g;

/** One slip of the hand, an editor or a merge. */
export function mutateText(text: string, random: Random): string {
  const at = random.roll(0, text.length);
  const to = Math.min(text.length, at + random.few(40));
  const splice = (end: number, piece: string): string => text.slice(0, at) + piece + text.slice(end);
  return random.either(
    () => splice(at, random.of(SIGNS)),
    () => splice(at + 1, random.of(SIGNS)),
    () => splice(at + 1, ""),
    () => splice(to, ""),
    () => splice(to, text.slice(at, to).toUpperCase()),
    () => splice(to, text.slice(at, to).repeat(random.oneIn(20) ? 3000 : random.few(300))),
    () => (random.oneIn(3) ? text.slice(0, at) : splice(at, random.of(ODD_WORDS))),
    () => replaceOne(text, NUMBER, String(random.of(EDGE_NUMBERS)), random),
    () => replaceOne(text, WORD, random.of(ODD_WORDS), random),
    () => replaceOne(text, WORD, random.pick(text.match(WORD) ?? []) ?? "", random),
    () => mutateList(text.split("\n"), random).join("\n"),
    () => mutateList(text.split("\n\n"), random).join("\n\n"),
  );
}

export function replaceOne(text: string, pattern: RegExp, piece: string, random: Random): string {
  const found = random.pick([...text.matchAll(pattern)]);
  return found ? text.slice(0, found.index) + piece + text.slice(found.index + found[0].length) : text;
}

/** Drops, repeats or moves a member. */
export function mutateList<Each>(list: readonly Each[], random: Random): Each[] {
  if (list.length === 0) return [];
  const [from, to] = [random.roll(0, list.length - 1), random.roll(0, list.length)];
  const without = list.toSpliced(from, 1);
  return random.of([without, list.toSpliced(to, 0, list[from]!), without.toSpliced(to, 0, list[from]!)]);
}

/** The files, with one of them changed. */
export function mutateOneOf(files: Readonly<Record<string, string>>, random: Random): Record<string, string> {
  const [name, text] = random.of(Object.entries(files));
  return { ...files, [name]: mutateText(text, random) };
}
