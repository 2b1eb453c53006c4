import { existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { FolderError, readFolder } from "@amulets/records/node";
import { GAME_FILES } from "../game-files.js";

/** Each is a folder's full path. A mod may lie inside its game. */
export interface FoundProject {
  readonly game?: string;
  readonly mod?: string;
}

/** A record's first line or a key, perhaps commented out. A shopping list called items.txt has neither. */
const CONTENT_LINE: RegExp = /^\W*(\[\w+\]\s*$|\w+\s*[+-]?=)/m;
/** What only a whole game has to define. */
const GOLD_OR_AMULET: RegExp = /^[^\w#]*\[(gold|amulet)\]/im;

/**
 * The nearest game's folder at or above `start`, and the nearest mod's on the way there. It passes over the
 * folders in `named`, which the caller already has a use for.
 */
export function findProject(start: string, named: readonly string[] = []): FoundProject {
  const passedOver = named.filter(existsSync).map((path) => realpathSync(path));
  let mod: string | undefined;
  for (let folder = realpathSync(start); ; folder = dirname(folder)) {
    const kind = passedOver.includes(folder) ? undefined : kindOf(folder);
    if (kind === "game") return { game: folder, mod };
    if (kind === "mod") mod ??= folder;
    if (folder === dirname(folder)) return { mod };
  }
}

function kindOf(folder: string): "game" | "mod" | undefined {
  const texts = gameTextsIn(folder);
  if (![...texts.values()].some((text) => CONTENT_LINE.test(text))) return undefined;
  const missing = GAME_FILES.filter(({ name, isRequired }) => isRequired && !texts.has(name));
  const items = texts.get("items.txt");
  // A game that has lost a file must be told so. As a mod, it would borrow that file and pass.
  return missing.length <= 1 && (items === undefined || GOLD_OR_AMULET.test(items)) ? "game" : "mod";
}

function gameTextsIn(folder: string): Map<string, string> {
  try {
    const { files } = readFolder(folder, (name) =>
      GAME_FILES.some((file) => file.name === name.toLowerCase()),
    );
    // Only ASCII is looked for, which this finds in every encoding that is read.
    const ascii = (bytes: Uint8Array): string => Buffer.from(bytes).toString().replaceAll("\0", "");
    return new Map(Object.entries(files).map(([name, bytes]) => [name.toLowerCase(), ascii(bytes)]));
  } catch (error) {
    if (error instanceof FolderError) return new Map();
    throw error;
  }
}
