/** Metres from a land's middle. Seen from above, x runs east and z south. */
export interface Point {
  readonly x: number;
  readonly z: number;
}

export interface Circle extends Point {
  readonly radius: number;
}

export const MIDDLE: Point = { x: 0, z: 0 };

/** @internal */
export function distance(from: Point, to: Point): number {
  const x = to.x - from.x;
  const z = to.z - from.z;
  return Math.sqrt(x * x + z * z);
}

/** Radians: 0 faces along z, and a quarter turn along x. */
export function yawTowards(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, to.z - from.z);
}

export function pointAt(from: Point, yaw: number, length: number): Point {
  return { x: from.x + Math.sin(yaw) * length, z: from.z + Math.cos(yaw) * length };
}

/** @internal Those within `range` metres, the nearest first. */
export function nearestTo<Thing extends Point>(
  from: Point,
  things: readonly Thing[],
  range: number,
): Thing[] {
  return things
    .filter((thing) => distance(from, thing) <= range)
    .sort((one, other) => distance(from, one) - distance(from, other));
}
