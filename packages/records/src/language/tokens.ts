import { parseDecimal } from "../fields/number-syntax.js";
import { LAYER_KEYS } from "../layers/layered-record.js";
import { fold, skipBlanks, skipBlanksBack, splitWords } from "../syntax/characters.js";

/** A stretch of text, as offsets from 0. `to` is just past it. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** What a stretch of a line is. */
export type TokenKind =
  | "comment"
  | "punctuation"
  | "type"
  | "key"
  | "layerKey"
  | "operator"
  | "number"
  | "text"
  | "row"
  | "invalid";

/** A stretch of a line, to be coloured by its kind. */
export interface Token extends Span {
  readonly kind: TokenKind;
}

/** The tokens of one line, in order, with offsets into it. No line depends on another. */
export function tokenizeLine(line: string): Token[] {
  const from = skipBlanks(line, 0, line.length);
  const to = skipBlanksBack(line, from, line.length);
  return lineTokens(line, from, to).filter((token) => token.to > token.from);
}

function lineTokens(line: string, from: number, to: number): Token[] {
  if (line[from] === "#") return [{ kind: "comment", from, to }];
  const opening: Token = { kind: "punctuation", from, to: from + 1 };
  if (line[from] === "|") return [opening, { kind: "row", from: from + 1, to }];
  if (line[from] === "[" && line[to - 1] === "]") {
    const start = skipBlanks(line, from + 1, to - 1);
    const type: Token = { kind: "type", from: start, to: skipBlanksBack(line, start, to - 1) };
    return [opening, type, { kind: "punctuation", from: to - 1, to }];
  }
  const equals = line.indexOf("=");
  if (equals < 0) return [{ kind: "invalid", from, to }];

  const operator = equals > from && "+-".includes(line[equals - 1]!) ? equals - 1 : equals;
  const keyEnd = skipBlanksBack(line, from, operator);
  const isLayerKey = Object.hasOwn(LAYER_KEYS, fold(line.slice(from, keyEnd)));
  const words = splitWords(line.slice(equals + 1, to)).map(({ text, offset }): Token => {
    const start = equals + 1 + offset;
    return { kind: isNumeric(text) ? "number" : "text", from: start, to: start + text.length };
  });
  return [
    { kind: isLayerKey ? "layerKey" : "key", from, to: keyEnd },
    { kind: "operator", from: operator, to: equals + 1 },
    ...words,
  ];
}

function isNumeric(word: string): boolean {
  return parseDecimal(word.replace(/%$/, "")) !== undefined || /^(\d+-\d+|\d*d\d+|#[\da-f]{6})$/i.test(word);
}
