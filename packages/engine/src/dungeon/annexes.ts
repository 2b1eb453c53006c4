import type { Dice } from "../dice.js";
import type { Cell } from "../grid/index.js";
import { STRAIGHT } from "./mazes.js";
import { cellsOf, contains, type Rect, withWalls } from "./rect.js";
import { CAVE_FLOOR, FLOOR, WALL } from "./terrain.js";

/** Solid rock, and the ground that a new room may open onto. */
export interface Quarry {
  readonly terrain: Uint8Array;
  readonly mapWidth: number;
  readonly dice: Dice;
  readonly doorsteps: readonly Cell[];
  /** Rock that mustn't be dug. */
  readonly spared?: Rect | undefined;
}

export interface Annex {
  readonly bounds: Rect;
  /** In the middle of one of its walls. */
  readonly door: Cell;
  /** The cells between the door and the ground outside. */
  readonly hall: readonly Cell[];
}

const LONGEST_HALL: number = 4;

/** A place in the rock for a room with one way in, which touches nothing else. */
export function findAnnex(quarry: Quarry, width: number, height: number, tries: number): Annex | undefined {
  const { terrain, mapWidth, dice, doorsteps, spared } = quarry;
  const mapHeight = terrain.length / mapWidth;
  const isRock = (cell: Cell): boolean =>
    terrain[cell] === WALL && !(spared && contains(spared, cell % mapWidth, Math.floor(cell / mapWidth)));
  for (let tried = 0; tried < tries && doorsteps.length > 0; tried++) {
    const doorstep = dice.pick(doorsteps)!;
    const [dx, dy] = dice.pick(STRAIGHT)!;
    const [step, across] = [dy * mapWidth + dx, dx * mapWidth + dy];
    if (!isRock(doorstep + step)) continue;
    const length = dice.oneIn(2) ? 0 : dice.roll(1, LONGEST_HALL);
    const inside = {
      x: (doorstep % mapWidth) + dx * (length + 2),
      y: Math.floor(doorstep / mapWidth) + dy * (length + 2),
    };
    const x = inside.x - (dx === 0 ? width >> 1 : dx < 0 ? width - 1 : 0);
    const y = inside.y - (dy === 0 ? height >> 1 : dy < 0 ? height - 1 : 0);
    if (x < 1 || y < 1 || x + width >= mapWidth || y + height >= mapHeight) continue;
    const bounds = { x, y, width, height };
    const hall = Array.from({ length }, (_, index) => doorstep + step * (index + 1));
    if (!hall.every((cell) => [cell, cell - across, cell + across].every(isRock))) continue;
    if (cellsOf(withWalls(bounds), mapWidth).every(isRock))
      return { bounds, door: doorstep + step * (length + 1), hall };
  }
  return undefined;
}

/** Plain ground, which no door is. */
export function isDoorstep(terrain: Uint8Array, cell: Cell): boolean {
  return terrain[cell] === FLOOR || terrain[cell] === CAVE_FLOOR;
}
