export type { TerrainEvent } from "./events.js";
export type { FieldView, Footing, GroundView, TideView } from "./ground-view.js";
