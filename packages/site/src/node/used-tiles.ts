import type { GameData, Tile } from "@amulets/content";
import { terrainSprite, trapSprite } from "@amulets/renderers";
import { prepare } from "../prepare.js";

/** The tiles that something may be drawn with. In doubt, as when a tile is called like an effect, it is kept. */
export function usedTiles(data: GameData): Tile[] {
  const { builtIns } = prepare(data);
  const fittings = (["closed_door", "open_door", "stairs", "stairs_up"] as const).map(terrainSprite);
  const words = new Set<unknown>([...fittings, ...data.traps.map(trapSprite)].map(({ tile }) => tile));
  JSON.stringify([{ ...data, tiles: [] }, builtIns], (_key, value: unknown) => {
    if (typeof value === "string") words.add(value);
    return value;
  });
  return data.tiles.filter(({ id }) => words.has(id));
}
