export { plainMapOf } from "../kinds/vault-map.js";
export { explainField, explainTerrain } from "./explain.js";
export { type FieldKind, MOST_STRENGTH } from "./field.js";
export { groundName, type Hazard, hazardsOf, passersOf, successorsOf } from "./nature.js";
export type { Passer, TerrainKind } from "./terrain.js";
