import type { Rules } from "@amulets/content";
import type { Dice } from "../dice.js";
import type { Cell } from "../grid/index.js";
import { blocksOf } from "./caves.js";
import type { Layout } from "./floor.js";
import { cellsOf, contains, type Rect } from "./rect.js";
import { CAVE_FLOOR, WALL } from "./terrain.js";

/** One maze over the whole map. */
export function layOutMaze(rules: Rules, dice: Dice): Layout {
  const { mapWidth, mapHeight } = rules;
  const terrain = new Uint8Array(mapWidth * mapHeight);
  digMaze(terrain, mapWidth, oddSized({ x: 1, y: 1, width: mapWidth - 2, height: mapHeight - 2 }), dice);
  const areas = blocksOf(rules).filter((block) =>
    cellsOf(block, mapWidth).some((cell) => terrain[cell] !== WALL),
  );
  return { terrain, areas, mazes: areas };
}

/** A maze's junctions are two cells apart, so its sides are odd. */
export function oddSized(rect: Rect): Rect {
  return { ...rect, width: (rect.width - 1) | 1, height: (rect.height - 1) | 1 };
}

/** Digs a maze with one way between any two places, by a walk that backs up at each dead end. */
export function digMaze(terrain: Uint8Array, mapWidth: number, bounds: Rect, dice: Dice): void {
  const x = bounds.x + 2 * dice.roll(0, bounds.width >> 1);
  const y = bounds.y + 2 * dice.roll(0, bounds.height >> 1);
  const trail: Cell[] = [y * mapWidth + x];
  terrain[trail[0]!] = CAVE_FLOOR;
  while (trail.length > 0) {
    const cell = trail.at(-1)!;
    const [column, row] = [cell % mapWidth, Math.floor(cell / mapWidth)];
    const open = STRAIGHT.filter(
      ([dx, dy]) =>
        contains(bounds, column + 2 * dx, row + 2 * dy) && terrain[cell + 2 * (dy * mapWidth + dx)] === WALL,
    );
    const [dx, dy] = dice.pick(open) ?? [0, 0];
    const step = dy * mapWidth + dx;
    if (step === 0) trail.pop();
    else trail.push(cell + 2 * step);
    terrain[cell + step] = terrain[cell + 2 * step] = CAVE_FLOOR;
  }
}

export const STRAIGHT: readonly (readonly [dx: number, dy: number])[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
