import { type Point, pointAt } from "./geometry.js";

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** A counter, scrambled by MurmurHash3's finalizer. */
export function seededRandom(seed: number): Random {
  let counter = seed;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** Any point of a ring is as likely as any other. */
export function pointInRing(random: Random, centre: Point, inner: number, outer: number): Point {
  const length = Math.sqrt(inner ** 2 + random() * (outer ** 2 - inner ** 2));
  return pointAt(centre, random() * 2 * Math.PI, length);
}
