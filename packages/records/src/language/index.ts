export { type EditorText, editorText } from "./editor-text.js";
export type { KnownRecords } from "./known-records.js";
export {
  type Completion,
  type Completions,
  createLanguage,
  type Definition,
  type Hover,
  type Language,
} from "./language.js";
export { keyTable, keywordTable } from "./markdown.js";
export { applyFix, spanFinder } from "./positions.js";
export { type Span, type Token, type TokenKind, tokenizeLine } from "./tokens.js";
