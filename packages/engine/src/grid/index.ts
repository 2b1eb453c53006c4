export { BLOCKED, type Cell, MAX_COST, NO_CELL, UNREACHABLE } from "./cell.js";
export { COMPASS, type Direction } from "./compass.js";
export { DistanceMap } from "./distance-map.js";
export type { CanEnter } from "./downhill.js";
export { FleeMap, type FleeOptions } from "./flee-map.js";
export { Grid, type GridOptions, type Legend, type MovementOptions } from "./grid.js";
export { line } from "./line.js";
export { Router, type RouterOptions } from "./router.js";
export { Sight } from "./sight.js";
