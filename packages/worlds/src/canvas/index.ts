export { cloakOf } from "./draw-figure.js";
export type { Icons } from "./frame.js";
export { shade } from "./pen.js";
export { LAVA, themeOf, WATER } from "./themes.js";
export { WorldPainter } from "./world-painter.js";
