export { FolderError } from "@amulets/records/node";
export { readContentFolder } from "./read-content-folder.js";
export { readAssets, writeFiles } from "./write-game.js";
