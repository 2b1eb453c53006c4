import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Project } from "@amulets/content/node";
import { Failure } from "@amulets/plumbing/command";
import { readWhole } from "@amulets/plumbing/read";

/**
 * The name that a package.json gives to players' saves, as `"amulets": { "id": "…" }`: that of the folder that the
 * command is run in, or else the last mod's, or else the game's. Another's game or mod doesn't lend its own.
 */
export function ownIdOf({ home, game, mods }: Project): string | undefined {
  return ownIdIn(home?.folder ?? mods.at(-1) ?? game);
}

function ownIdIn(folder: string): string | undefined {
  const path = join(folder, "package.json");
  // A file that doesn't speak of one is none of our business, whatever is wrong with it.
  const text = existsSync(path) ? String(readWhole(path)).replace(/^\uFEFF/, "") : "";
  if (!/"amulets"\s*:\s*\{/.test(text.replaceAll("\0", ""))) return undefined;
  let id: unknown;
  try {
    id = JSON.parse(text).amulets?.id;
  } catch (error) {
    throw new Failure(`${path} names your players' saves, but isn't JSON: ${(error as Error).message}`);
  }
  if (id === undefined || (typeof id === "string" && /^[a-z0-9_-]{1,60}$/.test(id))) return id;
  throw new Failure(`${path}: amulets.id should be up to 60 lowercase letters, digits, _ and -`);
}
