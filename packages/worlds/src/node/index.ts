export { readWorldFolder } from "./read-folder.js";
