import { inCapitals } from "../adventure.js";

const ROOMS_FILE: RegExp = /^(.*)(?:rooms\.txt|adv\.dat)$/i;
const COMPANION: RegExp = /^(.*)(?:(items\.txt|objects\.txt)|synonyms\.(?:txt|dat))$/i;

/** @internal The names of one adventure's files. */
export interface FileNames {
  readonly prefix: string;
  readonly rooms: string;
  readonly items: string | undefined;
  readonly synonyms: string | undefined;
}

/** @internal The adventures among the files of one folder, whatever the letter case of their names. */
export function adventuresAmong(names: readonly string[]): FileNames[] {
  return names.filter((name) => ROOMS_FILE.test(name)).map((rooms) => filesBeside(rooms, names));
}

/** The files that go with a rooms file. One that isn't named like a rooms file stands alone. */
export function filesBeside(rooms: string, names: readonly string[]): FileNames {
  const prefix = ROOMS_FILE.exec(rooms)?.[1] ?? rooms;
  const firstOf = (...wanted: readonly string[]): string | undefined =>
    wanted.flatMap((each) => names.filter((name) => isSameName(name, each)))[0];
  const sharedSynonyms = /\.dat$/i.test(rooms) ? ["Synonyms.dat"] : [];
  return {
    prefix,
    rooms,
    items: firstOf(`${prefix}Items.txt`, `${prefix}Objects.txt`),
    synonyms: firstOf(`${prefix}Synonyms.txt`, `${prefix}Synonyms.dat`, ...sharedSynonyms),
  };
}

/** What a file that is named like an items or synonyms file holds, and its prefix. */
export function companionOf(name: string): { prefix: string; part: "items" | "synonyms" } | undefined {
  const match = COMPANION.exec(name);
  return match ? { prefix: match[1]!, part: match[2] ? "items" : "synonyms" } : undefined;
}

/** File systems differ in letter case, and in how they store an accent. */
export function isSameName(one: string, other: string): boolean {
  return inCapitals(one) === inCapitals(other);
}
