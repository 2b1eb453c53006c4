export * from "./balancing.js";
export { CallError } from "./batch/errors.js";
