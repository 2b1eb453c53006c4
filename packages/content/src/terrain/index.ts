export type { FieldKind, TerrainKind } from "./terrain.js";
