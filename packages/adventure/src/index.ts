export {
  type Adventure,
  CARRIED,
  type Dialect,
  EXIT,
  type Item,
  type Passage,
  type Room,
} from "./adventure.js";
export { type Counts, countsOf } from "./counts.js";
export { toDot } from "./dot.js";
export { type AdventureFile, type AdventureFiles, type LoadedAdventure, loadAdventure } from "./load.js";
export { type Ending, endingOf } from "./playing/ending.js";
export { type Exchange, playThrough } from "./playing/history.js";
export { begin, type PlayState, type Reply, step, withoutGo } from "./playing/play.js";
export { reflowed } from "./playing/reflow.js";
export { type SketchedRoom, type SketchedWay, type SketchMap, sketchMap } from "./playing/sketch-map.js";
export { adventuresAmong, type FileNames } from "./reading/file-names.js";
export { type OpenedFiles, openFiles } from "./reading/open-files.js";
export { type Book, describeOpening, isOwnBook, openOver, shippedBooks, withBooks } from "./shelf.js";
export { DEFAULT_STATE_LIMIT, roomNamed, type Solution, solve } from "./solving/solve.js";
