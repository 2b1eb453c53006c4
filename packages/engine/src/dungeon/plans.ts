import { type FloorKind, type FloorPlan, type GameData, mergePlans, planLayersAt } from "@amulets/content";
import type { Floor } from "../state.js";
import { holds, type Outlook } from "./odds.js";

const NO_PLAN: FloorPlan = {};

/** The `[floor]`s that a new floor is built from, the widest first. */
export function choosePlans(outlook: Outlook): FloorKind[] {
  return planLayersAt(outlook.data.plans ?? [], outlook.floor.depth).flatMap((layer) => {
    if (!holds(outlook, layer[0]!.when)) return [];
    return layer.length === 1 ? layer : outlook.dice.pickByFrequency(layer)!;
  });
}

/** All that a floor's plans say. A saved floor may name some that the game no longer has. */
export function planOf({ plans = [] }: GameData, { plot }: Pick<Floor, "plot">): FloorPlan {
  if (plot?.plans === undefined) return NO_PLAN;
  return mergePlans(
    plot.plans.flatMap((id) =>
      plans.flatMap((plan) => (plan.type === "floor" && plan.id === id ? plan : [])),
    ),
  );
}
