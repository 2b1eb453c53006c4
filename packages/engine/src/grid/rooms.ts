import { BLOCKED, type Cell, NO_CELL, UNREACHABLE } from "./cell.js";
import { newBytes, newInts } from "./memory.js";
import { lowestBit } from "./shape.js";
import { Terrain } from "./terrain.js";
import { Wavefront } from "./wavefront.js";

/** A piece of a grid that can only be left by a door. Each door is also a room of its own. */
export interface Room {
  readonly cells: readonly Cell[];
  /** The doors that open on it, as indexes into the list of all doors. */
  readonly doors: number[];
  /** Distances within the room: for each cell in turn, from each of its doors. */
  distances: Int32Array;
  /** In the same order, what `waysToDoor` has worked out so far. */
  ways: Uint8Array;
}

export interface Rooms {
  /** The grid with its doors blocked. */
  readonly terrain: Terrain;
  readonly doors: readonly Cell[];
  /** The doors' own rooms come first, in the doors' order. */
  readonly list: readonly Room[];
  /** For each cell, its room's place in the list (-1 if none), and its own among that room's cells. */
  readonly roomOf: Int32Array;
  readonly placeOf: Int32Array;
  /** For each two doors, the cost of the cells between them on the best way that passes no other door. */
  readonly between: Int32Array;
}

const AT_THE_DOOR: Int32Array = Int32Array.of(0);
const NO_WAYS: Uint8Array = Uint8Array.of(0);

/** Cuts a grid at its doors, and measures each piece. No door's cost plays any part. */
export function measureRooms(whole: Terrain, doors: readonly Cell[]): Rooms {
  const { shape } = whole;
  const terrain = new Terrain(shape, whole.hasDiagonals, whole.cutsCorners);
  terrain.copy(whole);
  for (const door of doors) terrain.setCost(door, BLOCKED);
  const wave = new Wavefront(terrain);

  const list: Room[] = [];
  const roomOf = newInts(shape.size).fill(-1);
  const placeOf = newInts(shape.size);
  const add = (cells: readonly Cell[], own: number[]): void => {
    for (let place = 0; place < cells.length; place++) {
      roomOf[cells[place]!] = list.length;
      placeOf[cells[place]!] = place;
    }
    list.push({ cells, doors: own, distances: AT_THE_DOOR, ways: NO_WAYS });
  };
  for (const [index, door] of doors.entries()) add([door], [index]);

  // Only rooms with a door are worth knowing.
  const doorsteps = doors.map((door) => stepsFrom(terrain, door));
  const roomsBeside = doorsteps.map((cells, index) => {
    const rooms: Room[] = [];
    for (const cell of cells) {
      if (roomOf[cell] === -1) add(flood(wave, cell).strips.cells(), []);
      const room = list[roomOf[cell]!]!;
      if (rooms.includes(room)) continue;
      rooms.push(room);
      room.doors.push(index);
    }
    return rooms;
  });
  for (const room of list.slice(doors.length)) {
    room.distances = newInts(room.cells.length * room.doors.length);
    room.ways = newBytes(room.distances.length);
  }

  const between = newInts(doors.length ** 2).fill(UNREACHABLE);
  for (const [index, door] of doors.entries()) {
    const row = index * doors.length;
    const distances = flood(wave, door).distances();
    for (const room of roomsBeside[index]!) {
      copyDistances(room, index, distances);
      for (const other of room.doors) between[row + other] = leastOf(distances, doorsteps[other]!);
    }
    for (let other = 0; other < doors.length; other++)
      if (areAdjacent(terrain, door, doors[other]!)) between[row + other] = 0;
  }
  return { terrain, doors, list, roomOf, placeOf, between };
}

/** The directions from a cell of a room that lie on a cheapest way within it to one of its doors. */
export function waysToDoor(rooms: Rooms, room: Room, cell: Cell, column: number): number {
  const entry = rooms.placeOf[cell]! * room.doors.length + column;
  room.ways[entry] ||= findWays(rooms, room, cell, column);
  return room.ways[entry];
}

function findWays({ terrain, doors, placeOf }: Rooms, room: Room, cell: Cell, column: number): number {
  const { offsets, sides } = terrain.shape;
  const { distances } = room;
  const width = room.doors.length;
  const nearer = distances[placeOf[cell]! * width + column]! - terrain.costs[cell]!;
  const door = doors[room.doors[column]!]!;
  let ways = 0;
  for (let rest = nearer === 0 ? sides[cell]! : terrain.exits(cell); rest !== 0; rest &= rest - 1) {
    const next = cell + offsets[lowestBit(rest)]!;
    if (nearer === 0 ? next === door : distances[placeOf[next]! * width + column] === nearer)
      ways |= rest & -rest;
  }
  return ways;
}

function leastOf(distances: Int32Array, cells: readonly Cell[]): number {
  let least = UNREACHABLE;
  for (const cell of cells) least = Math.min(least, distances[cell]!);
  return least;
}

function flood(wave: Wavefront, from: Cell): Wavefront {
  wave.restart(0);
  wave.addSource(from);
  wave.spread(UNREACHABLE, NO_CELL);
  return wave;
}

function stepsFrom(terrain: Terrain, cell: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let exits = terrain.exits(cell); exits !== 0; exits &= exits - 1) {
    cells.push(cell + terrain.shape.offsets[lowestBit(exits)]!);
  }
  return cells;
}

function copyDistances({ cells, doors, distances }: Room, door: number, fromDoor: Int32Array): void {
  const column = doors.indexOf(door);
  for (let place = 0; place < cells.length; place++)
    distances[place * doors.length + column] = fromDoor[cells[place]!]!;
}

function areAdjacent({ shape: { xs, ys }, hasDiagonals }: Terrain, a: Cell, b: Cell): boolean {
  const across = Math.abs(xs[a]! - xs[b]!);
  const down = Math.abs(ys[a]! - ys[b]!);
  return (hasDiagonals ? Math.max(across, down) : across + down) === 1;
}
