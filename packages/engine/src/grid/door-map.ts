import { BLOCKED, type Cell, UNREACHABLE } from "./cell.js";
import { type CanEnter, lowestNeighbor } from "./downhill.js";
import { type Grid, terrainOf } from "./grid.js";
import { measureRooms, type Room, type Rooms } from "./rooms.js";
import { lowestBit } from "./shape.js";
import type { Terrain } from "./terrain.js";

/** The table of doors grows with the square of their number, and remaking it with the cube. */
const MOST_DOORS = 100;

/**
 * Takes the step that a DistanceMap would, toward any goal in another room, with no spreading. Every way between
 * rooms passes through doors, so distances within each room and from door to door add up to any distance.
 * It follows changes to the grid, cheaply if only doors change.
 */
export class DoorMap {
  private readonly terrain: Terrain;
  private readonly doors: readonly Cell[];
  private rooms: Rooms | undefined;
  private seenVersion: number = 0;
  /** The cost of each door, with UNREACHABLE for blocked. */
  private readonly tolls: Int32Array;
  /** For each two doors, the cost of the cells between them on the best way of all. */
  private readonly between: Int32Array;
  /** The goal's distance to each door, and to the cells around the walker. Good for one step. */
  private readonly toDoors: Int32Array;
  private readonly heights: Int32Array;

  /** Any cells may be named as doors, each once: it pays when they cut the grid into small rooms. */
  constructor(grid: Grid, doors: readonly Cell[]) {
    this.terrain = terrainOf(grid);
    // Where corners can't be cut, a door also governs steps that only pass it.
    this.doors = doors.length <= MOST_DOORS && this.terrain.cutsCorners ? doors : [];
    this.tolls = new Int32Array(this.doors.length);
    this.between = new Int32Array(this.doors.length ** 2);
    this.toDoors = new Int32Array(this.doors.length);
    this.heights = new Int32Array(this.doors.length === 0 ? 0 : grid.size);
  }

  /** The step, or NO_CELL. Undefined where it can't tell, as when the goal is in the same room. */
  downhill(from: Cell, goal: Cell, canEnter?: CanEnter): Cell | undefined {
    if (this.doors.length === 0) return undefined;
    const { terrain, heights } = this;
    const rooms = this.catchUp();
    const { list, roomOf } = rooms;
    const goalRoom = roomOf[goal]!;
    let room = roomOf[from]!;
    if (room === -1 || goalRoom === -1 || room === goalRoom) return undefined;

    this.measureDoors(rooms, list[room]!, goal);
    heights[from] = this.heightAt(rooms, from);
    for (let exits = terrain.exits(from); exits !== 0; exits &= exits - 1) {
      const cell = from + terrain.shape.offsets[lowestBit(exits)]!;
      // A room's doors were measured along with it; only from a doorway are other rooms beside us.
      if (roomOf[from]! < this.doors.length && roomOf[cell] !== room) {
        room = roomOf[cell]!;
        if (room === goalRoom) return undefined;
        this.measureDoors(rooms, list[room]!, goal);
      }
      heights[cell] = this.heightAt(rooms, cell);
    }
    return lowestNeighbor(terrain, heights, from, canEnter);
  }

  /** Finds the goal's distance to each door of a room. */
  private measureDoors({ list, roomOf, placeOf }: Rooms, room: Room, goal: Cell): void {
    const { tolls, between, toDoors } = this;
    const { doors: waysOut, distances } = list[roomOf[goal]!]!;
    const isDoor = roomOf[goal]! < tolls.length;
    const row = placeOf[goal]! * waysOut.length;
    const goalCost = this.terrain.costs[goal]!;
    for (const door of room.doors) {
      let least = UNREACHABLE;
      for (let column = 0; column < waysOut.length; column++) {
        const wayOut = waysOut[column]!;
        // Walked the other way, the same cells are entered but for the two ends.
        const toWayOut = isDoor ? 0 : distances[row + column]! - goalCost + tolls[wayOut]!;
        if (toWayOut >= least) continue;
        const onward = wayOut === door ? 0 : between[wayOut * tolls.length + door]! + tolls[door]!;
        if (onward < least - toWayOut) least = toWayOut + onward;
      }
      toDoors[door] = least;
    }
  }

  private heightAt({ list, roomOf, placeOf }: Rooms, cell: Cell): number {
    const { toDoors } = this;
    const { doors, distances } = list[roomOf[cell]!]!;
    const row = placeOf[cell]! * doors.length;
    let least = UNREACHABLE;
    for (let column = 0; column < doors.length; column++) {
      const height = toDoors[doors[column]!]! + distances[row + column]!;
      if (height < least) least = height;
    }
    return least;
  }

  private catchUp(): Rooms {
    const { terrain } = this;
    if (this.rooms === undefined || (this.seenVersion !== terrain.version && !this.haveOnlyDoorsChanged())) {
      this.rooms = measureRooms(terrain, this.doors);
      this.joinDoors(this.rooms);
    } else if (this.seenVersion !== terrain.version) {
      if (this.tolls.some((toll, door) => this.tollOf(door) > toll)) this.joinDoors(this.rooms);
      else this.passCheaperDoors();
    }
    this.seenVersion = terrain.version;
    return this.rooms;
  }

  private haveOnlyDoorsChanged(): boolean {
    return this.terrain.everyChangeSince(this.seenVersion, (cell) => this.doors.includes(cell));
  }

  private joinDoors(rooms: Rooms): void {
    this.between.set(rooms.between);
    this.tolls.fill(UNREACHABLE);
    this.passCheaperDoors();
  }

  /** Floyd and Warshall's algorithm, for only those doors that have got cheaper. */
  private passCheaperDoors(): void {
    const { between, tolls } = this;
    const count = tolls.length;
    for (let via = 0; via < count; via++) {
      const toll = this.tollOf(via);
      if (toll === tolls[via]) continue;
      tolls[via] = toll;
      for (let from = 0; from < count; from++) {
        const through = between[from * count + via]! + toll;
        if (through >= UNREACHABLE) continue;
        for (let to = 0; to < count; to++) {
          between[from * count + to] = Math.min(
            between[from * count + to]!,
            through + between[via * count + to]!,
          );
        }
      }
    }
  }

  private tollOf(door: number): number {
    const cost = this.terrain.costs[this.doors[door]!]!;
    return cost === BLOCKED ? UNREACHABLE : cost;
  }
}
