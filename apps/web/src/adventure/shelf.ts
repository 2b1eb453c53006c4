import { type AdventureFile, type AdventureFiles, type OpenedFiles, openFiles } from "@amulets/adventure";
import { LIMITS } from "@amulets/records";

/** An adventure that can be played here: ours, or one that the user opened. */
export interface Book {
  /** Names its save. */
  readonly id: string;
  readonly title: string;
  readonly files: AdventureFiles;
  /** Changes when its files do. The first release kept none. */
  readonly edition?: string | undefined;
}

export interface Opening extends Pick<OpenedFiles, "waiting" | "unused"> {
  readonly books: readonly Book[];
}

const SHIPPED_TITLES: ReadonlyMap<string, string> = new Map([["Ebb", "The Long Ebb"]]);

export function isOwn({ id }: Book): boolean {
  return id.startsWith("own/");
}

export function shippedBooks(folder: Readonly<Record<string, string | Uint8Array>>): Book[] {
  const all = Object.entries(folder).map(([name, content]) => ({ name, content }));
  return openFiles(all).adventures.map(({ prefix, files }) => ({
    id: `shipped/${files.rooms.name}`,
    title: SHIPPED_TITLES.get(prefix) ?? prefix,
    files,
    edition: editionOf(files),
  }));
}

/** The user's books that these files make or change. A file of a shipped book makes a copy of it. */
export function openOver(chosen: readonly AdventureFile[], shelf: readonly Book[]): Opening {
  const own = shelf.filter(isOwn);
  const { adventures, waiting, unused } = openFiles(
    chosen,
    [...own, ...shelf].map(({ files }) => files),
  );
  const books = adventures.map(({ prefix, files, replaces }): Book => {
    const old = own.find((book) => book.files === replaces);
    const edition = editionOf(files);
    if (old && editionOf(old.files) === edition) return old;
    return { id: old?.id ?? `own/${files.rooms.name}`, title: prefix || "Your adventure", files, edition };
  });
  return { books, waiting, unused };
}

/** What became of each file. */
export function describeOpening({ books, waiting, unused }: Opening): string {
  const list = new Intl.ListFormat("en-GB");
  const opened = books.map(({ title, files: { rooms, items, synonyms } }) => {
    const names = [rooms, items, synonyms].flatMap((file) => file?.name ?? []);
    return `Opened ${title}, from ${list.format(names)}.`;
  });
  return [
    ...opened,
    ...waiting.map(({ name }) => `${name} is waiting for a rooms file whose name starts the same way.`),
    ...unused.map((name) => `${name} wasn't used.`),
    ...(unused.length > 0
      ? ["An adventure is one each of NAMERooms.txt, NAMEItems.txt and NAMESynonyms.txt."]
      : []),
  ].join(" ");
}

export async function readChosen(file: File): Promise<AdventureFile> {
  // One byte past the limit is enough for the file to be refused by name.
  const size = /\.(txt|dat)$/i.test(file.name) ? LIMITS.fileBytes + 1 : 0;
  return { name: file.name, content: new Uint8Array(await file.slice(0, size).arrayBuffer()) };
}

/** FNV-1a. The browser's own digests are missing from a page on plain http. */
function editionOf({ rooms, items, synonyms }: AdventureFiles): string {
  const hashOf = ({ content }: AdventureFile): number =>
    (typeof content === "string" ? new TextEncoder().encode(content) : content).reduce(
      (hash, byte) => Math.imul(hash ^ byte, 0x01000193),
      0x811c9dc5,
    );
  return [rooms, items, synonyms].map((file) => file && hashOf(file)).join();
}
