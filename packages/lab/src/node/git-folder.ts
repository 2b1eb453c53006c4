import { spawnSync } from "node:child_process";
import { type ContentFolder, GAME_FILES } from "@amulets/content";
import { LIMITS } from "@amulets/records";
import { CallError } from "../batch/errors.js";

const SYMBOLIC_LINK: string = "120000";

/**
 * A game's or a mod's folder as it was at a git revision; it has no files if it wasn't there yet.
 * This reads git's objects alone, and leaves the working tree and the index as they are.
 */
export function readGitFolder(path: string, revision: string): ContentFolder {
  git(path, ["rev-parse", "--git-dir"], `${path} is not in a git repository`);
  const commit = git(
    path,
    ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`],
    `git has no revision "${revision}"; in a shallow clone, fetch it first`,
  );
  const listing = git(
    path,
    ["ls-tree", "-z", commit.toString().trim()],
    `git can't list ${path} at ${revision}`,
  );
  const files: Record<string, Uint8Array> = {};
  for (const entry of listing.toString().split("\0")) {
    const [, mode, object = "", name = ""] = /^(\d+) blob (\w+)\t(.*)$/s.exec(entry) ?? [];
    if (!GAME_FILES.some((file) => file.name === name.toLowerCase())) continue;
    if (mode === SYMBOLIC_LINK)
      throw new CallError(`${name} is a symbolic link at ${revision}; check it out and give --base DIR`);
    files[name] = git(path, ["cat-file", "blob", object], `git can't read ${name} at ${revision}`);
  }
  return { name: `${revision}:${path}`, files };
}

function git(folder: string, args: readonly string[], onFailure: string): Buffer {
  const { status, stdout, stderr, error } = spawnSync("git", ["-C", folder, ...args], {
    maxBuffer: LIMITS.fileBytes,
  });
  if (status === 0 && error === undefined) return stdout;
  const code = error && "code" in error ? error.code : undefined;
  if (code === "ENOENT") throw new CallError("reading a revision needs git, which is not on PATH");
  if (code === "ENOBUFS")
    throw new CallError(`${onFailure}: it is over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`);
  const said = String(stderr ?? "").split("\n")[0];
  throw new CallError(said ? `${onFailure} (${said})` : onFailure);
}
