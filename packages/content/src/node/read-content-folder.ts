import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { readFolder } from "@amulets/records/node";
import type { ContentFolder } from "../loading/content-source.js";
import { isAsset, isGameFile } from "../zip/choose-files.js";

const ASSET_DEPTH: number = 4;

/** A game or a mod on disk. Throws a `FolderError` if the folder itself can't be read. */
export function readContentFolder(path: string): ContentFolder {
  const folder = readFolder(path, isGameFile);
  // Other files are listed but not read, so that a misnamed one can be pointed out.
  const others = entriesOf(path).filter((entry) => entry.isFile() && !isGameFile(entry.name));
  const hasGameFiles = Object.keys(folder.files).length > 0;
  return {
    ...folder,
    otherFiles: others.map(({ name }) => name),
    assets: hasGameFiles ? assetsIn(path, ASSET_DEPTH) : [],
  };
}

function assetsIn(path: string, depth: number): string[] {
  const entries = entriesOf(path);
  // A site that was written inside the game's folder has only copies.
  if (depth < ASSET_DEPTH && entries.some(({ name }) => name === "service-worker.js")) return [];
  return entries.flatMap((entry) => {
    if (isAsset(entry.name)) return entry.name;
    const isSkipped =
      depth === 0 || entry.isFile() || entry.name.startsWith(".") || entry.name === "node_modules";
    return isSkipped
      ? []
      : assetsIn(join(path, entry.name), depth - 1).map((name) => `${entry.name}/${name}`);
  });
}

function entriesOf(path: string): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true });
  } catch {
    // What can't be listed holds nothing that the game could use.
    return [];
  }
}
