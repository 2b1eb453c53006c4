import type { GameIdentity } from "../identity/game.js";
import type { Rules } from "../rules/rules.js";
import { includesFloor } from "./depths.js";
import { type FloorKind, PLANNED_RULES, type PlanKind } from "./plans.js";

/** @internal All that the `[floor]`s chosen for one floor say. */
export type FloorPlan = Partial<FloorKind>;

export type Generator = NonNullable<FloorKind["generator"]>;

/**
 * The `[floor]`s that may be for a depth, in layers of which the later overrule the earlier: from the widest
 * range to the narrowest, and with a `when` after without. One is chosen from each layer.
 * @internal
 */
export function planLayersAt(plans: readonly PlanKind[], depth: number): FloorKind[][] {
  const floors = plans.flatMap((plan) =>
    plan.type === "floor" && plan.frequency > 0 && includesFloor(plan.floors, depth) ? plan : [],
  );
  const layers = new Map<string, FloorKind[]>();
  for (const plan of floors) {
    const key = JSON.stringify([plan.floors, plan.when]);
    layers.set(key, [...(layers.get(key) ?? []), plan]);
  }
  const breadth = ({ floors, when }: FloorKind): number =>
    2 * (floors ? floors.high - floors.low : Number.MAX_SAFE_INTEGER / 4) + Number(when === undefined);
  return [...layers.values()].sort((a, b) => breadth(b[0]!) - breadth(a[0]!));
}

/** @internal */
export function mergePlans(plans: readonly FloorKind[]): FloorPlan {
  return Object.fromEntries(
    plans.flatMap((plan) => Object.entries(plan).filter(([, value]) => value !== undefined)),
  );
}

/** @internal */
export function generatorOf(plan: FloorPlan, rules: Rules, depth: number): Generator {
  return plan.generator ?? (rules.caveFloors.includes(depth) ? "cave" : "rooms");
}

/** @internal The rules by which a plan's floor is laid out. Their map is the part that it uses. */
export function rulesUnder(plan: FloorPlan, rules: Rules): Rules {
  if (plan.id === undefined) return rules;
  return {
    ...rules,
    ...Object.fromEntries(PLANNED_RULES.map((rule) => [rule, plan[rule] ?? rules[rule]])),
    mapWidth: Math.min(rules.mapWidth, plan.width ?? rules.mapWidth),
    mapHeight: Math.min(rules.mapHeight, plan.height ?? rules.mapHeight),
  };
}

/** More mixtures than this on one floor aren't all looked at by the checks. */
const MOST_MIXTURES: number = 64;

/** The ways in which a depth's layers can come out. Each `[floor]` is in one at least. */
export function possiblePlansAt(plans: readonly PlanKind[], depth: number): FloorKind[][] {
  let mixtures: FloorKind[][] = [[]];
  for (const layer of planLayersAt(plans, depth)) {
    const choices = [...layer.map((plan) => [plan]), ...(layer[0]!.when === undefined ? [] : [[]])];
    const bases = mixtures.slice(0, Math.max(1, Math.floor(MOST_MIXTURES / choices.length)));
    const others = mixtures.slice(bases.length).map((base) => [...base, ...choices.at(-1)!]);
    mixtures = [...bases.flatMap((base) => choices.map((choice) => [...base, ...choice])), ...others];
  }
  return mixtures;
}

/** @internal The least side of a grid's box: a room of 2, its walls, and rock for corridors. */
export const LEAST_BOX: number = 6;
/** @internal */
export const USUAL_GRID: readonly number[] = [3, 3];

/** @internal */
export function stairsUpUnder(
  plan: FloorPlan,
  game: GameIdentity | undefined,
): NonNullable<FloorKind["stairsUp"]> {
  return plan.stairsUp ?? (game?.win === "escape" || game?.keepsFloors ? "at_start" : "none");
}
