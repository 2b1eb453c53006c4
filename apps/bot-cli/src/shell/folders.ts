import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { SHIPPED_GAMES, shippedGameNamed } from "@amulets/data";
import { UsageError } from "@amulets/plumbing/command";
import { closestWord } from "@amulets/records";

/** A path in the content that ships with the command: `shippedData("amulets")` is the game. */
export function shippedData(...parts: readonly string[]): string {
  return join(fileURLToPath(new URL("./data", import.meta.url)), ...parts);
}

/** The game that is read when none is named or found. */
export const USUAL_GAME: string = SHIPPED_GAMES[0];

/** The name of the shipped game that `--data` stands for, if it does. */
export function shippedGameOf(data: string | undefined): string | undefined {
  if (data === undefined) return USUAL_GAME;
  return shippedGameNamed(data) ?? SHIPPED_GAMES.find((name) => data === shippedData(name));
}

/** The name of the shipped mod that a path leads to, if it does. */
export function shippedModOf(path: string): string | undefined {
  return dirname(path) === shippedData("mods") ? basename(path) : undefined;
}

/** Where a game's or a mod's files are: a shipped game's name gives its folder. */
export function folderOf(path: string | undefined): string {
  const shipped = shippedGameOf(path);
  return shipped === undefined ? path! : shippedData(shipped);
}

/** Gives the path back if it names a folder. Anything else is a wrong call. */
export function requireFolder(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) {
    const meant = closestWord(path, SHIPPED_GAMES);
    throw new UsageError(`there is no folder "${path}"${meant ? `; did you mean the game "${meant}"?` : ""}`);
  }
  if (!found.isDirectory()) throw new UsageError(`"${path}" is a file; name the folder that holds it`);
  return path;
}
