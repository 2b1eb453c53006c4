import {
  COMPASS,
  type Direction,
  type GameView,
  type ItemView,
  type Refusal,
  shotFor,
} from "@amulets/engine";

export function isDirection(name: string): name is Direction {
  return COMPASS.some((point) => point.name === name);
}

export function whyNotFire({ hero: { equipment, worn } }: GameView): Refusal | undefined {
  if (!worn.some(({ type }) => type === "bow")) return "no_bow";
  return equipment.quiver === undefined ? "no_arrows" : undefined;
}

/** The slot of what the hero must take out of the pack before it can fire, or -1. */
export function slotToReady(view: GameView): number {
  const { pack, equipment } = view.hero;
  const arrows = pack.findIndex(({ kind }) => kind?.type === "missile" && !kind.thrown);
  if (whyNotFire(view) !== "no_bow") return equipment.quiver ? -1 : arrows;
  return equipment.quiver || arrows >= 0 ? pack.findIndex(({ type }) => type === "bow") : -1;
}

export function whyNotCast({ hero }: GameView): Refusal | undefined {
  if (hero.spell === undefined) return "no_spell";
  return hero.spellTimer > 0 ? "spell_not_ready" : undefined;
}

export function canThrow({ behavior }: GameView, item: ItemView): boolean {
  return shotFor(item, behavior) !== undefined;
}

export function isDevice({ type }: ItemView): boolean {
  return type === "device";
}

export function openDoorsBeside({ map, hero, hasDoorways }: GameView): Direction[] {
  if (hasDoorways) return [];
  return COMPASS.map(({ name }) => name).filter(
    (name) => map.terrainAt(map.neighbor(hero.cell, name)) === "open_door",
  );
}
