import { type Circle, distance, MIDDLE, type Point } from "./geometry.js";
import { pointInRing, seededRandom } from "./random.js";

/** Round ground that nobody can walk on. */
export interface Obstacle extends Circle {
  readonly type: "tree" | "rock" | "pond" | "lava";
}

/** Whoever steps into it comes out in the land `to`, at `arrival`. */
export interface Gate extends Circle {
  readonly to: string;
  readonly arrival: Point;
}

/** A disc of ground. */
export interface Land {
  readonly name: string;
  readonly seed: number;
  readonly radius: number;
  readonly gate: Gate;
  readonly obstacles: readonly Obstacle[];
}

const RADIUS: number = 60;
const CLEARING: number = 15;
/** Obstacles are round and stand this far apart, so sliding along one always leads around it. */
const GAP: number = 2;
const ATTEMPTS: number = 110;

function makeLand(name: string, seed: number, gate: Gate, [large, small]: Obstacle["type"][]): Land {
  const random = seededRandom(seed);
  const obstacles: Obstacle[] = [];
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const isLarge = attempt < 8;
    const radius = isLarge ? 2.5 + 2 * random() : 0.6 + 0.7 * random();
    const place = pointInRing(random, MIDDLE, CLEARING + radius, RADIUS - GAP - radius);
    if (obstacles.some((other) => distance(other, place) < other.radius + radius + GAP)) continue;
    obstacles.push({ x: place.x, z: place.z, radius, type: (isLarge ? large : small)! });
  }
  return { name, seed, radius: RADIUS, gate, obstacles };
}

/** New characters start in the first. */
export const LANDS: readonly Land[] = [
  makeLand("Meadows", 1, { x: 12, z: 0, radius: 1.2, to: "Ashlands", arrival: { x: -9, z: 0 } }, [
    "pond",
    "tree",
  ]),
  makeLand("Ashlands", 2, { x: -12, z: 0, radius: 1.2, to: "Meadows", arrival: { x: 9, z: 0 } }, [
    "lava",
    "rock",
  ]),
];

export function findLand(name: string): Land | undefined {
  return LANDS.find((land) => land.name === name);
}

export function obstacleAt(land: Land, { x, z }: Point): Obstacle | undefined {
  for (const obstacle of land.obstacles) {
    if ((obstacle.x - x) ** 2 + (obstacle.z - z) ** 2 < obstacle.radius ** 2) return obstacle;
  }
  return undefined;
}

/** Whether a place is inside the land, and outside its obstacles. */
export function isWalkable(land: Land, point: Point): boolean {
  return distance(MIDDLE, point) <= land.radius && !obstacleAt(land, point);
}
