export { FolderError } from "@amulets/records/node";
export { type FoundProject, findProject } from "./find-project.js";
export { readContentFolder } from "./read-content-folder.js";
export { readAssets, writeFiles } from "./write-game.js";
