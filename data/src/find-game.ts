import { statSync } from "node:fs";
import { SHIPPED_GAMES } from "./shipped-games.js";

/** Whether what a user gave for a game's folder stands for a shipped game: it has one's name, and no folder has. */
export function namesShippedGame(path: string): boolean {
  return SHIPPED_GAMES.includes(path) && !statSync(path, { throwIfNoEntry: false })?.isDirectory();
}
