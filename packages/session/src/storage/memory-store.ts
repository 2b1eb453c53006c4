import type { Store } from "../host.js";

/** A store that lasts as long as the program: for tests, and for runs that should leave no trace. */
export function memoryStore(texts: Map<string, string> = new Map()): Store {
  const locked = new Set<string>();
  return {
    read: async (name) => texts.get(name),
    write: async (name, text) => void texts.set(name, text),
    remove: async (name) => void texts.delete(name),
    async list(folder): Promise<string[]> {
      const prefix = folder && `${folder}/`;
      const within = [...texts.keys()].filter((name) => name.startsWith(prefix));
      return [...new Set(within.map((name) => name.slice(prefix.length).split("/")[0]!))];
    },
    async lock(name): Promise<(() => void) | undefined> {
      if (locked.has(name)) return undefined;
      locked.add(name);
      return () => void locked.delete(name);
    },
  };
}
