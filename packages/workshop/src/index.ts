export { byPlace, type Check, type Problem, problemsIn } from "./check/check-project.js";
export { type KeyRow, keyRows } from "./check/key-rows.js";
export { type Kind, kindsIn } from "./check/kinds.js";
export { languageOf, subjectAt } from "./check/language.js";
export { namedBy, namersOf } from "./check/mentions.js";
export { type OutlineEntry, outlineOf } from "./check/outline.js";
export { type Loaded, type Location, locate, type Subject } from "./check/subject.js";
export type { PickedFile } from "./files/open-files.js";
export { type MeasureHost, type Measurement, measure } from "./measure/measurement.js";
export { type Census, chancesIn, isPlanned, takeCensus } from "./preview/census.js";
export { type Chances, depthsOf, itemChances, trapChances } from "./preview/chances.js";
export { type Duel, duelsOf } from "./preview/duel.js";
export { type Exchange, exchangesOf } from "./preview/exchanges.js";
export { explainRecord } from "./preview/explain.js";
export { type FloorAddress, type FloorPlan, findFloor, floorPlan } from "./preview/floor-plan.js";
export type { Plan, PlanThing } from "./preview/plan.js";
export { itemsOf, packSizeOf, type TestRoomOptions, testRoom, withAbility } from "./preview/test-room.js";
export { type VaultPlan, vaultPlan } from "./preview/vault-plan.js";
export { type AssetRow, assetRows } from "./project/assets.js";
export { type Insertion, placeToChange, spelledOut } from "./project/change-in-mod.js";
export { folderOf } from "./project/folder-of.js";
export {
  type Asset,
  collectionIn,
  collectionsIn,
  type FileRef,
  type Folder,
  fileOf,
  type Project,
} from "./project/project.js";
export type { ProjectStore, StoredProject } from "./project/shelf.js";
export type { Schedule } from "./schedule.js";
export { commandFor, optionsFor, packProject } from "./share/download.js";
export { isModLink } from "./share/link.js";
export type { Notice, WorkshopState } from "./state.js";
export { Workshop, type WorkshopHost } from "./workshop.js";
