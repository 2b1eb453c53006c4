import { distance, MIDDLE, type Point, pointAt, yawTowards } from "../lands/geometry.js";
import { type Obstacle, obstacleAt } from "../lands/lands.js";
import { TICKS_A_SECOND } from "../wire/units.js";
import type { Body, World } from "./state.js";

/** Less than the wire can tell apart, and more than rounding can lose. */
const HAIR: number = 0.001;

export function put(world: World, body: Body, { x, z }: Point): void {
  body.x = x;
  body.z = z;
  body.changedAt = world.tick;
}

export function face(world: World, body: Body, target: Point): void {
  const yaw = yawTowards(body, target);
  if (yaw === body.yaw) return;
  body.yaw = yaw;
  body.changedAt = world.tick;
}

/**
 * One tick's walk towards `goal`, at `speed` metres a second and around any obstacle.
 * True once it is within `near` of the goal, or can get no nearer.
 */
export function walk(world: World, body: Body, goal: Point, speed: number, near: number = 0): boolean {
  const remaining = distance(body, goal) - near;
  if (remaining <= HAIR) return true;
  const { land } = body.region;
  const stride = Math.min(remaining, speed / TICKS_A_SECOND);
  face(world, body, goal);
  let next = pointAt(body, body.yaw, stride);
  const obstacle = obstacleAt(land, next);
  if (obstacle && distance(obstacle, goal) < obstacle.radius + HAIR) return true;
  if (obstacle) next = around(obstacle, body, goal, stride);
  if (distance(MIDDLE, next) > land.radius - HAIR) {
    next = pointAt(MIDDLE, yawTowards(MIDDLE, next), land.radius - HAIR);
    if (distance(body, next) < stride / 10) return true;
  }
  put(world, body, next);
  return false;
}

/** A stride along the obstacle's side, the shorter way round to the goal. */
function around(obstacle: Obstacle, from: Point, goal: Point, stride: number): Point {
  const bearing = yawTowards(obstacle, from);
  const side = Math.sin(yawTowards(obstacle, goal) - bearing) < 0 ? -1 : 1;
  return pointAt(from, bearing + (side * Math.PI) / 2, stride);
}
