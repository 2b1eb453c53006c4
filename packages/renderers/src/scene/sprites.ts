import type { Behavior, ClassKind, ItemKind, ItemType, MonsterKind, TrapKind } from "@amulets/content";
import type { ItemView } from "@amulets/engine";
import { colorOfName, rgb } from "./colors.js";
import type { Fitting, Sprite } from "./scene.js";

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
  gear: sprite("=", 0xf0c878),
  device: sprite("/", 0x9cc8f0),
  food: sprite("%", 0xe0a070),
  key: sprite("-", 0xf0d890),
};

const TERRAIN: Readonly<Record<Fitting, Sprite>> = {
  unexplored: sprite(" ", 0),
  wall: sprite("#", 0xa59c8c),
  secret_door: sprite("+", 0xd278f0),
  floor: sprite(".", 0x8c877d),
  cave_floor: sprite(".", 0x8c877d),
  closed_door: sprite("+", 0xd79b55, "door-closed"),
  open_door: sprite("'", 0xd79b55, "door-open"),
  stairs: sprite(">", 0xfffff0, "stairs"),
  stairs_up: sprite("<", 0xfffff0, "stairs-up"),
  doorway: sprite("'", 0xd79b55),
};

const TRAP_TILE: string = "trap";

/** @internal The tiles that are drawn though no record names them. */
export const NAMED_TILES: readonly string[] = [
  ...Object.values(TERRAIN).flatMap(({ tile }) => tile ?? []),
  TRAP_TILE,
];

/** How a built-in terrain, such as a door or the stairs, is drawn. */
export function terrainSprite(terrain: Fitting): Sprite {
  return TERRAIN[terrain];
}

/** @internal */
export function heroSprite({ tile }: ClassKind): Sprite {
  return sprite("@", 0xfff0c8, tile);
}

/** @internal */
export function monsterSprite({ glyph, color, tile }: MonsterKind): Sprite {
  return { glyph, color, tile, tintsTile: true };
}

/** @internal */
export function trapSprite({ tile }: TrapKind): Sprite {
  return sprite("^", 0xeb6e64, tile ?? TRAP_TILE);
}

/**
 * With the game's `behavior`, it has its family's glyph, and its family's tile if it has none of its own.
 * @internal
 */
export function kindSprite(kind: ItemKind): Sprite;
export function kindSprite(kind: ItemKind, behavior: Behavior): Sprite;
export function kindSprite(kind: ItemKind, behavior?: Behavior): Sprite {
  const plain = familySprite(kind, behavior);
  return { ...plain, tile: kind.tile ?? plain.tile };
}

/** A kind that isn't identified takes its family's tile, or the one named for its family, which gives nothing away. */
export function itemSprite(item: ItemView): Sprite;
export function itemSprite(item: ItemView, behavior: Behavior): Sprite;
export function itemSprite(item: ItemView, behavior?: Behavior): Sprite {
  const { type, kind, look } = item;
  const family = familySprite(item, behavior);
  const plain = { ...family, tile: kind?.tile ?? family.tile };
  // A scroll's look is what is written on it.
  const color = look?.color ?? (look && type !== "scroll" ? colorOfName(look.name) : undefined);
  return color === undefined ? plain : { ...plain, color, tintsTile: true };
}

function familySprite(item: Pick<ItemView, "type" | "family">, behavior: Behavior | undefined): Sprite {
  const id = item.family ?? item.type;
  const plain = ITEMS[item.type];
  // As the callback of `map`, a sprite's function is given an index in place of a behavior.
  const { glyph = plain.glyph, tile = id } = behavior?.families?.get(id) ?? {};
  return { ...plain, glyph, tile };
}
