import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@amulets/records";
import { FolderError } from "@amulets/records/node";
import { CONTENT_FILES, type ContentFiles } from "../content/load.js";

/** A folder's content files, for `loadWorldContent`. Throws a `FolderError` if the folder itself can't be read. */
export function readWorldFolder(folder: string): ContentFiles {
  // Near misses, such as items.txt, are listed unread, so that the loader can name them in a hint.
  const stems = CONTENT_FILES.map((name) => name.replace("txtpb", ""));
  const names = list(folder).filter((name) => stems.some((stem) => name.toLowerCase().startsWith(stem)));
  const isContent = (name: string): boolean => CONTENT_FILES.includes(name.toLowerCase());
  return Object.fromEntries(
    names.map((name) => [name, isContent(name) ? read(join(folder, name)) : new Error("not read")]),
  );
}

function list(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOTDIR")
      throw new FolderError(`${folder} is a file; name the folder that holds the .txtpb files`);
    throw new FolderError(
      code === "ENOENT" ? `there is no folder ${folder}` : `can't read ${folder}: ${message}`,
    );
  }
}

function read(path: string): Uint8Array | Error {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return new Error("it is not a plain file");
    if (stats.size > LIMITS.fileBytes)
      return new Error(`it is over the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`);
    return readFileSync(path);
  } catch (error) {
    return error as Error;
  }
}
