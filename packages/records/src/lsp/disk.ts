import { type Dirent, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** An editor may have been opened on a whole home folder. */
const MOST_FOLDERS: number = 3000;

/** The folders at or under the roots that have a file of a wanted name, the nearest first. */
export function foldersWith(isWanted: (name: string) => boolean, roots: readonly string[]): string[] {
  const queue = [...roots];
  const found: string[] = [];
  for (const folder of queue) {
    const entries = entriesOf(folder);
    if (entries.some((entry) => !entry.isDirectory() && isWanted(entry.name))) found.push(folder);
    for (const entry of entries)
      if (entry.isDirectory() && queue.length < MOST_FOLDERS) queue.push(join(folder, entry.name));
  }
  return found;
}

/** A text that changes when anything directly in the folders does. */
export function stampOf(folders: readonly string[]): string {
  return folders
    .flatMap((folder) => entriesOf(folder).map(({ name }) => describe(join(folder, name))))
    .join();
}

function describe(path: string): string {
  try {
    const { ino, ctimeMs, size } = statSync(path);
    return `${path} ${ino} ${ctimeMs} ${size}`;
  } catch {
    return path;
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true });
    return entries.filter(({ name }) => !name.startsWith(".") && name !== "node_modules");
  } catch {
    // What can't be listed has nothing to check.
    return [];
  }
}
