import type { ProjectStore, StoredProject } from "@amulets/workshop";
import { type IDBPDatabase, openDB } from "idb";

const PROJECTS: string = "projects";

/** Projects in IndexedDB: a database of their own, apart from the player's saves and from other games'. */
export function openProjectStore(name: string, onWrite: () => void): ProjectStore {
  let opening: Promise<IDBPDatabase> | undefined;
  const open = (): Promise<IDBPDatabase> => {
    const forget = (): void => {
      opening = undefined;
    };
    opening ??= openDB(name, 1, {
      upgrade: (database): void => void database.createObjectStore(PROJECTS, { keyPath: "id" }),
      terminated: forget,
    });
    opening.catch(forget);
    return opening;
  };
  return {
    readAll: async () => (await open()).getAll(PROJECTS),
    remove: async (id) => (await open()).delete(PROJECTS, id).then(onWrite),
    async write(stored, expected): Promise<boolean> {
      const { store, done } = (await open()).transaction(PROJECTS, "readwrite");
      const putIfExpected = async (): Promise<boolean> => {
        const present: StoredProject | undefined = await store.get(stored.id);
        if (present && present.revision !== expected) return false;
        await store.put(stored);
        return true;
      };
      const [isWritten] = await Promise.all([putIfExpected(), done]);
      if (isWritten) onWrite();
      return isWritten;
    },
  };
}
