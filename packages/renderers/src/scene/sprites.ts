import type { ClassKind, Color, ItemKind, ItemType, MonsterKind, TrapKind } from "@amulets/content";
import type { ItemView } from "@amulets/engine";
import type { SceneTerrain, Sprite } from "./scene.js";

export function rgb(hex: number): Color {
  return { red: hex >> 16, green: (hex >> 8) & 0xff, blue: hex & 0xff };
}

function sprite(glyph: string, hex: number, tile?: string): Sprite {
  return { glyph, color: rgb(hex), tile, tintsTile: false };
}

const ITEMS: Readonly<Record<ItemType, Sprite>> = {
  potion: sprite("!", 0xe08ae0),
  scroll: sprite("?", 0xe6d7af),
  weapon: sprite(")", 0xb9cde6),
  armor: sprite("[", 0xc8aa82),
  bow: sprite("}", 0xcda064),
  missile: sprite("|", 0xd7cdb4),
  gold: sprite("$", 0xffd246),
  amulet: sprite('"', 0x78ffe1),
};

const TERRAIN: Readonly<Record<SceneTerrain, Sprite>> = {
  unexplored: sprite(" ", 0),
  wall: sprite("#", 0xa59c8c),
  secret_door: sprite("+", 0xd278f0),
  floor: sprite(".", 0x8c877d),
  cave_floor: sprite(".", 0x8c877d),
  closed_door: sprite("+", 0xd79b55, "door-closed"),
  open_door: sprite("'", 0xd79b55, "door-open"),
  stairs: sprite(">", 0xfffff0, "stairs"),
};

export function terrainSprite(terrain: SceneTerrain): Sprite {
  return TERRAIN[terrain];
}

export function heroSprite({ tile }: ClassKind): Sprite {
  return sprite("@", 0xfff0c8, tile);
}

export function monsterSprite({ glyph, color, tile }: MonsterKind): Sprite {
  return { glyph, color, tile, tintsTile: true };
}

export function trapSprite({ tile }: TrapKind): Sprite {
  return sprite("^", 0xeb6e64, tile ?? "trap");
}

export function kindSprite({ type, tile }: ItemKind): Sprite {
  return { ...ITEMS[type], tile };
}

/** A kind that isn't identified takes the tile named for its type, which gives nothing away. */
export function itemSprite({ type, kind, look }: ItemView): Sprite {
  const plain = { ...ITEMS[type], tile: kind?.tile ?? type };
  return look?.color === undefined ? plain : { ...plain, color: look.color, tintsTile: true };
}
