import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { readContentFolder } from "@amulets/content/node";

const POLL_MS: number = 250;

/**
 * Calls back when a game's files change. It polls, because editors save by renaming and
 * the system's own watchers then lose the file.
 */
export function watchFolders(folders: readonly string[], onChange: () => void): void {
  let last = fingerprint(folders);
  setInterval(() => {
    const now = fingerprint(folders);
    if (now !== last) onChange();
    last = now;
  }, POLL_MS).unref();
}

function fingerprint(folders: readonly string[]): string {
  const hash = createHash("sha256");
  for (const folder of folders) {
    try {
      const { files, assets = [] } = readContentFolder(folder);
      for (const [name, content] of Object.entries(files)) hash.update(name).update(content);
      for (const asset of assets) hash.update(`${asset} ${statSync(join(folder, asset)).mtimeMs}`);
    } catch (error) {
      hash.update(String(error));
    }
  }
  return hash.digest("hex");
}
