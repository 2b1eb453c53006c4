import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// It polls. The system's watchers lose a folder that is deleted and made again, as by a checkout, and chokidar's
// polling misses a file that is put back with its old date.

/** Content, pictures and sounds. A report that is written beside them changes nothing. */
const WATCHED: RegExp = /\.(txt|png|jpe?g|gif|webp|svg|wav)$/i;
const POLL_MILLISECONDS: number = 100;
/** It also ends a loop of links. */
const DEEPEST: number = 6;

/**
 * Yields whenever the paths, or the files under them, have changed since this call or the last yield, and have
 * settled. Hidden folders and node_modules are left out. It ends when the signal is aborted.
 */
export function changesIn(paths: readonly string[], signal?: AbortSignal): AsyncIterable<void> {
  const look = (): string => paths.map((path) => describe(path, 0)).join("\n");
  let told = look();
  return (async function* (): AsyncGenerator<void> {
    for (let previous = told; !signal?.aborted; await sleep(POLL_MILLISECONDS)) {
      const current = look();
      if (current === previous && current !== told) {
        told = current;
        yield;
      }
      previous = current;
    }
  })();
}

function describe(path: string, depth: number): string {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) {
      return depth === 0 || WATCHED.test(path) ? `${path} ${stats.ino} ${stats.ctimeMs} ${stats.size}\n` : "";
    }
    if (depth === DEEPEST) return "";
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !entry.isFile() || WATCHED.test(entry.name))
      .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
      .map(({ name }) => describe(join(path, name), depth + 1))
      .join("");
  } catch {
    return depth === 0 ? "missing" : "";
  }
}
