import { BLOCKED, type Cell, NO_CELL, UNREACHABLE } from "./cell.js";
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
}

export interface Rooms {
  /** The doors' own rooms come first, in the doors' order. */
  readonly list: readonly Room[];
  /** For each cell, its room's place in the list (-1 if none), and its own among that room's cells. */
  readonly roomOf: Int32Array;
  readonly placeOf: Int32Array;
  /** For each two doors, the cost of the cells between them on the best way that passes no other door. */
  readonly between: Int32Array;
}

const AT_THE_DOOR: Int32Array = Int32Array.of(0);

/** Cuts a grid at its doors, and measures each piece. No door's cost plays any part. */
export function measureRooms(whole: Terrain, doors: readonly Cell[]): Rooms {
  const { shape } = whole;
  const terrain = new Terrain(shape, whole.hasDiagonals, whole.cutsCorners);
  terrain.copy(whole);
  for (const door of doors) terrain.setCost(door, BLOCKED);
  const wave = new Wavefront(terrain);

  const list: Room[] = [];
  const roomOf = new Int32Array(shape.size).fill(-1);
  const placeOf = new Int32Array(shape.size);
  const add = (room: Room): void => {
    for (let place = 0; place < room.cells.length; place++) {
      roomOf[room.cells[place]!] = list.length;
      placeOf[room.cells[place]!] = place;
    }
    list.push(room);
  };
  for (const [index, door] of doors.entries()) add({ cells: [door], doors: [index], distances: AT_THE_DOOR });

  // Only rooms with a door are worth knowing.
  const roomsBeside = doors.map((door, index) => {
    const rooms = new Set<Room>();
    for (const cell of stepsFrom(terrain, door)) {
      if (roomOf[cell] === -1) add({ cells: flood(wave, cell).cells(), doors: [], distances: AT_THE_DOOR });
      rooms.add(list[roomOf[cell]!]!);
    }
    for (const room of rooms) room.doors.push(index);
    return rooms;
  });
  for (const room of list.slice(doors.length))
    room.distances = new Int32Array(room.cells.length * room.doors.length);

  const between = new Int32Array(doors.length ** 2).fill(UNREACHABLE);
  const doorsteps = doors.map((door) => stepsFrom(terrain, door));
  for (const [index, door] of doors.entries()) {
    const { distances } = flood(wave, door);
    for (const room of roomsBeside[index]!) copyDistances(room, index, distances);
    for (const [other, cells] of doorsteps.entries()) {
      let least = areAdjacent(terrain, door, doors[other]!) ? 0 : UNREACHABLE;
      for (const cell of cells) least = Math.min(least, distances[cell]!);
      between[index * doors.length + other] = least;
    }
  }
  return { list, roomOf, placeOf, between };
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
