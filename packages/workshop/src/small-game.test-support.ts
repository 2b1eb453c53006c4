import type { PickedFile } from "./files/open-files.js";
import type { Folder } from "./project/project.js";
import type { StoredProject } from "./project/shelf.js";
import type { WorkshopHost } from "./workshop.js";

function record(type: string, id: string, keys: Record<string, string | number>): string {
  const lines = Object.entries({ id, name: id.replaceAll("_", " "), tile: id, ...keys });
  return `[${type}]\n${lines.map(([key, value]) => `${key} = ${value}\n`).join("")}\n`;
}

function monster(id: string, keys: Record<string, string | number>): string {
  return record("monster", id, { glyph: id.charAt(0), color: "200 180 120", defense: 0, sight: 7, ...keys });
}

/** Three short floors, which the `tinker` and the `pilgrim` mostly win. */
export const smallGame: Folder = {
  name: "burrow",
  assets: {},
  files: {
    "rules.txt":
      "[rules]\nmap_width = 40\nmap_height = 24\nlast_floor = 3\namulet_floors = 3\ncave_floors =\nmonsters_base = 3\n",
    "monsters.txt":
      monster("newt", { floors: "1 3", hp: 4, damage: "1 2" }) +
      monster("vole", { floors: "2 3", hp: 3, damage: "1 2", traits: "pack:3" }) +
      monster("badger", { floors: "3 3", hp: 12, damage: "2 5", defense: 1, ranged: "fire 2 2 4 5" }),
    "items.txt":
      record("potion", "cordial", { frequency: 6, effect: "heal" }) +
      record("weapon", "trowel", { frequency: 2, damage: "3 3" }) +
      record("armor", "smock", { frequency: 2, defense: 1, floors: "2 3" }) +
      record("missile", "arrow", { frequency: 0, found: "3 6" }) +
      record("gold", "gold", { frequency: 0 }) +
      record("amulet", "amulet", { frequency: 0 }),
    "vaults.txt": "[vault]\nid = sett\nfloors = 1 3\namulet = yes\nmap =\n|####\n|#A.+\n|####\n",
    "classes.txt":
      record("class", "tinker", { hp: 30, strength: 1, defense: 0, kit: "trowel smock", about: "Mends." }) +
      record("class", "pilgrim", { hp: 24, strength: 2, defense: 0, kit: "cordial:2", about: "Walks." }),
  },
};

const bytesOf = (text: string): Uint8Array => Uint8Array.from(text, (byte) => byte.charCodeAt(0));

/** A picture of one pixel, and the start of a sound. */
export const PNG: Uint8Array = bytesOf(
  atob("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNwONAAAALEAYEzZDFdAAAAAElFTkSuQmCC"),
);
export const PLOP: Uint8Array = bytesOf("RIFF\0\0\0\0WAVEfmt ");

export function picked(files: Readonly<Record<string, string | Uint8Array>>): PickedFile[] {
  return Object.entries(files).map(([path, content]) => {
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    return { path, size: bytes.length, read: () => bytes };
  });
}

let lastId: number = 0;

/** A host whose store is `stored`, and whose timers wait for `runTimers`. */
export function testHost(
  stored: Map<string, StoredProject> = new Map(),
): WorkshopHost & { runTimers(): void } {
  const timers = new Set<() => void>();
  return {
    site: smallGame,
    newId: () => `id${++lastId}`,
    schedule(callback): () => void {
      timers.add(callback);
      return (): void => void timers.delete(callback);
    },
    runTimers(): void {
      for (const callback of [...timers]) if (timers.delete(callback)) callback();
    },
    store: {
      readAll: async () => structuredClone([...stored.values()]),
      remove: async (id) => void stored.delete(id),
      async write(next, expected): Promise<boolean> {
        if (stored.has(next.id) && stored.get(next.id)!.revision !== expected) return false;
        stored.set(next.id, structuredClone(next));
        return true;
      },
    },
  };
}
