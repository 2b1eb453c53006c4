import { closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "../limits.js";

/** The files of one folder, by name. */
export interface Folder {
  /** The path that it was read from. */
  readonly name: string;
  /** Each file's bytes, by its name on disk. */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** The files that are there but could not be read, each with the reason. */
  readonly unreadable: Readonly<Record<string, string>>;
}

/** The folder itself is missing or can't be listed. */
export class FolderError extends Error {
  override readonly name: string = "FolderError";
}

/**
 * Reads the files directly in a folder: by default, those that end in `.txt`. A file over the size limit is
 * read only far enough to be refused.
 */
export function readFolder(path: string, wanted: (name: string) => boolean = isTextFile): Folder {
  const files: [string, Uint8Array][] = [];
  const unreadable: [string, string][] = [];
  for (const name of listFolder(path).filter(wanted).sort()) {
    try {
      files.push([name, readUpToLimit(join(path, name))]);
    } catch (error) {
      unreadable.push([name, reasonOf(error)]);
    }
  }
  return { name: path, files: Object.fromEntries(files), unreadable: Object.fromEntries(unreadable) };
}

function isTextFile(name: string): boolean {
  return /\.txt$/i.test(name);
}

function listFolder(path: string): string[] {
  try {
    return readdirSync(path);
  } catch (error) {
    throw new FolderError(`can't read the folder ${path}: ${reasonOf(error)}`, { cause: error });
  }
}

function readUpToLimit(path: string): Uint8Array {
  const stats = statSync(path);
  // Opening a pipe would wait for ever.
  if (!stats.isFile()) throw new Error("it isn't a file");
  const bytes = new Uint8Array(Math.min(stats.size, LIMITS.fileBytes + 1));
  const descriptor = openSync(path, "r");
  try {
    let length = 0;
    for (let read = 1; read > 0 && length < bytes.length; length += read) {
      read = readSync(descriptor, bytes, length, bytes.length - length, length);
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

function reasonOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === "ENOENT") return "it doesn't exist";
  if (code === "ENOTDIR") return "it isn't a folder";
  return code === "EACCES" ? "permission is denied" : message;
}
