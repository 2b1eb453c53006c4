export type { Estimate } from "./estimate.js";
export { type ChangedPairs, tango, wilson } from "./proportions.js";
