import { type Behavior, LEAST_BOX, USUAL_GRID } from "@amulets/content";
import { type Cell, NO_CELL, UNREACHABLE } from "@amulets/engine/grid";
import type { Chart } from "./chart.js";

// The chance of a secret way: at a dead end, at one in a maze, in a room's doorless side, and in any other wall.
const AT_A_DEAD_END: number = 0.9;
const IN_A_MAZE: number = 0.12;
const IN_A_SIDE: number = 0.5;
const IN_ANY_WALL: number = 0.006;
const UNLIKELY: number = 0.0005;
// The chance that it leads somewhere new: into a box that only a corridor is known to cross, and one with a room.
const CROSSED: number = 0.3;
const VISITED: number = 0.03;
/** What is left of a chance after a search. */
const MISSED: number = 0.8;
/** A box with no room and so much corridor holds a maze. */
const MAZE_CELLS: number = 30;
/** One walk serves for the places round about too. */
const A_STEP: number = 0.35;

export interface Lead {
  readonly place: Cell;
  /** The turns that it would take, on average, to find a new room by such places. */
  readonly turns: number;
}

interface Box {
  ground: number;
  hasRoom: boolean;
}

/** Where floors are a grid of boxes with a room in each, a blank box tells which walls are worth searching. */
export class Secrets {
  readonly #chart: Chart;
  readonly #columns: number;
  readonly #rows: number;
  /** For each cell, what the searches beside it have left of its chance. */
  readonly #unsearched: Float64Array;

  /** Undefined unless every floor is such a grid, and its secrets may hide whole rooms. */
  static of(chart: Chart, { plans, mechanics }: Behavior): Secrets | undefined {
    const floors = [...plans.values()].flatMap((plan) => (plan.type === "floor" ? plan : []));
    const [first, ...others] = floors.filter(({ generator, grid }) => (generator ?? grid) !== undefined);
    const isGrid = first?.generator === "grid" && others.length === 0;
    return isGrid && mechanics.mayBarTheWay?.includes("secrets")
      ? new Secrets(chart, first.grid ?? USUAL_GRID)
      : undefined;
  }

  private constructor(chart: Chart, [columns, rows]: readonly number[]) {
    const { width, height, size } = chart.grid;
    this.#chart = chart;
    this.#columns = Math.max(1, Math.min(columns!, Math.floor(width / LEAST_BOX)));
    this.#rows = Math.max(1, Math.min(rows!, Math.floor(height / LEAST_BOX)));
    this.#unsearched = new Float64Array(size).fill(1);
  }

  clear(): void {
    this.#unsearched.fill(1);
  }

  noteSearch(place: Cell): void {
    this.#unsearched[place]! *= MISSED;
    for (const wall of this.#chart.around(place))
      if (this.#chart.isWall(wall)) this.#unsearched[wall]! *= MISSED;
  }

  /** The best place for so many searches, among those that the hero can walk to. */
  bestLead(from: Cell, searches: number): Lead | undefined {
    const chart = this.#chart;
    const { distances } = chart.from(from);
    const ground = this.#ground();
    const boxes = this.#survey(ground);
    const chances = new Float64Array(chart.grid.size);
    for (const front of ground) {
      for (let direction = 0; direction < 8; direction += 2) {
        const wall = chart.grid.neighbor(front, direction);
        if (wall === NO_CELL || !chart.isWall(wall)) continue;
        // No wall is ruled out, or a way that it didn't think of would never be found.
        const chance =
          Math.max(UNLIKELY, this.#chanceAhead(front, direction, boxes)) * this.#unsearched[wall]!;
        for (const place of chart.around(wall)) chances[place]! += chance;
      }
      chances[front]! += this.#chanceAtEnd(front, boxes);
    }
    let best: Lead | undefined;
    for (const place of ground) {
      const steps = chances[place] === 0 || chart.perils.has(place) ? UNREACHABLE : distances.at(place);
      if (steps === UNREACHABLE) continue;
      const turns =
        (searches + steps * A_STEP) / (chances[place]! * Math.min(1, searches * (1 - MISSED) * 0.7));
      if (best === undefined || turns < best.turns) best = { place, turns };
    }
    return best;
  }

  /** The turns that it would take, on average, to find a new room at a dead end that the hero stands in. */
  turnsAtEnd(place: Cell): number {
    if (this.#chart.openSides(place) !== 1) return Infinity;
    return 1 / (this.#chanceAtEnd(place, this.#survey(this.#ground())) * (1 - MISSED));
  }

  #chanceAtEnd(place: Cell, boxes: readonly Box[]): number {
    if (this.#chart.openSides(place) !== 1) return 0;
    const own = boxes[this.#boxOf(place)]!;
    if (!own.hasRoom && own.ground > MAZE_CELLS) return IN_A_MAZE * this.#unsearched[place]!;
    const way = [0, 2, 4, 6].find((side) =>
      this.#chart.isPassable(this.#chart.grid.neighbor(place, side ^ 4)),
    );
    const ahead = way === undefined ? undefined : boxes[this.#boxBeyond(place, way)];
    // A corridor bends once, so the room may as well lie to a side.
    const promise = Math.max(own.hasRoom ? 0 : 1, ahead && !ahead.hasRoom ? 1 : CROSSED);
    return AT_A_DEAD_END * promise * this.#unsearched[place]!;
  }

  #chanceAhead(front: Cell, direction: number, boxes: readonly Box[]): number {
    const { grid } = this.#chart;
    const beyond = boxes[this.#boxBeyond(front, direction)];
    if (beyond === undefined) return 0;
    const promise = beyond.hasRoom || beyond.ground > MAZE_CELLS ? VISITED : beyond.ground > 0 ? CROSSED : 1;
    if (!this.#isInRoom(front))
      return promise * IN_ANY_WALL * (boxes[this.#boxOf(front)]!.hasRoom ? VISITED : 1);
    let length = 1;
    for (const along of [(direction + 2) % 8, (direction + 6) % 8]) {
      for (let cell = grid.neighbor(front, along); this.#isInRoom(cell); cell = grid.neighbor(cell, along)) {
        // A side has one door at most.
        if (this.#chart.isPassable(grid.neighbor(cell, direction))) return 0;
        length++;
      }
    }
    return (promise * IN_A_SIDE) / length;
  }

  #ground(): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.#chart.grid.size; cell++) if (this.#chart.isGround(cell)) cells.push(cell);
    return cells;
  }

  #survey(ground: readonly Cell[]): Box[] {
    const boxes = Array.from({ length: this.#columns * this.#rows }, () => ({ ground: 0, hasRoom: false }));
    for (const cell of ground) {
      const box = boxes[this.#boxOf(cell)]!;
      box.ground++;
      box.hasRoom ||= this.#isInRoom(cell);
    }
    return boxes;
  }

  /** It is one of a square of four cells of ground, which no corridor has. */
  #isInRoom(cell: Cell): boolean {
    const chart = this.#chart;
    if (!chart.isGround(cell)) return false;
    const isOpen = (direction: number): boolean => chart.isGround(chart.grid.neighbor(cell, direction % 8));
    for (let corner = 1; corner < 8; corner += 2)
      if (isOpen(corner) && isOpen(corner - 1) && isOpen(corner + 1)) return true;
    return false;
  }

  #boxOf(cell: Cell): number {
    const { grid } = this.#chart;
    const column = Math.floor(grid.xOf(cell) / Math.floor(grid.width / this.#columns));
    const row = Math.floor(grid.yOf(cell) / Math.floor(grid.height / this.#rows));
    return Math.min(column, this.#columns - 1) + Math.min(row, this.#rows - 1) * this.#columns;
  }

  /** The box next to a cell's own, to the north, east, south or west. Off the grid, it is no box's number. */
  #boxBeyond(cell: Cell, direction: number): number {
    const box = this.#boxOf(cell);
    if (direction % 4 === 0) return box + (direction === 0 ? -this.#columns : this.#columns);
    const column = (box % this.#columns) + (direction === 2 ? 1 : -1);
    return column < 0 || column >= this.#columns ? -1 : box - (box % this.#columns) + column;
  }
}
