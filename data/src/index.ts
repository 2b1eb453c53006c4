import { join } from "node:path";
import { fileURLToPath } from "node:url";

export { namesShippedGame, shippedGameNamed } from "./find-game.js";
export { EDITIONS, SHIPPED_GAMES } from "./shipped-games.js";

/** A path in this package: `dataPath("amulets")` is the game's folder, and `dataPath("mods", "hard")` a mod's. */
export function dataPath(...parts: readonly string[]): string {
  return join(fileURLToPath(new URL("..", import.meta.url)), ...parts);
}
