import { contains } from "../dungeon/rect.js";
import { CAVE_FLOOR, isGround, isVisibleDoor } from "../dungeon/terrain.js";
import type { Cell } from "../grid/index.js";
import type { Floor, GameState } from "../state.js";
import { occasionOf } from "./occasion.js";
import { react } from "./triggers.js";

function isCorridor({ terrain, areas, style, plot, maps: { grid } }: Floor, cell: Cell): boolean {
  if (style === "cave" || isVisibleDoor(terrain[cell])) return false;
  if (terrain[cell] === CAVE_FLOOR || plot?.passages?.includes(cell)) return true;
  const isRoom = (area: Floor["areas"][number], index: number): boolean =>
    !plot?.mazes?.includes(index) && contains(area, grid.xOf(cell), grid.yOf(cell));
  return isGround(terrain[cell]) && areas.length > 0 && !areas.some(isRoom);
}

/** The corridor that a cell is in or is a door of, with its doors. It is empty for a cell of a room. */
export function corridorFrom(floor: Floor, start: Cell): ReadonlySet<Cell> {
  const isDoor = (cell: Cell): boolean => isVisibleDoor(floor.terrain[cell]);
  const cells = new Set(isDoor(start) || isCorridor(floor, start) ? [start] : []);
  for (const cell of cells) {
    if (cell !== start && isDoor(cell)) continue;
    for (const near of floor.maps.around(cell))
      if (floor.maps.grid.distanceSquared(cell, near) === 1 && (isDoor(near) || isCorridor(floor, near)))
        cells.add(near);
  }
  return cells;
}

/** Runs the hero's `on_threshold`, if it has just stepped from a corridor to a doorway or the other way. */
export function crossThreshold(state: GameState, from: Cell): void {
  const { floor, hero } = state;
  const [at, outside] = isVisibleDoor(floor.terrain[from]) ? [from, hero.cell] : [hero.cell, from];
  if (floor.maps.grid.steps(at, outside) !== 1 || !isVisibleDoor(floor.terrain[at])) return;
  if (hero.health === 0 || !isCorridor(floor, outside)) return;
  for (const reflex of hero.profile.onThreshold) {
    const { given, status, plus } = reflex;
    react(reflex, false, { ...occasionOf(state, "onThreshold", hero, hero, 0, given, status, plus), at });
  }
}
