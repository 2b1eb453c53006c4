export { type Folder, FolderError, readFolder } from "./read-folder.js";
