import { statSync } from "node:fs";
import { EDITIONS, SHIPPED_GAMES } from "./shipped-games.js";

/**
 * The shipped game that a user's word for a game's folder stands for, unless a folder has that name. Each edition
 * answers to its number, as in "amulets-1", even while it is the default.
 */
export function shippedGameNamed(path: string): string | undefined {
  const game = EDITIONS.find((_, index) => path === `amulets-${index + 1}`) ?? path;
  const isShipped = SHIPPED_GAMES.includes(game) && !statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return isShipped ? game : undefined;
}

/** @internal Whether what a user gave for a game's folder stands for a shipped game. */
export function namesShippedGame(path: string): boolean {
  return shippedGameNamed(path) !== undefined;
}
