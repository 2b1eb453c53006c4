// The real rules, played on what a player knows and believes. It is given the view, so it has nothing to leak.
export type { Belief } from "./beliefs.js";
export { drawnView } from "./drawn-view.js";
export { type Exit, type ImaginedMonster, type ImaginedWorld, imagine } from "./imagine.js";
