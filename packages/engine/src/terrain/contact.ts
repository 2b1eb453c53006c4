import { type ChanceEffect, type FieldKind, groundName, type TerrainKind } from "@amulets/content";
import { occasionOf } from "../behavior/occasion.js";
import { react } from "../behavior/triggers.js";
import { isMonster } from "../creatures/creature.js";
import { dropHero, dropMonster } from "../dungeon/falls.js";
import { land } from "../items/piles.js";
import type { Creature, GameState, Item } from "../state.js";
import { alter, noticeGround } from "./changes.js";
import type { Ground } from "./cover.js";
import { givesWay } from "./footing.js";

export function affect(
  state: GameState,
  creature: Creature,
  action: ChanceEffect | undefined,
  source: TerrainKind | FieldKind,
  strength: number = 0,
): void {
  if (action === undefined || creature.health === 0) return;
  react(action, false, {
    ...occasionOf(state, "ground", creature, creature, 0, strength),
    cause: groundName(source),
  });
}

/** Runs a trigger of the terrain that a creature is on, and then of each field, for as long as it stays. */
export function expose(
  state: GameState,
  ground: Ground,
  creature: Creature,
  trigger: "onEnter" | "onTurn",
): void {
  const { cell } = creature;
  const { isSpared, sparedFields } = ground.tables.gaitOf(creature);
  const terrain = ground.kindAt(cell);
  // What a chasm does on entering is part of the fall.
  if (terrain !== undefined && !isSpared[ground.features[cell]!] && !terrain.drops)
    affect(state, creature, terrain[trigger], terrain);
  for (const kind of ground.tables.fields) {
    const strength = ground.layerIfAny(kind)?.strengths[cell];
    if (strength && creature.cell === cell && !sparedFields.has(kind))
      affect(state, creature, kind[trigger], kind, strength);
  }
}

/** A creature has come to its cell. */
export function enterGround(state: GameState, ground: Ground, creature: Creature, byStep: boolean): void {
  const { cell } = creature;
  const kind = ground.tables.gaitOf(creature).isSpared[ground.features[cell]!]
    ? undefined
    : ground.kindAt(cell);
  if (byStep) creature.energy -= (kind?.moveTime ?? 100) - 100;
  expose(state, ground, creature, "onEnter");
  if (kind?.trodden !== undefined)
    alter(state, [cell], (now) => (now === kind ? kind.trodden : undefined), "step");
  if (creature.health > 0 && givesWay(state.floor, creature, creature.cell)) fall(state, ground, creature);
  noticeGround(state);
}

/** A run can't be won, or a door opened, without it. */
export function isIrreplaceable({ kind }: Item): boolean {
  return kind.type === "amulet" || kind.type === "key";
}

/** Drops a creature through the ground under it. False if this floor doesn't let it fall. */
export function fall(state: GameState, ground: Ground, creature: Creature): boolean {
  const { cell } = creature;
  const terrain = ground.kindAt(cell)!;
  if (isMonster(creature)) {
    if (!dropMonster(state, creature)) return false;
    for (const item of creature.loot.filter(isIrreplaceable)) land(state, { ...item }, cell);
  } else if (state.journey.due !== "fall") {
    if (!dropHero(state)) return false;
    state.emit({ type: "fell", cell, terrain });
    affect(state, creature, terrain.onEnter, terrain);
  }
  return true;
}
