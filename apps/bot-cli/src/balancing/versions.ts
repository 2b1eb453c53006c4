import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { ContentFolder, ContentSource } from "@amulets/content";
import { readGitFolder } from "@amulets/lab/node";
import { UsageError } from "@amulets/plumbing/command";
import { warn } from "@amulets/plumbing/terminal";
import { readGameFolder, readSource, unzipGame, zipIn } from "../shell/content.js";
import { folderOf, shippedGameOf, shippedModOf, USUAL_GAME } from "../shell/folders.js";
import {
  type FoundContent,
  manifestIn,
  manifestInZipOrOnDisk,
  requireSound,
  withProject,
} from "../shell/project.js";

export interface BaseOptions extends FoundContent {
  readonly base?: string;
  readonly baseMod?: readonly string[];
  readonly basePlayer?: string;
  readonly basePlayerOption?: readonly string[];
}

interface Versions {
  /** There is none if the game is newer than the revision. */
  readonly base: ContentSource | undefined;
  readonly candidate: ContentSource;
}

const GIT: string = "git:";

/** The two sides of a comparison. */
export function readVersions(options: BaseOptions): Versions {
  if (options.base?.startsWith(GIT)) return readRevisions(options, options.base.slice(GIT.length));
  const { base, data, named } = options;
  const kept = base === undefined ? unchangedMods(options) : [];
  const mod = withNeeds([...(named.baseMod ?? []), ...kept]);
  return { candidate: readSource(options), base: readSource({ data: base ?? data, mod }) };
}

function withNeeds(mod: readonly string[] = []): readonly string[] {
  return withProject({ data: USUAL_GAME, mod }).project.mods;
}

/** What a mod needs lies under both sides. So does the mod that the command is run in, if a change is named. */
function unchangedMods({
  mod = [],
  set,
  named,
  project,
  basePlayer,
  basePlayerOption,
}: BaseOptions): string[] {
  const isNamed = (folder: string): boolean => [named.mod, named.baseMod].flat().includes(folder);
  const hasChange = Boolean(named.mod?.length || set || basePlayer || basePlayerOption);
  const shared = withNeeds(named.baseMod);
  return mod.filter(
    (folder) =>
      !isNamed(folder) && !shared.includes(folder) && (hasChange || project.needed.includes(folder)),
  );
}

function readRevisions(options: BaseOptions, revision: string): Versions {
  const { mod = [], named, project } = options;
  if (revision === "") throw new UsageError("--base git: needs a revision, such as git:main");
  const data = trackedFolderOf(options.data);
  const candidate = readSource({ ...options, data: data ?? options.data });
  const shared = withNeeds(named.baseMod);
  // The shipped game has no history here, so what has one must be the mods.
  if (data === undefined && mod.length === shared.length)
    throw new UsageError(`--base ${options.base} needs --data DIR or --mod DIR: a folder that git tracks`);

  const isGameNamed = data !== undefined && (named.data !== undefined || data !== options.data);
  const own = [isGameNamed && data, ...(named.mod ?? []), project.home?.folder];
  const read = new Map<string, ContentFolder | undefined>();
  const earlier = (folder: string): ContentFolder | undefined => {
    const isAsNow = shared.includes(folder) || shippedGameOf(folder) || shippedModOf(folder);
    if (!read.has(folder)) {
      const now = readGameFolder(folder);
      read.set(folder, isAsNow ? now : readEarlier(now, revision, own.includes(folder)));
    }
    return read.get(folder);
  };

  // Over a game that was named, the mods are the change.
  if (isGameNamed) {
    const base = earlier(data);
    return { candidate, base: base && { base, mods: shared.map(readGameFolder) } };
  }
  const then = withProject(named, (folder, onDisk) => {
    const known = mod.find((each) => resolve(each) === resolve(folder));
    const was = known === undefined ? undefined : earlier(known);
    return was && was.name !== known ? manifestIn(was) : manifestInZipOrOnDisk(folder, onDisk);
  });
  if (then.project.diagnostics.some(({ severity }) => severity === "error")) requireSound(then.project);
  const base = earlier(folderOf(then.data));
  return {
    candidate,
    base: base && { base, mods: then.project.mods.flatMap((each) => earlier(each) ?? []) },
  };
}

/** A shipped game has a folder with a history only in a checkout of Amulets itself. */
function trackedFolderOf(data: string | undefined): string | undefined {
  const shipped = shippedGameOf(data);
  if (shipped === undefined) return data;
  return existsSync(join("data", shipped)) ? join("data", shipped) : undefined;
}

/** What a mod only builds on may have no history here, and is then taken as it is. */
function readEarlier(now: ContentFolder, revision: string, needsHistory: boolean): ContentFolder | undefined {
  const { zip = now.name, folder } = zipIn(now.name) ?? {};
  try {
    const earlier = readGitFolder(zip, revision, {
      now,
      unzip: (bytes, name) => unzipGame(name, () => bytes, folder),
      onNote: (note) => warn(`note: ${note}`),
    });
    return Object.keys(earlier.files).length > 0 ? earlier : undefined;
  } catch (error) {
    if (needsHistory || (error as Error).name !== "CallError") throw error;
    warn(`note: ${now.name} has no version at ${revision}, so both sides have it as it is now`);
    return now;
  }
}
