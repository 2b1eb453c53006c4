export { Refusal } from "../files/refusal.js";
export { checkZipSize } from "./list-zip.js";
export { readZip } from "./read-zip.js";
export { writeZip } from "./write-zip.js";
