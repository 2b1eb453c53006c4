export { Refusal } from "../files/refusal.js";
export { readZip, type ZippedFolder } from "./read-zip.js";
export { writeZip } from "./write-zip.js";
