import { type Passer, passersOf, type TerrainKind } from "@amulets/content";
import {
  CAVE_FLOOR,
  CLOSED_DOOR,
  FLOOR,
  isGround,
  OPEN_DOOR,
  SECRET_DOOR,
  type Terrain,
  WALL,
} from "../dungeon/terrain.js";
import type { Cell, Grid } from "../grid/index.js";
import type { Floor } from "../state.js";

// What gets by a cell is a set of these bits.
export const SIGHT: number = 1;
export const SHOTS: number = 2;
export const WALKERS: number = 4;
export const SWIMMERS: number = 8;
export const FLIERS: number = 16;
export const ANYONE: number = WALKERS | SWIMMERS | FLIERS;
/** Fields go wherever anything but sight does. */
export const AIR: number = SHOTS | ANYONE;

const BITS: Readonly<Record<Passer, number>> = {
  sight: SIGHT,
  shots: SHOTS,
  walkers: WALKERS,
  swimmers: SWIMMERS,
  fliers: FLIERS,
};

export function passageOfKind(kind: TerrainKind): number {
  return passersOf(kind).reduce((bits, passer) => bits | BITS[passer], 0);
}

/** What gets by a plain terrain, with a feature on it or not. A door's feature counts only while it is shut. */
export function passageOf(terrain: Terrain | undefined, ofFeature?: number): number {
  if (ofFeature === undefined || terrain === OPEN_DOOR) return isGround(terrain) ? SIGHT | AIR : 0;
  return terrain === SECRET_DOOR ? 0 : ofFeature;
}

export function passageAt({ ground, terrain }: Floor, cell: Cell): number {
  return ground === undefined ? passageOf(terrain[cell]) : (ground.passage[cell] ?? 0);
}

/** Whether a feature can lie over a plain terrain. A secret door may wear a wall's, or it would stand out. */
export function liesOver(over: TerrainKind["over"], terrain: Terrain | undefined): boolean {
  if (over === "floor") return terrain === FLOOR || terrain === CAVE_FLOOR;
  if (terrain === SECRET_DOOR) return true;
  return over === "wall" ? terrain === WALL : terrain === CLOSED_DOOR || terrain === OPEN_DOOR;
}

/** Whether a step between two neighbours is a diagonal one with a wall on either side. */
export function passesWall(grid: Grid, terrain: Uint8Array, from: Cell, to: Cell): boolean {
  const across = (to % grid.width) - (from % grid.width);
  if (to < 0 || across === 0 || to === from + across) return false;
  return terrain[from + across]! < CLOSED_DOOR || terrain[to - across]! < CLOSED_DOOR;
}

/** Whether `corners = block` forbids a step or a blow between two neighbours. */
export function isRoundCorner({ maps, terrain }: Floor, from: Cell, to: Cell): boolean {
  return maps.blocksCorners && passesWall(maps.grid, terrain, from, to);
}
