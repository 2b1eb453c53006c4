export type { GroundView } from "./ground-view.js";
