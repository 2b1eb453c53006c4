import type { GameData, MonsterKind } from "@amulets/content";
import { includesFloor } from "@amulets/content";
import type { Site } from "../dungeon/site.js";
import { NO_CELL } from "../grid/index.js";
import type { Floor, Monster, MonsterState } from "../state.js";

export function addMonster(
  floor: Floor,
  { kind, cell, state, pack }: Pick<Monster, "kind" | "cell" | "state" | "pack">,
): Monster {
  const monster: Monster = {
    kind,
    pack,
    id: 0,
    cell,
    health: kind.hp,
    state,
    destination: NO_CELL,
    lastKnown: NO_CELL,
    searchCount: 0,
    patience: 0,
    cooldown: 0,
    fear: 0,
    confusion: 0,
    rallied: false,
    aggravated: false,
  };
  floor.monsters.push(monster);
  floor.occupants[cell] = monster;
  return monster;
}

/** A kind of this floor, or now and then of a deeper one. */
export function chooseMonsterKind({ data, dice, floor }: Site): MonsterKind | undefined {
  const { deeperOneIn, deeperFloors } = data.rules;
  const deeper = dice.oneIn(deeperOneIn) ? monsterKindsOn(data, floor.depth + deeperFloors) : [];
  return dice.pick(deeper.length > 0 ? deeper : monsterKindsOn(data, floor.depth));
}

export function rollStartingState({ data, dice }: Site, kind: MonsterKind): MonsterState {
  return kind.traits.neverSleeps || dice.oneIn(data.rules.awakeOneIn) ? "wandering" : "asleep";
}

/** The kinds that roam a floor, as opposed to guarding its vault. */
export function monsterKindsOn(data: GameData, depth: number): MonsterKind[] {
  return data.monsters.filter((kind) => !kind.traits.vaultOnly && includesFloor(kind.floors, depth));
}
