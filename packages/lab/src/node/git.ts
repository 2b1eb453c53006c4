import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { dirname, relative, sep } from "node:path";
import { CallError } from "../batch/errors.js";

export interface TreeEntry {
  readonly mode: string;
  readonly object: string;
  /** From the top of its repository, with `/` between folders. */
  readonly path: string;
}

export const SYMBOLIC_LINK: string = "120000";
export const SUBMODULE: string = "160000";

const MOST_MEBIBYTES: number = 256;

/** A hook is handed these for its own repository and folder. They would mislead git about any other. */
const OF_ONE_REPOSITORY: RegExp =
  /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|.*_PATHSPECS)$/;

/** A git repository, of which only the objects are read. */
export class Repository {
  private constructor(
    readonly top: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** The one whose working tree holds a folder. */
  static around(folder: string, shownPath: string): Repository {
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !OF_ONE_REPOSITORY.test(name)),
    );
    const found = git(folder, env, ["rev-parse", "--show-toplevel"]);
    if (found.output) return new Repository(realpathSync.native(lineOf(found.output)), env);

    // A working tree with no .git in it is known only by the environment.
    const named = git(".", process.env, ["rev-parse", "--show-toplevel", "--absolute-git-dir"]).output;
    const [top, GIT_DIR] = named ? lineOf(named).split("\n") : [];
    if (top === undefined || relative(top, folder).split(sep)[0] === "..") {
      throw new CallError(`${shownPath} is not in a git repository (${found.complaint})`);
    }
    return new Repository(realpathSync.native(top), { ...env, GIT_DIR, GIT_WORK_TREE: top });
  }

  /** The repository of which this one is a submodule. */
  parent(): Repository | undefined {
    const top = lineOf(this.try("rev-parse", "--show-superproject-working-tree") ?? "");
    return top === "" ? undefined : Repository.around(dirname(this.top), top);
  }

  /** A real path as git names it. One outside the working tree gives undefined. */
  nameOf(path: string): string | undefined {
    const parts = relative(this.top, path).split(sep);
    return parts[0] === ".." ? undefined : parts.join("/");
  }

  commitOf(revision: string): string | undefined {
    const found = this.try("rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`);
    return found && lineOf(found);
  }

  isIgnored(name: string): boolean {
    return this.try("check-ignore", "--quiet", "--", name) !== undefined;
  }

  /** Every file and submodule of a commit. */
  entriesOf(commit: string): TreeEntry[] {
    const listing = this.read(`the files of ${commit}`, "ls-tree", "-r", "-z", "--full-tree", commit);
    return Array.from(String(listing).matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g), ([, mode, object, path]) => ({
      mode: mode!,
      object: object!,
      path: path!,
    }));
  }

  bytesOf({ object, path }: TreeEntry): Buffer {
    return this.read(path, "cat-file", "blob", object);
  }

  private try(...args: readonly string[]): Buffer | undefined {
    return git(this.top, this.env, args).output;
  }

  private read(what: string, ...args: readonly string[]): Buffer {
    const { output, complaint } = git(this.top, this.env, args);
    if (output) return output;
    throw new CallError(`git can't read ${what} (${complaint})`);
  }
}

function git(
  folder: string,
  env: NodeJS.ProcessEnv,
  args: readonly string[],
): { output?: Buffer; complaint?: string } {
  const { status, stdout, stderr, error } = spawnSync("git", ["-C", folder, ...args], {
    env,
    maxBuffer: MOST_MEBIBYTES * 2 ** 20,
  });
  if (status === 0 && error === undefined) return { output: stdout };
  const code = error && "code" in error ? error.code : undefined;
  if (code === "ENOENT") throw new CallError("reading a revision needs git, which is not on PATH");
  if (code === "ENOBUFS") return { complaint: `it is over the limit of ${MOST_MEBIBYTES} MiB` };
  return { complaint: String(stderr ?? error).split("\n")[0] };
}

function lineOf(output: Buffer | string): string {
  return String(output).replace(/\r?\n$/, "");
}
