import { join } from "node:path";
import { readWhole } from "@amulets/plumbing/read";
import { writeTree } from "@amulets/plumbing/write";
import type { ContentFolder } from "../loading/content-source.js";

export type Files = Readonly<Record<string, string | Uint8Array>>;

/** The pictures and sounds of some folders, by path. A later folder's win. */
export function readAssets(folders: readonly ContentFolder[]): Record<string, Uint8Array> {
  return Object.fromEntries(
    folders.flatMap(({ name, assets = [], assetBytes }) =>
      assets.map((path) => [path, assetBytes?.[path] ?? readWhole(join(name, path))]),
    ),
  );
}

/** Writes all the files beside their places before any takes its place, so that a full disk changes nothing. */
export function writeFiles(folder: string, files: Files): void {
  writeTree(folder, Object.entries(files));
}
