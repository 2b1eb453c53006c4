export { CallError } from "./batch/errors.js";
