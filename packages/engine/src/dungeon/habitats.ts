import { questOf } from "@amulets/content";
import type { Cell } from "../grid/index.js";
import { isFirm } from "../terrain/footing.js";
import { nearestCell } from "./bands.js";
import type { Works } from "./blueprint.js";

/**
 * Terrain is laid after the monsters are placed. This moves each that can't live where it is, such as a fish, to
 * where it can, beside its pack if it may. One with no such place is left out, unless the game needs it.
 */
export function settleMonsters({ floor, dice, data }: Works): void {
  const { ground, occupants } = floor;
  if (ground === undefined) return;
  const homes = new Map<string, Cell[]>();
  const haunts = new Map<number, Cell>();
  floor.monsters = floor.monsters.filter((monster) => {
    if (isFirm(floor, monster.cell, monster)) return true;
    const suits = (cell: Cell): boolean =>
      isFirm(floor, cell, monster) &&
      occupants[cell] === undefined &&
      cell !== floor.start &&
      cell !== floor.stairs;
    const { key } = ground.tables.gaitOf(monster);
    if (!homes.has(key)) homes.set(key, dice.shuffled([...floor.terrain.keys()].filter(suits)));
    const cell =
      nearestCell(floor, haunts.get(monster.pack) ?? monster.cell, suits) ?? homes.get(key)!.find(suits);
    const isNeeded = [floor.plot?.guardian, questOf(data).monster].includes(monster.kind.id);
    if (cell === undefined && isNeeded) return true;
    occupants[monster.cell] = undefined;
    if (cell === undefined) return false;
    monster.cell = cell;
    occupants[cell] = monster;
    haunts.set(monster.pack, cell);
    return true;
  });
}
