export { type CanvasOptions, CanvasRenderer } from "./canvas-renderer.js";
export { drawOverview } from "./overview.js";
export { cssColor } from "./paint.js";
export { loadTileset, type Picture, Tileset } from "./tileset.js";
