import { readContentFolder } from "@amulets/content/node";
import { folderOf, type StoredProject, Workshop } from "@amulets/workshop";
import type { Release } from "./releases.js";

/** A workshop on a release's game, which keeps its projects in `stored` and writes them only when asked. */
export function openWorkshop(
  release: Release,
  stored: Map<string, StoredProject>,
  options?: Parameters<typeof Workshop.open>[1],
): Promise<Workshop> {
  return Workshop.open(
    {
      site: folderOf("old", { base: readContentFolder(release.path("game")) }),
      store: {
        readAll: async () => structuredClone([...stored.values()]),
        write: async (project) => Boolean(stored.set(project.id, structuredClone(project))),
        remove: async (id) => void stored.delete(id),
      },
      newId: () => crypto.randomUUID(),
      schedule: () => (): void => {},
    },
    options,
  );
}

/** IndexedDB holds bytes, which JSON can't. */
export function packBytes(_key: string, value: unknown): unknown {
  return value instanceof Uint8Array ? { base64: Buffer.from(value).toString("base64") } : value;
}

export function unpackBytes(_key: string, value: unknown): unknown {
  const { base64 } = Object(value);
  return base64 === undefined ? value : new Uint8Array(Buffer.from(base64, "base64"));
}
