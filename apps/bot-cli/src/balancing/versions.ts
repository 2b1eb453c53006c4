import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ContentFolder, ContentSource } from "@amulets/content";
import { readGitFolder } from "@amulets/lab/node";
import { UsageError } from "@amulets/plumbing/command";
import { readGameFolder, readSource } from "../shell/content.js";
import type { ContentOptions } from "../shell/options.js";

export interface BaseOptions {
  readonly base?: string;
  readonly baseMod?: readonly string[];
}

const GIT: string = "git:";
/** Where the game that ships with the command is kept, in a checkout of Amulets itself. */
const SHIPPED_GAME: string = join("data", "amulets");

/** The two sides of a comparison. */
export function readVersions(options: ContentOptions & BaseOptions): {
  base: ContentSource;
  candidate: ContentSource;
} {
  const { data, mod = [], baseMod = [] } = options;
  const candidate = readSource({ ...options, mod: [...baseMod, ...mod] });
  const shared = candidate.mods?.slice(0, baseMod.length) ?? [];
  if (options.base === undefined) return { candidate, base: { base: candidate.base, mods: shared } };
  if (!options.base.startsWith(GIT)) {
    return { candidate, base: { base: readGameFolder(options.base), mods: shared } };
  }

  const revision = options.base.slice(GIT.length);
  if (revision === "") throw new UsageError("--base git: needs a revision, such as git:main");
  const tracked = data ?? (existsSync(SHIPPED_GAME) ? SHIPPED_GAME : undefined);
  if (tracked !== undefined) {
    const base = readGitFolder(tracked, revision);
    if (!hasFiles(base)) throw new UsageError(`${tracked} holds no game at ${revision}`);
    return { candidate, base: { base, mods: shared } };
  }
  // The shipped game has no history here, so what has one must be the mods.
  if (mod.length === 0)
    throw new UsageError(`--base ${options.base} needs --data DIR or --mod DIR: a folder that git tracks`);
  const earlierMods = mod.map((path) => readGitFolder(path, revision)).filter(hasFiles);
  return { candidate, base: { base: candidate.base, mods: [...shared, ...earlierMods] } };
}

function hasFiles({ files }: ContentFolder): boolean {
  return Object.keys(files).length > 0;
}
