import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "@amulets/plumbing/command";

/** A path in the content that ships with the command: `shippedData("amulets")` is the game. */
export function shippedData(...parts: readonly string[]): string {
  return join(fileURLToPath(new URL("./data", import.meta.url)), ...parts);
}

/** Gives the path back if it names a folder. Anything else is a wrong call. */
export function requireFolder(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) throw new UsageError(`there is no folder "${path}"`);
  if (!found.isDirectory()) throw new UsageError(`"${path}" is a file; name the folder that holds it`);
  return path;
}
