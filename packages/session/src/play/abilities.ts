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
  if (hero.spell === undefined) return "no_spell";
  return hero.spellTimer > 0 ? "spell_not_ready" : undefined;
}

/** It has a spell now, or a status may grant one. */
export function mayEverCast({ hero, behavior }: GameView): boolean {
  return hero.spell !== undefined || [...behavior.statuses.values()].some(({ casts }) => casts !== undefined);
}

export function canThrow({ kind }: ItemView): boolean {
  return kind !== undefined && thrownDamageOf(kind) !== undefined;
}

export function openDoorsBeside({ map, hero }: GameView): Direction[] {
  return COMPASS.map(({ name }) => name).filter(
    (name) => map.terrainAt(map.neighbor(hero.cell, name)) === "open_door",
  );
}
