import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** Contents by path, with `/` between folders. */
export type Files = Map<string, Buffer>;

/** A wrong call: its message is all that the user needs. */
export class UsageError extends Error {}

/** Every file under a folder, or none if it isn't there. */
export function readTree(folder: string, prefix: string = ""): Files {
  if (!existsSync(folder)) return new Map();
  return new Map(
    readdirSync(folder, { withFileTypes: true }).flatMap((entry): [string, Buffer][] => {
      const path = join(folder, entry.name);
      return entry.isDirectory()
        ? [...readTree(path, `${prefix}${entry.name}/`)]
        : [[prefix + entry.name, readFileSync(path)]];
    }),
  );
}

/** Writes into a new or empty folder. If it fails, it leaves nothing behind. */
export function writeTree(folder: string, files: Files): void {
  const draft = join(resolve(folder), `.draft-${process.pid}`);
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) {
      throw new UsageError(`${folder} already has files. Name a new folder, or empty this one.`);
    }
    for (const [path, bytes] of files) {
      mkdirSync(dirname(join(draft, path)), { recursive: true });
      writeFileSync(join(draft, path), bytes);
    }
    for (const name of readdirSync(draft)) renameSync(join(draft, name), join(folder, name));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`can't write to ${folder}: ${(error as Error).message}`);
  } finally {
    if (existsSync(draft)) rmSync(draft, { recursive: true });
  }
}
