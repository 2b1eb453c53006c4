import type { Book } from "@amulets/adventure";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { askToPersist } from "../shared/storage.js";

/** The version of the database is the format version of what it holds. */
const FORMAT_VERSION: number = 1;

interface Schema extends DBSchema {
  books: { key: string; value: Book };
  /** By the book's id. `revision` counts writes, so that a second tab can't undo the first's unawares. */
  saves: { key: string; value: Save };
  settings: { key: "lastBook"; value: string };
}

export interface Game {
  readonly commands: readonly string[];
  /** The game that "Start again" put aside, which Undo brings back. */
  readonly abandoned?: readonly string[] | undefined;
  /** Of the book, when the game was last played. */
  readonly edition?: string | undefined;
}

export interface Save extends Game {
  readonly revision: number;
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>("amulets-adventures", FORMAT_VERSION, {
    upgrade(created: IDBPDatabase<Schema>): void {
      created.createObjectStore("books", { keyPath: "id" });
      created.createObjectStore("saves");
      created.createObjectStore("settings");
    },
  });
  return opening;
}

export async function readShelf(): Promise<{ books: Book[]; lastBook: string | undefined }> {
  const store = await database();
  return { books: await store.getAll("books"), lastBook: await store.get("settings", "lastBook") };
}

export async function keepBooks(books: readonly Book[]): Promise<void> {
  for (const book of books) await (await database()).put("books", book);
  if (books.length > 0) askToPersist();
}

export async function removeBook(bookId: string): Promise<void> {
  const transaction = (await database()).transaction(["books", "saves"], "readwrite");
  const removals = [
    transaction.objectStore("books").delete(bookId),
    transaction.objectStore("saves").delete(bookId),
  ];
  await Promise.all([...removals, transaction.done]);
}

/** The save of a book, which becomes the one to open next time. */
export async function openSave(bookId: string): Promise<Save> {
  const store = await database();
  await store.put("settings", bookId, "lastBook");
  return (await store.get("saves", bookId)) ?? { revision: 0, commands: [] };
}

/** Writes a save, unless another tab has written since. Returns that tab's save if it has. */
export async function writeSave(bookId: string, save: Save): Promise<Save | undefined> {
  const transaction = (await database()).transaction("saves", "readwrite");
  const stored = await transaction.store.get(bookId);
  if (stored !== undefined && stored.revision >= save.revision) return stored;
  await Promise.all([transaction.store.put(save, bookId), transaction.done]);
  askToPersist();
  return undefined;
}
