import { type AdventureFile, type AdventureFiles, adventuresAmong } from "@amulets/adventure";
import { LIMITS } from "@amulets/records";

/** An adventure that can be played here: ours, or one that the user opened. */
export interface Book {
  /** Names its save. */
  readonly id: string;
  readonly title: string;
  readonly files: AdventureFiles;
}

type Files = Readonly<Record<string, string | Uint8Array>>;

const SHIPPED_TITLES: ReadonlyMap<string, string> = new Map([["Ebb", "The Long Ebb"]]);

export function booksAmong(files: Files, shelf: "shipped" | "own"): Book[] {
  const fileNamed = (name: string | undefined): AdventureFile | undefined =>
    name === undefined ? undefined : { name, content: files[name]! };
  return adventuresAmong(Object.keys(files).sort()).map(({ prefix, rooms, items, synonyms }) => ({
    id: `${shelf}/${rooms}`,
    title: (shelf === "shipped" ? SHIPPED_TITLES.get(prefix) : undefined) ?? (prefix || "Your adventure"),
    files: { rooms: fileNamed(rooms)!, items: fileNamed(items), synonyms: fileNamed(synonyms) },
  }));
}

export async function booksIn(chosen: readonly File[]): Promise<Book[]> {
  // One byte past the limit is enough for the file to be refused by name.
  const read = async (file: File): Promise<[string, Uint8Array]> => [
    file.name,
    new Uint8Array(await file.slice(0, LIMITS.fileBytes + 1).arrayBuffer()),
  ];
  const wanted = chosen.filter(({ name }) => /\.(txt|dat)$/i.test(name));
  return booksAmong(Object.fromEntries(await Promise.all(wanted.map(read))), "own");
}
