import { type Cell, type Direction, type GameView, type MonsterView, NO_CELL } from "@amulets/engine";
import { nearestMonsters } from "../describe/monsters.js";
import type { Aim } from "./aiming.js";

/** The first enemy in a direction, or else the next cell. */
export function targetToward({ map, hero, monsters }: GameView, direction: Direction): Cell {
  const first = map.neighbor(hero.cell, direction);
  for (
    let cell = first;
    cell !== NO_CELL && map.terrainAt(cell) !== "wall";
    cell = map.neighbor(cell, direction)
  )
    if (monsters.some((monster) => monster.cell === cell)) return cell;
  return first === NO_CELL ? hero.cell : first;
}

/** The nearest enemy; but by the compass, the nearest that is in line, if any is. */
export function firstTarget(view: GameView, { shot }: Aim): Cell {
  const isInLine = ({ cell }: MonsterView): boolean => view.map.lineOfFire(shot, cell).includes(cell);
  const inLine = view.behavior.mechanics.aim === "compass" ? nearestMonsters(view).find(isInLine) : undefined;
  return inLine?.cell ?? nextTarget(view, undefined, false);
}

/** The monster after the one on `cell`, or the nearest. Looking also visits items, traps, the stairs and the hero. */
export function nextTarget(view: GameView, cell: Cell | undefined, isLooking: boolean, by: -1 | 1 = 1): Cell {
  const { map, hero, piles, traps, stairs } = view;
  const sights = [...view.allies, ...view.sensed, ...piles, ...traps]
    .map((thing) => thing.cell)
    .concat(stairs ?? [], view.stairsUp ?? []);
  sights.sort((a, b) => map.distanceSquared(hero.cell, a) - map.distanceSquared(hero.cell, b));
  const cells = [
    ...new Set([
      ...nearestMonsters(view).map((monster) => monster.cell),
      ...(isLooking ? [...sights, hero.cell] : []),
    ]),
  ];
  const index = cell === undefined ? -1 : cells.indexOf(cell);
  return cells.at(index < 0 ? 0 : (index + by) % cells.length) ?? cell ?? hero.cell;
}
