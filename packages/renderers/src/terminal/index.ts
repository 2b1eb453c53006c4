export { rgb } from "../scene/sprites.js";
export { type Click, type Decoded, decodeInput, holdDetector } from "./input.js";
export { NIGHT } from "./map-marks.js";
export { type ColorDepth, mix, type Style } from "./style.js";
export { type Area, Surface } from "./surface.js";
export { TerminalRenderer } from "./terminal-renderer.js";
export { widthOf, wrap } from "./text.js";
