// The grid's algorithms as a textbook would have them, for tests to hold the fast ones to.
import {
  BLOCKED,
  type Cell,
  COMPASS,
  type Grid,
  type MovementOptions,
  NO_CELL,
  UNREACHABLE,
} from "../index.js";

export interface World extends Required<MovementOptions> {
  readonly grid: Grid;
}

export function cellsOf(grid: Grid): Cell[] {
  return Array.from({ length: grid.size }, (_, cell) => cell);
}

function isDiagonal(grid: Grid, from: Cell, to: Cell): boolean {
  return grid.distanceSquared(from, to) === 2;
}

/** The cells that one can step to, in compass order. */
export function plainSteps({ grid, directions, cutCorners }: World, from: Cell): Cell[] {
  const [x, y] = [grid.xOf(from), grid.yOf(from)];
  const isOpen = (dx: number, dy: number): boolean => grid.cost(grid.cellAt(x + dx, y + dy)) !== BLOCKED;
  return COMPASS.filter(({ dx, dy }) => {
    if (dx === 0 || dy === 0) return isOpen(dx, dy);
    return directions === 8 && isOpen(dx, dy) && (cutCorners || (isOpen(dx, 0) && isOpen(0, dy)));
  }).map(({ dx, dy }) => grid.cellAt(x + dx, y + dy));
}

/** Lowers any cell that a neighbour can undercut, until none can. */
function plainSpread(world: World, start: readonly number[]): number[] {
  const heights = [...start];
  const waiting = cellsOf(world.grid).filter((cell) => heights[cell] !== UNREACHABLE);
  for (const cell of waiting) {
    for (const next of plainSteps(world, cell)) {
      const height = heights[cell]! + world.grid.cost(next);
      if (height >= heights[next]!) continue;
      heights[next] = height;
      waiting.push(next);
    }
  }
  return heights;
}

export function plainDistances(
  world: World,
  goals: readonly Cell[],
  startAt: (goal: Cell) => number = () => 0,
): number[] {
  return plainSpread(
    world,
    cellsOf(world.grid).map((cell) => (goals.includes(cell) ? startAt(cell) : UNREACHABLE)),
  );
}

export function plainFleeHeights(world: World, threats: readonly Cell[], percent: number): number[] {
  const turned = plainDistances(world, threats).map((distance) =>
    distance === UNREACHABLE ? distance : 0 - Math.floor((distance * percent) / 100),
  );
  return plainSpread(world, turned);
}

export function plainDownhill(
  world: World,
  heights: readonly number[],
  from: Cell,
  canEnter: (cell: Cell) => boolean,
): Cell {
  const lower = plainSteps(world, from).filter((cell) => canEnter(cell) && heights[cell]! < heights[from]!);
  const lowest = lower.filter((cell) => lower.every((other) => heights[cell]! <= heights[other]!));
  return lowest.find((cell) => !isDiagonal(world.grid, from, cell)) ?? lowest[0] ?? NO_CELL;
}

export function plainRoute(world: World, from: Cell, to: Cell, unit: number): Cell[] | undefined {
  const { grid } = world;
  if (from === to) return undefined;
  const spent = new Map([[from, 0]]);
  const routes = new Map<Cell, Cell[]>([[from, []]]);
  const total = (cell: Cell): number => {
    const sides = [Math.abs(grid.xOf(cell) - grid.xOf(to)), Math.abs(grid.yOf(cell) - grid.yOf(to))];
    return (
      spent.get(cell)! + unit * Math.max(...sides) + (world.directions === 8 ? 1 : unit) * Math.min(...sides)
    );
  };
  const open = new Set([from]);
  while (open.size > 0) {
    const cell = [...open].reduce((a, b) =>
      (total(a) - total(b) || grid.distanceSquared(a, to) - grid.distanceSquared(b, to) || a - b) < 0 ? a : b,
    );
    if (cell === to) return routes.get(to);
    open.delete(cell);
    for (const next of plainSteps(world, cell)) {
      const cost = spent.get(cell)! + unit * grid.cost(next) + (isDiagonal(grid, cell, next) ? 1 : 0);
      if (cost >= (spent.get(next) ?? Infinity)) continue;
      spent.set(next, cost);
      routes.set(next, [...routes.get(cell)!, next]);
      open.add(next);
    }
  }
  return undefined;
}

type Slope = readonly [rise: number, run: number];

/** The visible cells in reading order. Rows are scanned whole, and off the map is wall. */
export function plainSight(grid: Grid, origin: Cell, radius: number): Cell[] {
  const seen = new Set([origin]);
  for (const { dx, dy } of COMPASS.filter((_, index) => index % 2 === 0)) {
    const scan = (depth: number, firstStart: Slope, end: Slope): void => {
      let start = firstStart;
      let wasOpaque: boolean | undefined;
      const first = Math.floor((depth * start[0]) / start[1] + 0.5);
      const last = Math.ceil((depth * end[0]) / end[1] - 0.5);
      for (let column = first; column <= last; column++) {
        const x = grid.xOf(origin) + depth * dx + column * Math.abs(dy);
        const y = grid.yOf(origin) + depth * dy + column * Math.abs(dx);
        const cell = grid.cellAt(x, y);
        const opaque = grid.isOpaque(cell);
        if (opaque || (column * start[1] >= depth * start[0] && column * end[1] <= depth * end[0]))
          seen.add(cell);
        const edge: Slope = [2 * column - 1, 2 * depth];
        if (wasOpaque === true && !opaque) start = edge;
        if (wasOpaque === false && opaque) scan(depth + 1, start, edge);
        wasOpaque = opaque;
      }
      if (wasOpaque === false) scan(depth + 1, start, end);
    };
    scan(1, [-1, 1], [1, 1]);
  }
  return cellsOf(grid).filter(
    (cell) => seen.has(cell) && grid.distanceSquared(origin, cell) <= radius * (radius + 1),
  );
}
