export { FolderError } from "@amulets/records/node";
export { findProject, type Project, type ProjectOptions } from "./find-project.js";
export { hasManifest } from "./folder-kind.js";
export { realPathOf, type ShippedContent } from "./mod-order.js";
export { readContentFolder } from "./read-content-folder.js";
export { readAssets, writeFiles } from "./write-game.js";
