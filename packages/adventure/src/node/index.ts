export { readAdventureFiles } from "./read-files.js";
