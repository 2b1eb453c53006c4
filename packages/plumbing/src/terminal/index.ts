export { counted, endWithReader, print, warn, writeResult } from "./output.js";
export { type Progress, startProgress } from "./progress.js";
export { CLEAR_SCREEN, isScreen, openPanel } from "./screen.js";
