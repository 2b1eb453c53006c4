import { basename, dirname } from "node:path";
import { GAME_FILES, MANIFEST_FILE } from "@amulets/content";
import { findProject } from "@amulets/content/node";
import { SHIPPED_GAMES } from "@amulets/data";

const NAMES: readonly string[] = [MANIFEST_FILE, ...GAME_FILES.map(({ name }) => name)];

/** Whether a file has the name of one of a game's, and lies in a game's or a mod's own folder. */
export function isGameFile(path: string, shippedData: string): boolean {
  if (!NAMES.includes(basename(path).toLowerCase())) return false;
  const { home } = findProject(path, { shipped: { folder: shippedData, games: SHIPPED_GAMES } });
  return home?.folder === dirname(path);
}
