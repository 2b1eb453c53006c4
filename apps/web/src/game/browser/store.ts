import { isStoredFor, type Store } from "@amulets/session";
import { type IDBPDatabase, openDB } from "idb";
import type { GameListing } from "../../shared/bundle.js";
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
  let connection: Promise<IDBPDatabase> | undefined;
  let stopWaiting: (() => void) | undefined;
  // A session holds its next write until the last has ended, which a page that is closing will never hear.
  for (const type of ["beforeunload", "pagehide"]) window.addEventListener(type, () => stopWaiting?.());

  async function use<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
    try {
      connection ??= openDB(name, 1, { upgrade: (database) => void database.createObjectStore(TABLE) });
      return await work(await connection);
    } catch (error) {
      // A browser may drop the connection of a page left in the background, so the next try opens another.
      connection = undefined;
      throw error;
    }
  }

  return {
    read: (key) => use((database) => database.get(TABLE, key)),
    remove: (key) => use((database) => database.delete(TABLE, key)).then(tellOtherTabs),
    async list(folder): Promise<string[]> {
      const prefix = folder && `${folder}/`;
      const keys = await use((database) =>
        database.getAllKeys(TABLE, IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
      );
      return [...new Set(keys.map((key) => String(key).slice(prefix.length).split("/")[0]!))];
    },
    write(key, text): Promise<void> {
      askToPersist();
      const stored = use(async (database) => {
        const transaction = database.transaction(TABLE, "readwrite");
        const written = transaction.store.put(text, key);
        // Otherwise it waits to hear from this page again, and is lost if the page is closing.
        transaction.commit();
        await Promise.all([written, transaction.done]);
        tellOtherTabs();
      });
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
