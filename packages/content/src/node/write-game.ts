import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { ContentFolder } from "../loading/content-source.js";

export type Files = Readonly<Record<string, string | Uint8Array>>;

/** The pictures and sounds of some folders, by path. A later folder's win. */
export function readAssets(folders: readonly ContentFolder[]): Record<string, Uint8Array> {
  return Object.fromEntries(
    folders.flatMap(({ name, assets = [], assetBytes }) =>
      assets.map((path) => [path, assetBytes?.[path] ?? readFileSync(join(name, path))]),
    ),
  );
}

/** Writes all the files beside their places before any takes its place, so that a full disk changes nothing. */
export function writeFiles(folder: string, files: Files): void {
  const staged: [temporary: string, target: string][] = [];
  try {
    for (const [name, content] of Object.entries(files)) {
      const path = join(folder, name);
      const target = existsSync(path) ? realpathSync(path) : path;
      const temporary = `${target}.${process.pid}.tmp`;
      mkdirSync(dirname(target), { recursive: true });
      staged.push([temporary, target]);
      writeFileSync(temporary, content, {
        mode: statSync(target, { throwIfNoEntry: false })?.mode,
        flush: true,
      });
    }
    for (const [temporary, target] of staged) renameSync(temporary, target);
  } finally {
    for (const [temporary] of staged) rmSync(temporary, { force: true });
  }
}
