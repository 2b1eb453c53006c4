export {
  type ChosenFiles,
  checkSizes,
  chooseFiles,
  filesUnder,
  isAsset,
  isGameFile,
  type ListedFile,
} from "./choose-files.js";
export { inflateUpTo } from "./inflate.js";
export { checkZipSize, listZip } from "./list-zip.js";
export { readZip } from "./read-zip.js";
export { Refusal } from "./refusal.js";
export { writeZip } from "./write-zip.js";
