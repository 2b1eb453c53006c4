export { NOTHING, type TableEntry } from "./entries.js";
export type { Odds } from "./fields.js";
export { countedIn, entriesOf, type LootKind, type SpawnKind } from "./finds.js";
export {
  type FloorPlan,
  generatorOf,
  LEAST_BOX,
  mergePlans,
  planLayersAt,
  rulesUnder,
  stairsUpUnder,
  USUAL_GRID,
} from "./layers.js";
export type { FloorKind, PlanKind } from "./plans.js";
export { type Quest, questOf } from "./quest.js";
export { isAnnex, type RoomKind } from "./rooms.js";
