import { type GameData, rulesHash } from "@amulets/content";

const hashes: WeakMap<GameData, string> = new WeakMap();

/** The rules hash, worked out once for each content, since a game may be saved after every turn. */
export function hashOf(data: GameData): string {
  const hash = hashes.get(data) ?? rulesHash(data);
  hashes.set(data, hash);
  return hash;
}
