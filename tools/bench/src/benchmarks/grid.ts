import { type Cell, DistanceMap, Router, Sight } from "@amulets/engine/grid";
import { FOV, Path, RNG } from "rot-js";
import { caveFloors, type Floor, HEIGHT, roomFloors, WIDTH } from "../floors.js";
import type { Figure } from "../harness/figure.js";
import { race, raceResult } from "../harness/timing.js";

const RADIUS: number = 9;
const TRIPS_A_FLOOR: number = 20;

interface Trip {
  readonly from: Cell;
  readonly to: Cell;
}

/** Makes a function that gives the number of steps that a trip takes. */
type Traveller = (floor: Floor) => (trip: Trip) => number;

const xOf = (cell: Cell): number => cell % WIDTH;
const yOf = (cell: Cell): number => Math.floor(cell / WIDTH);

function sightFigure(floors: readonly Floor[]): Figure {
  const seen = new Uint8Array(WIDTH * HEIGHT);
  const mark = (x: number, y: number): void => {
    seen[y * WIDTH + x] = 1;
  };
  const eyes = floors.map(({ grid, isOpen, openCells }) => ({
    openCells,
    sight: new Sight(grid),
    fov: new FOV.RecursiveShadowcasting(isOpen),
  }));
  // Each side ends with the visible cells marked in an array: Sight keeps its own.
  const ours = (): void => {
    for (const { openCells, sight } of eyes) for (const cell of openCells) sight.compute(cell, RADIUS);
  };
  const peer = (): void => {
    for (const { openCells, fov } of eyes)
      for (const cell of openCells) fov.compute(xOf(cell), yOf(cell), RADIUS, mark);
  };
  const calls = floors.reduce((sum, floor) => sum + floor.openCells.length, 0);
  const result = raceResult(race(ours, peer), calls);
  return {
    work: `Sight, radius ${RADIUS}`,
    beside: "rot.js RecursiveShadowcasting",
    must: 1.5,
    aim: 4,
    ...result,
  };
}

/** No trip has the goal of the one before, so nothing that either side remembers can help it. */
function tripsOn({ openCells }: Floor): Trip[] {
  const cells = RNG.shuffle([...openCells]);
  return Array.from({ length: TRIPS_A_FLOOR }, (_, index) => ({
    from: cells[2 * index]!,
    to: cells[2 * index + 1]!,
  }));
}

function raceTrips(
  floors: readonly Floor[],
  ours: Traveller,
  peer: Traveller,
): Pick<Figure, "value" | "detail"> {
  RNG.setSeed(1);
  const trips = floors.map(tripsOn);
  const workOf = (traveller: Traveller): (() => number[]) => {
    const travels = floors.map(traveller);
    return () => trips.flatMap((onFloor, index) => onFloor.map(travels[index]!));
  };
  const [ourWork, peerWork] = [workOf(ours), workOf(peer)];
  if (ourWork().join() !== peerWork().join())
    throw new Error("The two sides disagree on the length of a trip.");
  return raceResult(race(ourWork, peerWork), floors.length * TRIPS_A_FLOOR);
}

function byRot(Finder: typeof Path.AStar | typeof Path.Dijkstra): Traveller {
  return ({ isOpen }) =>
    ({ from, to }) => {
      let cells = 0;
      new Finder(xOf(to), yOf(to), isOpen, { topology: 8 }).compute(xOf(from), yOf(from), () => cells++);
      return cells - 1;
    };
}

function byRouter({ grid }: Floor): (trip: Trip) => number {
  const router = new Router(grid);
  return ({ from, to }) => router.route(from, to)?.length ?? -1;
}

function byDistanceMap({ grid }: Floor): (trip: Trip) => number {
  const map = new DistanceMap(grid);
  return ({ from, to }) => {
    map.setGoal(to);
    return map.at(from);
  };
}

export default function benchmark(): Figure[] {
  const floors = [...roomFloors(7), ...caveFloors(3)];
  const routes = raceTrips(floors, byRouter, byRot(Path.AStar));
  const distances = raceTrips(floors, byDistanceMap, byRot(Path.Dijkstra));
  return [
    sightFigure(floors),
    { work: "A route across a floor", beside: "rot.js Path.AStar", must: 20, aim: 50, ...routes },
    { work: "Distances out to one cell", beside: "rot.js Path.Dijkstra", must: 40, aim: 100, ...distances },
  ];
}
