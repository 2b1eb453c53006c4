import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { type ContentFolder, GAME_FILES, MANIFEST_FILE } from "@amulets/content";
import { CallError } from "../batch/errors.js";
import { Repository, SUBMODULE, SYMBOLIC_LINK, type TreeEntry } from "./git.js";

export interface GitFolderOptions {
  /** Reads a zip, for a path that names one. */
  readonly unzip?: (bytes: Uint8Array, name: string) => ContentFolder;
  /** The folder as it is now. With this, it is known again under an earlier name. */
  readonly now?: ContentFolder;
  /** Is told why a folder was read from another path, or not at all. */
  readonly onNote?: (note: string) => void;
}

/** The share of their lines that two folders must have in common to be one. Git asks the same of a file. */
const LEAST_LIKENESS: number = 0.5;

/**
 * A game's or a mod's folder as it was at a git revision; it has no files if it wasn't there yet.
 * This reads git's objects alone, and leaves the working tree and the index as they are.
 * @internal
 */
export function readGitFolder(path: string, revision: string, options: GitFolderOptions = {}): ContentFolder {
  const { unzip, now, onNote } = options;
  if (!existsSync(path)) throw new CallError(`there is no folder "${path}"`);
  const realPath = realpathSync.native(path);
  const isZip = statSync(realPath).isFile();
  const own = Repository.around(isZip ? dirname(realPath) : realPath, path);
  const { repository, entries } = treeAt(own, revision);
  const place = repository.nameOf(realPath)!;
  const name = `${revision}:${path}`;

  const filesByPlace = new Map<string, TreeEntry[]>();
  for (const entry of entries.filter(({ path }) => (isZip ? /\.zip$/i.test(path) : isGameFile(path)))) {
    const at = isZip ? entry.path : posix.dirname(entry.path).replace(/^\.$/, "");
    filesByPlace.set(at, [...(filesByPlace.get(at) ?? []), entry]);
  }
  const read = (at: string): ContentFolder => {
    const files = (filesByPlace.get(at) ?? []).map((entry): [string, Buffer] => {
      if (entry.mode !== SYMBOLIC_LINK) return [posix.basename(entry.path), repository.bytesOf(entry)];
      throw new CallError(
        `${entry.path} is a symbolic link at ${revision}; check it out and give --base DIR`,
      );
    });
    if (!isZip || files.length === 0) return { name, files: Object.fromEntries(files) };
    if (unzip) return unzip(files[0]![1], name);
    throw new CallError(`"${path}" is a file; name a folder`);
  };
  if (filesByPlace.has(place)) return read(place);
  if (repository === own && repository.isIgnored(place)) {
    throw new CallError(`git ignores ${path}, so it has no earlier version; name one with --base DIR`);
  }

  const shown = (at: string): string => relative(".", join(repository.top, at)) || ".";
  const gone = [...filesByPlace]
    .filter(([, files]) => !files.some((file) => existsSync(join(repository.top, file.path))))
    .map(([at]) => at);
  const [likest] = (now ? gone : [])
    .map((at) => ({ at, share: likeness(read(at), now!) }))
    .sort((one, other) => other.share - one.share);
  if (likest && likest.share >= LEAST_LIKENESS) {
    onNote?.(`${path} was ${shown(likest.at)} at ${revision}`);
    return read(likest.at);
  }
  const doubt =
    gone.length > 0 ? `, unless it was ${gone.map(shown).join(" or ")}, which is little like it` : "";
  onNote?.(`${path} is new since ${revision}${doubt}`);
  return { name, files: {} };
}

/** A revision is one of the repository that the caller stands in. It pins a commit of each submodule below. */
function treeAt(own: Repository, revision: string): { repository: Repository; entries: TreeEntry[] } {
  const here = realpathSync.native(".");
  const chain = [own];
  for (let parent = own.parent(); parent && chain[0]!.nameOf(here) === undefined; parent = parent.parent()) {
    chain.unshift(parent);
  }
  const start = chain.findIndex((each) => each.commitOf(revision) !== undefined);
  if (start < 0) throw new CallError(`git has no revision "${revision}"; in a shallow clone, fetch it first`);

  let repository = chain[start]!;
  let entries = repository.entriesOf(repository.commitOf(revision)!);
  for (const submodule of chain.slice(start + 1)) {
    const links = entries.filter(({ mode }) => mode === SUBMODULE);
    const link =
      links.find(({ path }) => path === repository.nameOf(submodule.top)) ??
      links.find(({ path, object }) => !existsSync(join(repository.top, path)) && submodule.commitOf(object));
    if (link === undefined) break;
    if (submodule.commitOf(link.object) === undefined) {
      throw new CallError(
        `the submodule ${link.path} lacks its commit at ${revision}; fetch ${link.object} first`,
      );
    }
    repository = submodule;
    entries = submodule.entriesOf(link.object);
  }
  return { repository, entries };
}

function isGameFile(path: string): boolean {
  const file = posix.basename(path).toLowerCase();
  return file === MANIFEST_FILE || GAME_FILES.some(({ name }) => name === file);
}

function likeness(one: ContentFolder, other: ContentFolder): number {
  const linesOf = ({ files }: ContentFolder): string[] =>
    Object.values(files).flatMap((file) => String(Buffer.from(file)).match(/\S(.*\S)?/g) ?? []);
  const [ours, theirs] = [new Set(linesOf(one)), new Set(linesOf(other))];
  return [...ours].filter((line) => theirs.has(line)).length / Math.max(1, ours.size, theirs.size);
}
