import { BLOCKED, type Cell, Grid } from "@amulets/engine/grid";
import { Map as Maps, RNG } from "rot-js";

export const WIDTH: number = 64;
export const HEIGHT: number = 36;

/** One map, as each library takes it. */
export interface Floor {
  readonly grid: Grid;
  readonly isOpen: (x: number, y: number) => boolean;
  readonly openCells: readonly Cell[];
}

type Carve = (setOpen: (x: number, y: number, open: boolean) => void) => void;

/** The maps come from rot.js's own generators, so that they favour neither side. */
function floorFrom(seed: number, carve: Carve): Floor {
  const open = new Uint8Array(WIDTH * HEIGHT);
  RNG.setSeed(seed);
  carve((x, y, isOpen) => {
    open[y * WIDTH + x] = Number(isOpen);
  });
  const isOpen = (x: number, y: number): boolean => x >= 0 && x < WIDTH && open[y * WIDTH + x] === 1;
  const grid = new Grid(WIDTH, HEIGHT, {
    cost: (x: number, y: number): number => (isOpen(x, y) ? 1 : BLOCKED),
    opaque: (x: number, y: number): boolean => !isOpen(x, y),
  });
  return { grid, isOpen, openCells: [...open.keys()].filter((cell) => open[cell] === 1) };
}

export function roomFloors(count: number): Floor[] {
  return Array.from({ length: count }, (_, index) =>
    floorFrom(index + 1, (setOpen) => {
      new Maps.Digger(WIDTH, HEIGHT, { dugPercentage: 0.35 }).create((x, y, wall) => setOpen(x, y, !wall));
    }),
  );
}

export function caveFloors(count: number): Floor[] {
  return Array.from({ length: count }, (_, index) =>
    floorFrom(index + 1, (setOpen) => {
      const cave = new Maps.Cellular(WIDTH, HEIGHT).randomize(0.5);
      for (let pass = 0; pass < 4; pass++) cave.create();
      cave.connect((x, y, alive) => setOpen(x, y, alive === 1), 1);
    }),
  );
}
