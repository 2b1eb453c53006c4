import { BLOCKED, type Cell, NO_CELL, UNREACHABLE } from "./cell.js";
import { type CanEnter, firstNeighbor, lowestNeighbor } from "./downhill.js";
import { type Grid, terrainOf } from "./grid.js";
import { newInts } from "./memory.js";
import { measureRooms, type Rooms, waysToDoor } from "./rooms.js";
import { lowestBit } from "./shape.js";
import type { Terrain } from "./terrain.js";

/** The table of doors grows with the square of their number, and remaking it with the cube. */
const MOST_DOORS: number = 100;
/** How many goals have their distances to the doors kept. A goal's remainder by this gives its row. */
const GOALS_KEPT: number = 32;
const UNMEASURED: number = -1;

/**
 * Takes the step that a DistanceMap would, toward any goal in another room, with no spreading. Every way between
 * rooms passes through doors, so distances within each room and from door to door add up to any distance.
 * It follows changes to the grid, cheaply if only doors change.
 */
export class DoorMap {
  private readonly terrain: Terrain;
  private readonly doors: readonly Cell[];
  private rooms: Rooms | undefined;
  private seenVersion: number = -1;
  /** The cost of each door, with UNREACHABLE for blocked. */
  private readonly tolls: Int32Array;
  /** For each two doors, the cost of the cells between them on the best way of all. */
  private readonly between: Int32Array;
  private readonly goals: Int32Array = newInts(GOALS_KEPT);
  /** A row for each of those goals, of its distance to each door. */
  private readonly toDoors: Int32Array;
  /** The goal's distance to the cells around the walker. Good for one step. */
  private readonly heights: Int32Array;

  /** Any cells may be named as doors, each once: it pays when they cut the grid into small rooms. */
  constructor(grid: Grid, doors: readonly Cell[]) {
    this.terrain = terrainOf(grid);
    // Where corners can't be cut, a door also governs steps that only pass it.
    this.doors = doors.length <= MOST_DOORS && this.terrain.cutsCorners ? doors : [];
    this.tolls = newInts(this.doors.length);
    this.between = newInts(this.doors.length ** 2);
    this.toDoors = newInts(GOALS_KEPT * this.doors.length);
    this.heights = newInts(this.doors.length === 0 ? 0 : grid.size);
  }

  /** The step, or NO_CELL. Undefined where it can't tell, as when the goal is in the same room. */
  downhill(from: Cell, goal: Cell, canEnter?: CanEnter): Cell | undefined {
    if (this.doors.length === 0) return undefined;
    const rooms = this.seenVersion === this.terrain.version ? this.rooms! : this.catchUp();
    const { roomOf } = rooms;
    const room = roomOf[from]!;
    if (room === -1 || roomOf[goal] === -1 || room === roomOf[goal]) return undefined;
    this.face(goal);
    if (room >= this.doors.length) {
      const ways = this.bestWays(rooms, from, goal);
      if (ways === 0) return NO_CELL;
      const step = firstNeighbor(this.terrain, ways & this.terrain.exits(from), from, canEnter);
      if (step !== NO_CELL) return step;
    }
    return this.lowestNeighbor(rooms, from, goal, canEnter);
  }

  /** The directions from a cell of a room that lie on a cheapest way to the goal. No other step can be as low. */
  private bestWays(rooms: Rooms, from: Cell, goal: Cell): number {
    const room = rooms.list[rooms.roomOf[from]!]!;
    const { distances, doors } = room;
    const row = rooms.placeOf[from]! * doors.length;
    let least = UNREACHABLE;
    let ways = 0;
    for (let column = 0; column < doors.length; column++) {
      const height = this.toDoor(rooms, goal, doors[column]!) + distances[row + column]!;
      if (height > least) continue;
      if (height < least) ways = 0;
      ways |= waysToDoor(rooms, room, from, column);
      least = height;
    }
    return ways;
  }

  private lowestNeighbor(rooms: Rooms, from: Cell, goal: Cell, canEnter?: CanEnter): Cell | undefined {
    const { terrain, heights } = this;
    heights[from] = this.heightAt(rooms, from, goal);
    for (let exits = terrain.exits(from); exits !== 0; exits &= exits - 1) {
      const cell = from + terrain.shape.offsets[lowestBit(exits)]!;
      // The goal's own room may be crossed by a way that passes no door.
      if (rooms.roomOf[cell] === rooms.roomOf[goal] && cell !== goal) return undefined;
      heights[cell] = cell === goal ? 0 : this.heightAt(rooms, cell, goal);
    }
    return lowestNeighbor(terrain, heights, from, canEnter);
  }

  private heightAt(rooms: Rooms, cell: Cell, goal: Cell): number {
    const { distances, doors } = rooms.list[rooms.roomOf[cell]!]!;
    const row = rooms.placeOf[cell]! * doors.length;
    let least = UNREACHABLE;
    for (let column = 0; column < doors.length; column++)
      least = Math.min(least, this.toDoor(rooms, goal, doors[column]!) + distances[row + column]!);
    return least;
  }

  /** Gives the goal its row of `toDoors`. */
  private face(goal: Cell): void {
    const row = goal % GOALS_KEPT;
    if (this.goals[row] === goal) return;
    const { toDoors } = this;
    const count = this.doors.length;
    this.goals[row] = goal;
    for (let door = 0; door < count; door++) toDoors[row * count + door] = UNMEASURED;
  }

  private toDoor(rooms: Rooms, goal: Cell, door: number): number {
    const entry = (goal % GOALS_KEPT) * this.doors.length + door;
    if (this.toDoors[entry] === UNMEASURED) this.toDoors[entry] = this.measure(rooms, goal, door);
    return this.toDoors[entry]!;
  }

  private measure({ list, roomOf, placeOf }: Rooms, goal: Cell, door: number): number {
    const { tolls, between } = this;
    const { doors: waysOut, distances } = list[roomOf[goal]!]!;
    const isDoor = roomOf[goal]! < tolls.length;
    const row = placeOf[goal]! * waysOut.length;
    const goalCost = this.terrain.costs[goal]!;
    let least = UNREACHABLE;
    for (let column = 0; column < waysOut.length; column++) {
      const wayOut = waysOut[column]!;
      // Walked the other way, the same cells are entered but for the two ends.
      const toWayOut = isDoor ? 0 : distances[row + column]! - goalCost + tolls[wayOut]!;
      if (toWayOut >= least) continue;
      const onward = wayOut === door ? 0 : between[wayOut * tolls.length + door]! + tolls[door]!;
      if (onward < least - toWayOut) least = toWayOut + onward;
    }
    return least;
  }

  private catchUp(): Rooms {
    if (this.rooms === undefined || !this.haveOnlyDoorsChanged()) {
      this.rooms = measureRooms(this.terrain, this.doors);
      this.joinDoors(this.rooms);
    } else if (this.tolls.some((toll, door) => this.tollOf(door) > toll)) this.joinDoors(this.rooms);
    else this.passCheaperDoors();
    this.goals.fill(NO_CELL);
    this.seenVersion = this.terrain.version;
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
