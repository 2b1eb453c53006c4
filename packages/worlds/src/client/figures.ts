import { distance, nearestTo, type Point } from "../lands/geometry.js";
import type { Scene, SeenMonster, SeenNpc, SeenPlayer } from "./scene.js";

/** Any figure of a scene. */
export type Someone = SeenPlayer | SeenMonster | SeenNpc;

export const PLAYER_HEIGHT: number = 1.35;
const PLACEHOLDER_HEIGHT: number = 1;
/** A finger may miss a figure by this many metres. */
const SLACK: number = 0.3;

/** @internal */
export function isMonster(someone: Someone): someone is SeenMonster {
  return "look" in someone;
}

/** @internal */
export function isNpc(someone: Someone): someone is SeenNpc {
  return "talks" in someone;
}

/** @internal */
export function isAlive(someone: Someone): boolean {
  return isNpc(someone) || someone.health > 0;
}

/** @internal A living monster can be fought, and a talker heard. */
export function isTarget(someone: Someone): boolean {
  return isNpc(someone) ? someone.talks : isMonster(someone) && isAlive(someone);
}

/** @internal */
export function othersIn({ players, monsters, npcs }: Scene): Someone[] {
  return [...npcs.filter(({ radius }) => radius > 0), ...monsters, ...players];
}

/** @internal */
export function nameOf(someone: Someone): string {
  return someone.name || "Something unknown";
}

export function heightOf(someone: Someone): number {
  if (isNpc(someone)) return someone.radius * 2;
  return isMonster(someone) ? (someone.look?.height ?? PLACEHOLDER_HEIGHT) : PLAYER_HEIGHT;
}

/** @internal The target whose picture covers a place. A picture stands upright, so it covers the ground to its north. */
export function targetAt(figures: readonly Someone[], place: Point): Someone | undefined {
  const bodies = figures.filter(isTarget).map((someone) => {
    const half = heightOf(someone) / 2;
    return { someone, half, x: someone.x, z: someone.z - half };
  });
  const covering = bodies.filter((body) => distance(body, place) <= body.half + SLACK);
  return nearestTo(place, covering, Infinity)[0]?.someone;
}
