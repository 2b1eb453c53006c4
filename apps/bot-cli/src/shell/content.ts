import { readFileSync, statSync } from "node:fs";
import { type ContentFolder, type ContentSource, type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { checkZipSize, Refusal, readZip } from "@amulets/content/zip";
import { Failure } from "@amulets/plumbing/command";
import { diagnosticsText, refuseMalformedSettings } from "./diagnostics.js";
import { folderOf, requireFolder } from "./folders.js";
import type { ContentOptions } from "./options.js";

/** A game or a mod: a folder, a zip of one such as the workshop gives, a folder in a zip, or a shipped game's name. */
export function readGameFolder(path: string): ContentFolder {
  const { zip, folder } = zipIn(path) ?? {};
  if (zip === undefined) return readContentFolder(requireFolder(folderOf(path)));
  const read = (): Uint8Array => {
    checkZipSize(statSync(zip).size);
    return readFileSync(zip);
  };
  return unzipGame(path, read, folder);
}

/** The zip that a path leads to or through, and the rest of the path. */
export function zipIn(path: string): { zip: string; folder: string } | undefined {
  const zip = [...path.matchAll(/\.zip(?=$|[\\/])/gi)]
    .map(({ index }) => path.slice(0, index + ".zip".length))
    .find((start) => statSync(start, { throwIfNoEntry: false })?.isFile());
  return zip === undefined ? undefined : { zip, folder: path.slice(zip.length + 1) };
}

export function unzipGame(name: string, read: () => Uint8Array, folder?: string): ContentFolder {
  try {
    return readZip(read(), name, folder);
  } catch (error) {
    throw error instanceof Refusal ? new Failure(`${name}: ${error.message}`) : error;
  }
}

/** Reads the folders that `--data` and `--mod` name. */
export function readSource({ data, mod = [], set = [] }: ContentOptions): ContentSource {
  return {
    base: readGameFolder(folderOf(data)),
    mods: mod.map(readGameFolder),
    sets: set,
  };
}

/** The game, once its warnings are on stderr. With any mistake, they are all shown and the command fails. */
export function loadGame(source: ContentSource): GameData {
  const { data, diagnostics } = loadContent(source);
  refuseMalformedSettings(diagnostics);
  if (diagnostics.length > 0) process.stderr.write(diagnosticsText(diagnostics, process.stderr));
  if (data === undefined) throw new Failure();
  return data;
}
