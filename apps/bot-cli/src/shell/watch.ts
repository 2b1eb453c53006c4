import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MILLISECONDS: number = 100;

/**
 * Calls `action` now, and again whenever something in the folders has changed and settled. It polls, which
 * survives editors that save by renaming, and folders that are deleted and made again.
 */
export async function watchFolders(folders: readonly string[], action: () => Promise<void>): Promise<never> {
  let acted: string | undefined;
  let previous = fingerprint(folders);
  for (;;) {
    const current = fingerprint(folders);
    if (current === previous && current !== acted) {
      acted = current;
      await action();
    }
    previous = current;
    await sleep(POLL_MILLISECONDS);
  }
}

function fingerprint(folders: readonly string[]): string {
  return folders.map(describeFolder).join("\n");
}

function describeFolder(folder: string): string {
  try {
    const stats = statSync(folder);
    if (stats.isFile()) return `${stats.ctimeMs} ${stats.size}`;
    const entries = readdirSync(folder).filter((name) => !name.startsWith("."));
    return entries.map((name) => `${name} ${describeEntry(join(folder, name))}`).join("/");
  } catch {
    return "missing";
  }
}

function describeEntry(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats && (stats.isDirectory() || /\.txt$/i.test(path)) ? `${stats.ctimeMs} ${stats.size}` : "";
}
