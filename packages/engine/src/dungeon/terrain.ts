/** What a cell is made of. Every kind of ground has a code from FLOOR up. */
export type Terrain = number;

export const WALL: Terrain = 0;
export const SECRET_DOOR: Terrain = 1;
export const CLOSED_DOOR: Terrain = 2;
export const FLOOR: Terrain = 3;
export const CAVE_FLOOR: Terrain = 4;
export const STAIRS: Terrain = 5;
export const OPEN_DOOR: Terrain = 6;

/** What a cell truly is, under any `[terrain]`. */
export type TerrainName =
  "wall" | "secret_door" | "closed_door" | "floor" | "cave_floor" | "stairs" | "open_door";

/** By code. */
export const TERRAIN_NAMES: readonly TerrainName[] = [
  "wall",
  "secret_door",
  "closed_door",
  "floor",
  "cave_floor",
  "stairs",
  "open_door",
];

/** By code, as saves and drawn maps write them. */
export const TERRAIN_SYMBOLS: string = "#S+.:>/";

/** Ground can be stood on, and passes sight and shots. Off the map there is none. */
export function isGround(terrain: Terrain | undefined): boolean {
  return terrain !== undefined && terrain >= FLOOR;
}

/** Ground, or a door that is plain to see. */
export function isPassable(terrain: Terrain | undefined): boolean {
  return terrain !== undefined && terrain >= CLOSED_DOOR;
}

export function isVisibleDoor(terrain: Terrain | undefined): boolean {
  return terrain === CLOSED_DOOR || terrain === OPEN_DOOR;
}
