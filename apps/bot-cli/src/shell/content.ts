import { readFileSync, statSync } from "node:fs";
import { type ContentFolder, type ContentSource, type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { Failure } from "@amulets/plumbing/command";
import { Refusal, readZip } from "@amulets/workshop/zip";
import { diagnosticsText, refuseMalformedSettings } from "./diagnostics.js";
import { requireFolder, shippedData } from "./folders.js";
import type { ContentOptions } from "./options.js";

/** A game or a mod: a folder, a zip of one such as the workshop gives, or a folder in a zip. */
export function readGameFolder(path: string): ContentFolder {
  const zip = [...path.matchAll(/\.zip(?=$|[\\/])/gi)]
    .map(({ index }) => path.slice(0, index + ".zip".length))
    .find((start) => statSync(start, { throwIfNoEntry: false })?.isFile());
  if (zip === undefined) return readContentFolder(requireFolder(path));
  try {
    return readZip(readFileSync(zip), path, path.slice(zip.length + 1));
  } catch (error) {
    throw error instanceof Refusal ? new Failure(`${path}: ${error.message}`) : error;
  }
}

/** Reads the folders that `--data` and `--mod` name. */
export function readSource({
  data = shippedData("amulets"),
  mod = [],
  set = [],
}: ContentOptions): ContentSource {
  return {
    base: readGameFolder(data),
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
