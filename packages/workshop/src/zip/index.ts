export { Refusal } from "../files/refusal.js";
export { readZip } from "./read-zip.js";
export { writeZip } from "./write-zip.js";
