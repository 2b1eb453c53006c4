export type { Checkable, CheckedFiles, RecordFile } from "./checked-files.js";
export { type EditorText, editorText } from "./editor-text.js";
export { formatEdits } from "./format.js";
export type { KnownRecords, RecordId } from "./known-records.js";
export {
  type Completion,
  type Completions,
  createLanguage,
  type Definition,
  type Hover,
  type Language,
} from "./language.js";
export { keyTable, keywordTable } from "./markdown.js";
export { type Mention, mentionAt } from "./mentions.js";
export { applyEdits, applyFix, type Edit, spanFinder } from "./positions.js";
export { placesToRename, RenameError, renameRecord, textsWith } from "./rename.js";
export { namesIn } from "./slots.js";
export { type Span, type Token, type TokenKind, tokenizeLine } from "./tokens.js";
