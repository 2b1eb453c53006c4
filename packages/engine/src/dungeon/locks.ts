import { behaviorOf } from "@amulets/content";
import type { Cell } from "../grid/index.js";
import { requiredKind } from "../items/item.js";
import { foundItem } from "../items/making.js";
import type { Floor, Item } from "../state.js";
import { setFeature } from "../terrain/cover.js";
import { isRoundCorner } from "../terrain/passage.js";
import { isSafeWay, keyAt } from "../terrain/safety.js";
import type { Works } from "./blueprint.js";
import { roomsAt } from "./light.js";
import { drawLoot } from "./loot.js";
import { rolled } from "./odds.js";
import { isOpenGround } from "./site.js";
import type { Chamber } from "./special-rooms.js";
import { isPassable, isVisibleDoor, SECRET_DOOR } from "./terrain.js";

const MOST_LOCKED_DOORS: number = 100;

/** Whether a walker gets through a cell unharmed, with no key and no search. */
export function isPlainWay(floor: Floor, cell: Cell): boolean {
  return isPassable(floor.terrain[cell]) && isSafeWay(floor, cell);
}

/**
 * Shuts the annexes and the locked doors, and lays a key for every lock of the floor. All the keys lie before all
 * the locks, so no order of opening them can strand the hero. A lock with no room for its key is left off.
 */
export function lockUp(works: Works, chambers: readonly Chamber[]): void {
  const { floor, data, dice, plan } = works;
  const behavior = behaviorOf(data);
  const shut = chambers.flatMap(({ kind, door }) =>
    kind.door !== undefined && door !== undefined ? { ...kind, cell: door } : [],
  );
  for (const { cell, door } of shut) setFeature(floor, behavior, cell, door!);
  const wanted = plan.lockedDoors && plan.lock ? rolled(works, plan.lockedDoors, MOST_LOCKED_DOORS) : 0;
  if (wanted > 0) {
    const closets = [...(floor.plot?.annexes ?? []), ...(floor.vault ? [floor.vault.bounds] : [])];
    const doors = [...floor.terrain.keys()].filter(
      (cell) =>
        isVisibleDoor(floor.terrain[cell]) &&
        isPlainWay(floor, cell) &&
        roomsAt(closets, floor.maps.grid, cell).length === 0,
    );
    const taken = takenCells(floor);
    const clear = doors.filter((cell) => !taken.has(cell) && !floor.occupants[cell]);
    for (const cell of dice.shuffled(clear).slice(0, wanted)) setFeature(floor, behavior, cell, plan.lock!);
  }
  if (floor.ground === undefined) return;

  const locks = [...floor.terrain.keys()].filter((cell) => keyAt(floor, cell) !== undefined);
  if (locks.length + shut.length === 0) return;
  const spots = dice.shuffled(spotsBeforeLocks(works));
  const lay = (item: Item): boolean =>
    spots.length > 0 && floor.piles.push({ item, cell: spots.pop()!, seen: false }) > 0;
  for (const cell of locks) {
    if (spots.length === 0) setFeature(floor, behavior, cell, "floor");
    else lay({ ...foundItem(works, requiredKind(data, keyAt(floor, cell)!)), count: 1 });
  }
  for (const { key } of shut) if (key !== undefined) drawLoot(works, key).every(lay);
}

function takenCells({ piles, traps, start, stairs, plot }: Floor): Set<Cell | undefined> {
  return new Set([start, stairs, plot?.stairsUp, ...[...piles, ...traps].map(({ cell }) => cell)]);
}

/** The bare ground that the hero can walk to from the start. */
function spotsBeforeLocks({ floor, data }: Works): Cell[] {
  const mayBar = data.mechanics?.mayBarTheWay ?? [];
  const trapped = new Set(mayBar.includes("traps") ? [] : floor.traps.map(({ cell }) => cell));
  const isWay = (cell: Cell): boolean =>
    !trapped.has(cell) &&
    (isPlainWay(floor, cell) || (floor.terrain[cell] === SECRET_DOOR && mayBar.includes("secrets")));
  const reached = new Set([floor.start]);
  for (const cell of reached)
    for (const next of floor.maps.around(cell))
      if (isWay(next) && !isRoundCorner(floor, cell, next)) reached.add(next);
  const taken = takenCells(floor);
  return [...reached].filter(
    (cell) => isOpenGround(floor, cell) && !isVisibleDoor(floor.terrain[cell]) && !taken.has(cell),
  );
}
