import type { Store } from "@amulets/session";
import { type IDBPDatabase, openDB } from "idb";
import { lockAcrossTabs } from "./tab-lock.js";

const TABLE: string = "files";

/** Keeps texts in IndexedDB. Sites that share a host are kept apart by `name`. */
export function browserStore(name: string): Store {
  let connection: Promise<IDBPDatabase> | undefined;
  let hasAskedToPersist = false;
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
    remove: (key) => use((database) => database.delete(TABLE, key)),
    write(key, text): Promise<void> {
      if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
      hasAskedToPersist = true;
      const stored = use(async (database) => {
        const transaction = database.transaction(TABLE, "readwrite");
        const written = transaction.store.put(text, key);
        // Otherwise it waits to hear from this page again, and is lost if the page is closing.
        transaction.commit();
        await Promise.all([written, transaction.done]);
      });
      return new Promise((resolve, reject) => {
        stopWaiting = resolve;
        stored.then(resolve, reject);
      });
    },
    lock: (key) => lockAcrossTabs(`${name} ${key}`),
  };
}
