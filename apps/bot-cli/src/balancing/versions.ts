import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ContentFolder, ContentSource } from "@amulets/content";
import { readGitFolder } from "@amulets/lab/node";
import { UsageError } from "@amulets/plumbing/command";
import { readGameFolder, readSource, unzipGame, zipIn } from "../shell/content.js";
import { shippedGameOf } from "../shell/folders.js";
import type { ContentOptions } from "../shell/options.js";
import { warn } from "../shell/output.js";

export interface BaseOptions {
  readonly base?: string;
  readonly baseMod?: readonly string[];
}

const GIT: string = "git:";

/** The two sides of a comparison. There is no base if the game is newer than the revision. */
export function readVersions(
  options: ContentOptions & BaseOptions,
  isGameFound: boolean,
): { base: ContentSource | undefined; candidate: ContentSource } {
  const { mod = [], baseMod = [] } = options;
  const revision = options.base?.startsWith(GIT) ? options.base.slice(GIT.length) : undefined;
  const data = revision ? trackedFolderOf(options.data) : options.data;
  const candidate = readSource({ ...options, data: data ?? options.data, mod: [...baseMod, ...mod] });
  const shared = candidate.mods?.slice(0, baseMod.length) ?? [];
  if (revision === undefined) {
    const base = options.base === undefined ? candidate.base : readGameFolder(options.base);
    return { candidate, base: { base, mods: shared } };
  }

  if (revision === "") throw new UsageError("--base git: needs a revision, such as git:main");
  // The shipped game has no history here, so what has one must be the mods.
  if (data === undefined && mod.length === 0)
    throw new UsageError(`--base ${options.base} needs --data DIR or --mod DIR: a folder that git tracks`);
  const base = data === undefined ? candidate.base : readEarlier(candidate.base, revision);
  if (base === undefined) return { candidate, base };
  const tracked = data === undefined || isGameFound ? (candidate.mods?.slice(baseMod.length) ?? []) : [];
  const earlierMods = tracked.flatMap((each) => readEarlier(each, revision) ?? []);
  return { candidate, base: { base, mods: [...shared, ...earlierMods] } };
}

/** A shipped game has a folder with a history only in a checkout of Amulets itself. */
function trackedFolderOf(data: string | undefined): string | undefined {
  const shipped = shippedGameOf(data);
  if (shipped === undefined) return data;
  return existsSync(join("data", shipped)) ? join("data", shipped) : undefined;
}

function readEarlier(now: ContentFolder, revision: string): ContentFolder | undefined {
  const { zip = now.name, folder } = zipIn(now.name) ?? {};
  const earlier = readGitFolder(zip, revision, {
    now,
    unzip: (bytes, name) => unzipGame(name, () => bytes, folder),
    onNote: (note) => warn(`note: ${note}`),
  });
  return Object.keys(earlier.files).length > 0 ? earlier : undefined;
}
