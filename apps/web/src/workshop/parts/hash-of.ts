import { type GameData, type LoadedContent, rulesHash } from "@amulets/content";

const hashes: WeakMap<GameData, string> = new WeakMap();

/** The rules hash of content that has no mistakes. It is too dear to work out twice for a keystroke. */
export function hashOf({ data }: Pick<LoadedContent, "data">): string | undefined {
  if (data && !hashes.has(data)) hashes.set(data, rulesHash(data));
  return data && hashes.get(data);
}
