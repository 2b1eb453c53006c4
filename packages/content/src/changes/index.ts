export { changesBetween, type KeyChange } from "./changes-between.js";
export { withChanges } from "./with-changes.js";
