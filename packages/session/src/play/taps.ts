import { type Cell, type GameView, startActivity } from "@amulets/engine";
import type { Order } from "./orders.js";
import { wayOfStairs } from "./stairs.js";

/** What a tap or a click on a cell means: one action, or a journey. */
export function orderOfTap(view: GameView, cell: Cell, despite?: readonly number[]): Order {
  const { map, hero } = view;
  const straight = map.directionTo(cell);
  if (straight === undefined) {
    if (view.canPickUp) return { action: { type: "pick_up" } };
    return { action: { type: wayOfStairs(view) ?? "wait" } };
  }
  // Round a corner that blocks, the next cell is two steps away.
  const isDirect = map.canReach(hero.cell, cell) || !isKnownGround(map.terrainAt(cell));
  if (map.steps(hero.cell, cell) === 1 && isDirect) return { action: { type: "step", direction: straight } };

  const goal = nearestReachable(view, cell);
  const errand = { type: "travel", to: goal, despite } as const;
  // Where travel would be refused, as in a fight or when poisoned, a finger must still be able to walk.
  if (typeof startActivity(view, errand).next([]) !== "string") return { errand };
  return { action: { type: "step", direction: (goal !== hero.cell && map.stepToward(goal)) || straight } };
}

/** A finger is wider than a corridor, so a tap on rock or darkness means the ground closest to it. */
function nearestReachable({ map, hero }: GameView, target: Cell): Cell {
  if (isKnownGround(map.terrainAt(target)) && map.routeTo(target) !== undefined) return target;
  let best = hero.cell;
  for (let cell = 0; cell < map.width * map.height; cell++) {
    const isCloser = map.distanceSquared(cell, target) < map.distanceSquared(best, target);
    if (isCloser && isKnownGround(map.terrainAt(cell)) && map.distanceTo(cell) !== undefined) best = cell;
  }
  return best;
}

function isKnownGround(terrain: string): boolean {
  return terrain !== "wall" && terrain !== "unexplored";
}
