import {
  COMPASS,
  type Direction,
  type GameView,
  type ItemView,
  type Refusal,
  thrownDamageOf,
} from "@amulets/engine";

export function isDirection(name: string): name is Direction {
  return COMPASS.some((point) => point.name === name);
}

export function whyNotFire({ hero: { equipment } }: GameView): Refusal | undefined {
  if (equipment.bow === undefined) return "no_bow";
  return equipment.quiver === undefined ? "no_arrows" : undefined;
}

export function whyNotCast({ hero }: GameView): Refusal | undefined {
  if (!hero.classKind.gifts.lightningByHeart) return "no_spell";
  return hero.spellTimer > 0 ? "spell_not_ready" : undefined;
}

export function canThrow({ kind }: ItemView): boolean {
  return kind !== undefined && thrownDamageOf(kind) !== undefined;
}

export function openDoorsBeside({ map, hero }: GameView): Direction[] {
  return COMPASS.map(({ name }) => name).filter(
    (name) => map.terrainAt(map.neighbor(hero.cell, name)) === "open_door",
  );
}
