const ROOMS_FILE: RegExp = /^(.*)(?:rooms\.txt|adv\.dat)$/i;

/** The names of one adventure's files. */
export interface FileNames {
  readonly prefix: string;
  readonly rooms: string;
  readonly items: string | undefined;
  readonly synonyms: string | undefined;
}

/** The adventures among the files of one folder, whatever the letter case of their names. */
export function adventuresAmong(names: readonly string[]): FileNames[] {
  return names.filter((name) => ROOMS_FILE.test(name)).map((rooms) => filesBeside(rooms, names));
}

/** The files that go with a rooms file. One that isn't named like a rooms file stands alone. */
export function filesBeside(rooms: string, names: readonly string[]): FileNames {
  const prefix = ROOMS_FILE.exec(rooms)?.[1] ?? rooms;
  const firstOf = (...wanted: readonly string[]): string | undefined =>
    wanted.flatMap((each) => names.filter((name) => name.toLowerCase() === each.toLowerCase()))[0];
  const sharedSynonyms = /\.dat$/i.test(rooms) ? ["Synonyms.dat"] : [];
  return {
    prefix,
    rooms,
    items: firstOf(`${prefix}Items.txt`, `${prefix}Objects.txt`),
    synonyms: firstOf(`${prefix}Synonyms.txt`, `${prefix}Synonyms.dat`, ...sharedSynonyms),
  };
}
