export type { LootKind, SpawnKind } from "./finds.js";
export type { PlanKind } from "./plans.js";
