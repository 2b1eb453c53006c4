import type { ContentFolder } from "../loading/content-source.js";
import { MANIFEST_FILE } from "../mods/manifest.js";
import { checkSizes, chooseFiles, filesUnder } from "./choose-files.js";
import { listZip, type ZippedFile } from "./list-zip.js";
import { Refusal } from "./refusal.js";

/**
 * The game or mod in a zip, or in one `folder` of it, as `loadContent` takes it. Throws a `Refusal` if it is
 * damaged or past a limit.
 */
export function readZip(bytes: Uint8Array, name: string, folder?: string): ContentFolder {
  const listed = listZip(bytes);
  const inside = folder ? filesIn(folder, listed) : listed;
  const { root, gameFiles, assets, otherFiles } = chooseFiles(inside);
  const manifests = filesUnder(root, inside).filter(({ path }) => path.toLowerCase() === MANIFEST_FILE);
  checkSizes(manifests);
  const readAll = (files: ReadonlyMap<string, ZippedFile>): Record<string, Uint8Array> =>
    Object.fromEntries([...files].map(([path, file]) => [path, file.read()]));
  return {
    name,
    files: readAll(new Map([...gameFiles, ...manifests.map((file) => [file.path, file] as const)])),
    otherFiles,
    assets: [...assets.keys()],
    assetBytes: readAll(assets),
  };
}

function filesIn(folder: string, listed: readonly ZippedFile[]): ZippedFile[] {
  const start = folder.replaceAll("\\", "/").replace(/\/*$/, "/").normalize();
  const inside = filesUnder(start, listed);
  if (inside.length === 0) throw new Refusal(`the zip has no folder ${folder}`);
  return inside;
}
