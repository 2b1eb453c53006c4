export { IconLibrary } from "./icon-library.js";
export { ICON_SIZE, type IconSet, iconsFromIconify, shardOf, splitIntoShards } from "./icon-set.js";
