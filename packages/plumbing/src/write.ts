import { randomBytes } from "node:crypto";
import {
  chmodSync,
  chownSync,
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { getSystemErrorMap } from "node:util";

// Node's writeFile goes on after a short write, and so learns that the disk is full. The libraries for this job don't.

/** An iterable is written piece by piece, and may read from the file that it is to replace. */
export type Content = string | Uint8Array | Iterable<string>;

export interface WriteOptions {
  /** For a file's only writer: one name for every draft, so that killed writes can't pile them up. */
  readonly draftName?: string;
}

/** On Windows, and on its shared folders, a virus scanner or an indexer holds a new file for a moment. */
const HELD_BY_ANOTHER: readonly string[] = ["EPERM", "EACCES", "EBUSY"];
const RETRY_MILLISECONDS: readonly number[] = [10, 20, 50, 100, 200, 400, 800, 1400];

/** Writes a file whole, or throws and leaves all as it was. Its folders are made, and a link is written through. */
export function writeWhole(path: string, content: Content, options?: WriteOptions): void {
  writeAll([[path, content]], options);
}

/** Writes files under a folder. All are written beside their places first, so that a full disk changes nothing. */
export function writeTree(folder: string, files: Iterable<readonly [name: string, content: Content]>): void {
  writeAll(Array.from(files, ([name, content]) => [join(folder, name), content]));
}

function writeAll(files: Iterable<readonly [path: string, content: Content]>, options?: WriteOptions): void {
  const drafts: Draft[] = [];
  let current = "";
  try {
    for (const [path, content] of files) {
      current = path;
      const draft = new Draft(path, options);
      drafts.push(draft);
      draft.fill(content);
    }
    for (const draft of drafts) {
      current = draft.shownPath;
      for (const wait of draft.takePlace())
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  } catch (error) {
    for (const draft of drafts.reverse()) draft.discard();
    throw namingFile(error, current);
  }
}

/** As `writeWhole`, for a server, which can't wait for the disk. */
export async function writeWholeAsync(path: string, text: string, options?: WriteOptions): Promise<void> {
  let draft: Draft | undefined;
  try {
    draft = new Draft(path, options);
    await writeFile(draft.path, text, { flush: !draft.isDevice, mode: draft.old?.mode });
    for (const wait of draft.takePlace()) await sleep(wait);
  } catch (error) {
    draft?.discard();
    throw namingFile(error, path);
  }
}

/** Adds all of a text to the end of a file, or throws and adds none of it. */
export function appendWhole(path: string, text: string): void {
  const descriptor = openSync(path, "a");
  const before = fstatSync(descriptor);
  try {
    writeFileSync(descriptor, text);
  } catch (error) {
    if (before.isFile()) ftruncateSync(descriptor, before.size);
    throw namingFile(error, path);
  } finally {
    closeSync(descriptor);
  }
}

/** Has a system's error say which file couldn't be written, which its own message doesn't. It keeps its code. */
export function namingFile(error: unknown, path: string): unknown {
  if (!(error instanceof Error && "errno" in error)) return error;
  const [code, reason] = getSystemErrorMap().get(Number(error.errno)) ?? [];
  error.message = `can't write ${path}: ${reason ? `${reason} (${code})` : error.message}`;
  return error;
}

/** A file's next content, kept beside it until it is whole. */
class Draft {
  readonly path: string;
  readonly old: Stats | undefined;
  /** Renaming over a device or a pipe would replace it, so it is written to as it is. */
  readonly isDevice: boolean;
  private readonly target: string;
  private readonly firstFolderMade: string | undefined;

  constructor(
    readonly shownPath: string,
    { draftName = `.${randomBytes(6).toString("hex")}.draft` }: WriteOptions = {},
  ) {
    this.old = statSync(shownPath, { throwIfNoEntry: false });
    this.isDevice = this.old !== undefined && !this.old.isFile();
    this.target = this.old?.isFile() ? realpathSync(shownPath) : resolve(shownPath);
    this.path = this.isDevice ? this.target : join(dirname(this.target), draftName);
    this.firstFolderMade = mkdirSync(dirname(this.target), { recursive: true });
  }

  fill(content: Content): void {
    const descriptor = openSync(this.path, "w", this.old?.mode);
    try {
      const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
      for (const piece of pieces) writeFileSync(descriptor, piece);
      if (!this.isDevice) fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }

  /** Yields how many milliseconds to wait before each further try. */
  *takePlace(): Generator<number> {
    if (this.isDevice) return;
    this.copyOwnerAndMode();
    for (const wait of RETRY_MILLISECONDS) {
      try {
        return renameSync(this.path, this.target);
      } catch (error) {
        if (!HELD_BY_ANOTHER.includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
      }
      yield wait;
    }
    renameSync(this.path, this.target);
  }

  discard(): void {
    if (this.isDevice) return;
    try {
      rmSync(this.path, { force: true });
      const first = this.firstFolderMade;
      for (let folder = dirname(this.target); first && folder.startsWith(first); folder = dirname(folder)) {
        rmdirSync(folder);
      }
    } catch {
      // The error that led here is the one to tell.
    }
  }

  private copyOwnerAndMode(): void {
    if (!this.old) return;
    try {
      chmodSync(this.path, this.old.mode);
      chownSync(this.path, this.old.uid, this.old.gid);
    } catch {
      // Only root may give a file away, and some file systems have no modes.
    }
  }
}
