import { parseRecords } from "../syntax/parse.js";
import type { Entry, RawRecord } from "../syntax/raw-record.js";
import { lineSpans } from "./positions.js";
import { type Span, type Token, tokenizeLine } from "./tokens.js";

/** What stands at an offset of a text. */
export interface Cursor {
  readonly part: "type" | "key" | "value" | "other";
  /** The word under it, which is empty between words. In `pack:3`, the part on its side of the colon. */
  readonly word: Span & { readonly text: string };
  readonly record: RawRecord | undefined;
  /** The key of its line, as written. */
  readonly key: string | undefined;
  /** The key's entry, unless the line is faulty. */
  readonly entry: Entry | undefined;
  /** The whole line. */
  readonly line: string;
  /** The words of the value before this one. */
  readonly wordIndex: number;
  /** In a value, the letters, digits and underscores under it, and the value's text up to them. */
  readonly name: Cursor["word"] & { readonly before: string };
}

const WORD_PART: RegExp = /[^\s,:=[\]]/;
const NAME_PART: RegExp = /\w/;

export function cursorAt(text: string, offset: number): Cursor {
  const lines = lineSpans(text);
  const index = Math.max(
    0,
    lines.findLastIndex(({ from }) => from <= offset),
  );
  const { from: start, to: end } = lines[index]!;
  const line = text.slice(start, end);
  const column = Math.max(0, Math.min(offset, end) - start);
  const tokens = tokenizeLine(line);
  const operator = tokens.find(({ kind }) => kind === "operator");
  const part = partAt(line, column, tokens, operator);

  const limit = part === "key" && operator ? operator.from : line.length;
  const stretchOf = (character: RegExp): Cursor["word"] => {
    let from = Math.min(column, limit);
    let to = from;
    while (from > 0 && character.test(line[from - 1]!)) from--;
    while (to < limit && character.test(line[to]!)) to++;
    return { from: start + from, to: start + to, text: line.slice(from, to) };
  };
  const [word, name] = [stretchOf(WORD_PART), stretchOf(NAME_PART)];
  const from = word.from - start;

  const record = parseRecords(text).records.findLast((each) => each.line <= index + 1);
  const isAmount = part === "value" && line[from - 1] === ":";
  return {
    part: isAmount ? "other" : part,
    word,
    name: { ...name, before: line.slice(operator?.to, name.from - start).trimStart() },
    record,
    key: operator && line.slice(0, operator.from).trim(),
    entry: record?.entries.find((entry) => entry.line === index + 1),
    line,
    wordIndex: tokens.filter((token) => operator && token.from >= operator.to && token.to <= from).length,
  };
}

function partAt(
  line: string,
  column: number,
  tokens: readonly Token[],
  operator: Token | undefined,
): Cursor["part"] {
  const first = tokens[0];
  if (!first) return "key";
  if (line[first.from] === "#" || line[first.from] === "|") return "other";
  if (operator) return column >= operator.to ? "value" : "key";
  if (line[first.from] === "[")
    return column > first.from && !line.slice(0, column).includes("]") ? "type" : "other";
  return /\s/.test(line.slice(first.from, column)) ? "other" : "key";
}
