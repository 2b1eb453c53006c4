export { mix, NIGHT, rgb } from "../scene/colors.js";
export { type Click, type Decoded, decodeInput, holdDetector } from "./input.js";
export type { ColorDepth, Style } from "./style.js";
export { type Area, Surface } from "./surface.js";
export { TerminalRenderer } from "./terminal-renderer.js";
export { widthOf, wrap } from "./text.js";
