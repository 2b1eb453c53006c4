import { isStoredFor, type Store } from "@amulets/session";
import type { GameListing } from "@amulets/site";
import { askToPersist, storageName } from "../../shared/storage.js";
import { lockAcrossTabs } from "./tab-lock.js";

const TABLE: string = "files";

export interface BrowserStore extends Store {
  /** Calls back whenever another tab may have changed what it holds. */
  onForeignChange(listener: () => void): void;
}

/** The name of the game's database, with whatever it kept under the site's path carried over. */
export function gameStorageName(bundle: GameListing): Promise<string> {
  return storageName(bundle, "game", {
    nameAt: (path) => `amulets ${path}`,
    recognizes: async (database) =>
      (await database.getAllKeys(TABLE)).some((key) => isStoredFor(bundle.game.id, String(key))),
  });
}

/** Keeps texts in IndexedDB. Games that share a host are kept apart by `name`. */
export function browserStore(name: string): BrowserStore {
  const otherTabs = new BroadcastChannel(name);
  const tellOtherTabs = (): void => otherTabs.postMessage("changed");
  let connection: Promise<IDBDatabase> | undefined;
  let stopWaiting: (() => void) | undefined;
  // A session holds its next write until the last has ended, which a page that is closing will never hear.
  for (const type of ["beforeunload", "pagehide"]) window.addEventListener(type, () => stopWaiting?.());

  async function use<Result>(
    mode: IDBTransactionMode,
    ask: (table: IDBObjectStore) => IDBRequest<Result>,
  ): Promise<Result> {
    try {
      connection ??= connect(name);
      return await transact(await connection, mode, ask);
    } catch (error) {
      // A browser may drop the connection of a page left in the background, so the next try opens another.
      connection = undefined;
      throw error;
    }
  }

  return {
    read: (key) => use("readonly", (table) => table.get(key)),
    remove: (key) => use("readwrite", (table) => table.delete(key)).then(tellOtherTabs),
    async list(folder): Promise<string[]> {
      const prefix = folder && `${folder}/`;
      const keys = await use("readonly", (table) =>
        table.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
      );
      return [...new Set(keys.map((key) => String(key).slice(prefix.length).split("/")[0]!))];
    },
    write(key, text): Promise<void> {
      askToPersist();
      const stored = use("readwrite", (table) => table.put(text, key)).then(tellOtherTabs);
      return new Promise((resolve, reject) => {
        stopWaiting = resolve;
        stored.then(resolve, reject);
      });
    },
    lock: (key) => lockAcrossTabs(`${name} ${key}`),
    onForeignChange(listener): void {
      otherTabs.addEventListener("message", listener);
      // A phone freezes a tab that isn't shown, and it hears nothing.
      document.addEventListener("visibilitychange", () => document.hidden || listener());
    },
  };
}

function connect(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = (): void => void request.result.createObjectStore(TABLE);
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

function transact<Result>(
  database: IDBDatabase,
  mode: IDBTransactionMode,
  ask: (table: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, mode);
    const request = ask(transaction.objectStore(TABLE));
    transaction.oncomplete = (): void => resolve(request.result);
    transaction.onabort = (): void =>
      reject(transaction.error ?? new DOMException("It was cut short.", "AbortError"));
    // Otherwise it waits to hear from this page again, and is lost if the page is closing.
    transaction.commit();
  });
}
