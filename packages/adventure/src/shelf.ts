import type { AdventureFile, AdventureFiles } from "./load.js";
import { type OpenedFiles, openFiles } from "./reading/open-files.js";

/** @internal An adventure that can be played: a shipped one, or one that the user opened. */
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

/** @internal */
export function isOwnBook({ id }: Book): boolean {
  return id.startsWith("own/");
}

/** @internal The adventures among these files. One whose prefix has no title is called by that. */
export function shippedBooks(
  folder: Readonly<Record<string, string | Uint8Array>>,
  titles: ReadonlyMap<string, string>,
): Book[] {
  const all = Object.entries(folder).map(([name, content]) => ({ name, content }));
  return openFiles(all).adventures.map(({ prefix, files }) => ({
    id: `shipped/${files.rooms.name}`,
    title: titles.get(prefix) ?? prefix,
    files,
    edition: editionOf(files),
  }));
}

/** @internal The user's books that these files make or change. A file of a shipped book makes a copy of it. */
export function openOver(chosen: readonly AdventureFile[], shelf: readonly Book[]): Opening {
  const own = shelf.filter(isOwnBook);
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

/** @internal A newer book takes the place of the one with its id. */
export function withBooks(shelf: readonly Book[], newer: readonly Book[]): Book[] {
  return [...new Map([...shelf, ...newer].map((book) => [book.id, book])).values()];
}

/** @internal What became of each file. */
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

/** FNV-1a. The browser's own digests are missing from a page on plain http. */
function editionOf({ rooms, items, synonyms }: AdventureFiles): string {
  const hashOf = ({ content }: AdventureFile): number =>
    (typeof content === "string" ? new TextEncoder().encode(content) : content).reduce(
      (hash, byte) => Math.imul(hash ^ byte, 0x01000193),
      0x811c9dc5,
    );
  return [rooms, items, synonyms].map((file) => file && hashOf(file)).join();
}
