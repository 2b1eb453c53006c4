// Loaded only by a game that has terrain or fields.
export { designOf } from "./features.js";
export { drawFields, drawFlamesAtFeet } from "./fields.js";
export { drawTurning } from "./turning.js";
