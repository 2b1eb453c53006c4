export { SeedSample, type SeedSum } from "./by-seed.js";
export type { Estimate } from "./estimate.js";
export { type ChangedPairs, tango, wilson } from "./proportions.js";
