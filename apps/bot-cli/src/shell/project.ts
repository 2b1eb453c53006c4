import { isAbsolute, relative, resolve } from "node:path";
import { type ContentFolder, MANIFEST_FILE } from "@amulets/content";
import { findProject, type Project, type ProjectOptions } from "@amulets/content/node";
import { namesShippedGame, SHIPPED_GAMES } from "@amulets/data";
import { Failure } from "@amulets/plumbing/command";
import { warn } from "@amulets/plumbing/terminal";
import type { SourceFile } from "@amulets/records";
import type { Command } from "commander";
import { readGameFolder, zipIn } from "./content.js";
import { diagnosticsText } from "./diagnostics.js";
import { folderOf, shippedData, shippedGameOf, shippedModOf, USUAL_GAME } from "./folders.js";
import type { ContentOptions } from "./options.js";

/** The options as they were typed. */
export interface NamedContent extends ContentOptions {
  readonly baseMod?: readonly string[];
  /** Where to look for the project from. By default, the current folder. */
  readonly start?: string;
  /** Folders that are not to be taken for it. */
  readonly passOver?: readonly string[] | undefined;
}

/** `data` and `mod` are now the whole project's: the game that was found, and every mod in its order. */
export interface FoundContent extends ContentOptions {
  readonly named: NamedContent;
  readonly project: Project;
}

/** Fills in the project that the command is run in, and says which. With a mistake in a mod.txt, it fails. */
export function useProject(command: Command): void {
  const found = withProject(command.opts());
  for (const key of ["data", "mod", "named", "project"] as const) command.setOptionValue(key, found[key]);
  announce(found);
  requireSound(found.project);
}

export function withProject<Named extends NamedContent>(
  options: Named,
  readManifest: ProjectOptions["readManifest"] = manifestInZipOrOnDisk,
): Named & FoundContent {
  const { data, mod = [], baseMod = [], start = ".", passOver } = options;
  const found = findProject(start, {
    shipped: { folder: shippedData(), games: SHIPPED_GAMES },
    game: data === undefined ? undefined : folderOf(data),
    baseMods: baseMod,
    mods: mod,
    passOver,
    readManifest,
  });
  const near = (path: string): string => {
    const isKept = !isAbsolute(path) || shippedModOf(path) || [...mod, ...baseMod].includes(path);
    return isKept ? path : relative(".", path) || ".";
  };
  const project: Project = {
    ...found,
    home: found.home && { ...found.home, folder: near(found.home.folder) },
    mods: found.mods.map(near),
    needed: found.needed.map(near),
    diagnostics: found.diagnostics.map((each) => ({ ...each, file: near(each.file) })),
  };
  return {
    ...options,
    data: data ?? asData(found.game, near),
    mod: project.mods,
    named: { data, mod, baseMod, start },
    project,
  };
}

/** What `--data` would have been, to name the same game. */
function asData(folder: string, near: (path: string) => string): string | undefined {
  const shipped = shippedGameOf(folder);
  if (shipped === undefined) return near(folder);
  if (shipped === USUAL_GAME) return undefined;
  return namesShippedGame(shipped) ? shipped : folder;
}

export function requireSound({ diagnostics }: Project): void {
  process.stderr.write(diagnosticsText(diagnostics, process.stderr));
  if (diagnostics.some(({ severity }) => severity === "error")) throw new Failure();
}

/** Says what is read, unless that is just what was named. */
export function announce(found: FoundContent): void {
  const { data, named, project } = found;
  const isMore = project.home !== undefined || data !== named.data || project.needed.length > 0;
  if (isMore || (data === undefined && process.stderr.isTTY)) warn(`Reading ${describeContent(found)}.`);
}

/** The folders and zips that hold the content. */
export function foldersOf({ data, mod = [] }: ContentOptions): string[] {
  return [folderOf(data), ...mod].map((path) => zipIn(path)?.zip ?? path);
}

export function manifestInZipOrOnDisk(path: string, onDisk: SourceFile | undefined): SourceFile | undefined {
  return zipIn(path) ? manifestIn(readGameFolder(path)) : onDisk;
}

export function manifestIn({ name, files }: ContentFolder): SourceFile | undefined {
  const file = Object.keys(files).find((each) => each.toLowerCase() === MANIFEST_FILE);
  return file === undefined ? undefined : { name: `${name}/${file}`, content: files[file]! };
}

/** Such as "the game in /home/me/deep, with the mod hard". */
export function describeContent({ data, mod = [] }: ContentOptions): string {
  const shown = (path: string): string =>
    shippedModOf(path) ?? (/^[./\\]+$/.test(path) ? resolve(path) : path);
  const shipped = shippedGameOf(data);
  const game =
    data === undefined
      ? "the game that ships with Amulets"
      : shipped
        ? `the shipped game ${shipped}`
        : `the game in ${shown(data)}`;
  if (mod.length === 0) return game;
  return `${game}, with the ${mod.length === 1 ? "mod" : "mods"} ${mod.map(shown).join(", ")}`;
}
