import type { ContentFolder } from "@amulets/content";
import { chooseFiles } from "../files/choose-files.js";
import { listZip, type ZippedFile } from "./list-zip.js";

/** The game or mod in a zip, as `loadContent` takes it. Throws a `Refusal` if it is damaged or past a limit. */
export function readZip(bytes: Uint8Array, name: string): ContentFolder {
  const { gameFiles, assets, otherFiles } = chooseFiles(listZip(bytes));
  const readAll = (files: ReadonlyMap<string, ZippedFile>): Record<string, Uint8Array> =>
    Object.fromEntries([...files].map(([path, file]) => [path, file.read()]));
  return {
    name,
    files: readAll(gameFiles),
    otherFiles,
    assets: [...assets.keys()],
    assetBytes: readAll(assets),
  };
}
