import { relative, sep } from "node:path";
import {
  type ContentSource,
  MANIFEST_FILE,
  modFromSettings,
  starterGoals,
  starterManifest,
  starterMod,
} from "@amulets/content";
import { readAssets } from "@amulets/content/node";
import { loadGame, readSource } from "./content.js";
import { shippedGameOf, shippedModOf } from "./folders.js";
import { foldedFiles } from "./game-folders.js";
import type { ContentOptions } from "./options.js";
import { withProject } from "./project.js";

export type ContentFiles = Readonly<Record<string, string | Uint8Array>>;

/** A whole game, with its mods and settings folded in. */
export function gameFiles(source: ContentSource, title: string | undefined): ContentFiles {
  const { base, mods = [], sets = [] } = source;
  const titled = { ...source, sets: [...(title === undefined ? [] : [`game.title=${title}`]), ...sets] };
  const files = { ...base.files, ...foldedFiles(titled), ...readAssets([base, ...mods]) };
  const hasGoals = Object.keys(files).some((name) => name.toLowerCase() === "balance.txt");
  return hasGoals ? files : { ...files, "balance.txt": starterGoals(false) };
}

/** A mod in `folder` that changes nothing yet, but for any title. */
export function modFiles(
  folder: string,
  { data, mod = [], set }: ContentOptions,
  title: string | undefined,
): ContentFiles {
  const titling = title === undefined ? [] : [`game.title=${title}`];
  const source = readSource(
    withProject({ data: data ?? shippedGameOf(undefined), mod, set: [...(set ?? []), ...titling] }),
  );
  const game = loadGame(source);
  const pathTo = (other: string): string => relative(folder, other).replaceAll(sep, "/");
  const needs = mod.map((each) => shippedModOf(each) ?? pathTo(each));
  return {
    ...starterMod(game),
    ...modFromSettings(titling),
    "balance.txt": starterGoals(game.goals.length > 0),
    [MANIFEST_FILE]: starterManifest(shippedGameOf(data) ?? pathTo(data!), needs),
  };
}
