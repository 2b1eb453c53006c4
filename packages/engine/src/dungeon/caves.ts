import type { Rules } from "@amulets/content";
import type { Dice } from "../dice.js";
import type { Cell } from "../grid/index.js";
import type { Layout } from "./floor.js";
import { contains, type Rect } from "./rect.js";
import { CAVE_FLOOR, isGround, WALL } from "./terrain.js";

/** A cave grown from noise, or undefined if it came out too small. */
export function layOutCave(rules: Rules, dice: Dice): Layout | undefined {
  const { mapWidth: width, mapHeight: height } = rules;
  let terrain: Uint8Array = new Uint8Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++)
      terrain[y * width + x] = dice.percent(rules.caveWallPercent) ? WALL : CAVE_FLOOR;
  }
  for (let pass = 0; pass < rules.caveSmoothPasses; pass++) terrain = smoothed(terrain, rules);
  return largestCaveIn(terrain, rules);
}

/** The largest connected part of `terrain` with the rest walled up, or undefined if that is too small. */
export function largestCaveIn(terrain: Uint8Array, rules: Rules): Layout | undefined {
  const region = largestRegion(terrain, rules.mapWidth);
  if (region.length < rules.caveMinCells) return undefined;
  const kept = new Uint8Array(terrain.length);
  for (const cell of region) kept[cell] = terrain[cell]!;
  const least = Math.max(1, rules.caveAreaMinCells);
  const areas = blocksOf(rules).filter((block) => groundIn(block, kept, rules.mapWidth) >= least);
  return areas.length < 2 ? undefined : { terrain: kept, areas };
}

function groundIn({ x, y, width, height }: Rect, terrain: Uint8Array, mapWidth: number): number {
  let ground = 0;
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++)
      ground += Number(isGround(terrain[row * mapWidth + column]));
  return ground;
}

/** Every cell is WALL, which is 0, or CAVE_FLOOR, so a sum of cells counts their floors. */
function smoothed(terrain: Uint8Array, rules: Rules): Uint8Array {
  const { mapWidth: width, mapHeight: height, caveWallThreshold } = rules;
  const next = new Uint8Array(terrain.length);
  const mostForWall = (9 - caveWallThreshold) * CAVE_FLOOR;
  for (let start = width; start < (height - 1) * width; start += width) {
    let left = sumOfColumn(terrain, start, width);
    let middle = sumOfColumn(terrain, start + 1, width);
    for (let cell = start + 1; cell < start + width - 1; cell++) {
      const right = sumOfColumn(terrain, cell + 1, width);
      next[cell] = Number(left + middle + right > mostForWall) * CAVE_FLOOR;
      left = middle;
      middle = right;
    }
  }
  return next;
}

function sumOfColumn(terrain: Uint8Array, cell: Cell, width: number): number {
  return terrain[cell - width]! + terrain[cell]! + terrain[cell + width]!;
}

/** Doors of every sort connect. Of two regions as large, the first in reading order wins. */
function largestRegion(terrain: Uint8Array, width: number): Cell[] {
  const steps = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  const unvisited = terrain.slice();
  let largest: Cell[] = [];
  for (let first = 0; first < terrain.length; first++) {
    if (unvisited[first] === WALL) continue;
    unvisited[first] = WALL;
    const region = [first];
    for (const cell of region) {
      for (const step of steps) {
        if (unvisited[cell + step] === WALL) continue;
        unvisited[cell + step] = WALL;
        region.push(cell + step);
      }
    }
    if (region.length > largest.length) largest = region;
  }
  return largest;
}

export function blocksOf({ mapWidth, mapHeight, caveAreaWidth, caveAreaHeight }: Rules): Rect[] {
  const blocks: Rect[] = [];
  for (let y = 0; y < mapHeight; y += caveAreaHeight) {
    for (let x = 0; x < mapWidth; x += caveAreaWidth) {
      const width = Math.min(caveAreaWidth, mapWidth - x);
      blocks.push({ x, y, width, height: Math.min(caveAreaHeight, mapHeight - y) });
    }
  }
  return blocks;
}

/** Digs out one side of each place where ground meets ground only at a corner, but within `spared`. */
export function openCorners(terrain: Uint8Array, width: number, spared: Rect | undefined): void {
  const mayDig = (cell: Cell): boolean =>
    !spared || !contains(spared, cell % width, Math.floor(cell / width));
  for (let isDone = false; !isDone; ) {
    isDone = true;
    for (let cell = width; cell < terrain.length - width; cell++) {
      for (const side of [-1, 1]) {
        const walls = [cell + side, cell + width];
        if (terrain[cell] !== CAVE_FLOOR || terrain[cell + width + side] !== CAVE_FLOOR) continue;
        const dug = walls.every((wall) => terrain[wall] === WALL) ? walls.find(mayDig) : undefined;
        if (dug === undefined) continue;
        terrain[dug] = CAVE_FLOOR;
        isDone = false;
      }
    }
  }
}
