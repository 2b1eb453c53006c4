import { parseRecords } from "../syntax/parse.js";
import type { Entry, RawRecord } from "../syntax/raw-record.js";
import { lineSpans } from "./positions.js";
import { type Stretch, stretchAt, valueOfEntry, WORD_PART } from "./stretches.js";
import { type Token, tokenizeLine } from "./tokens.js";

/** What stands at an offset of a text. */
export interface Cursor {
  readonly part: "type" | "key" | "value" | "other";
  /** The word under it, which is empty between words. */
  readonly word: Stretch;
  readonly record: RawRecord | undefined;
  /** The key of its line or its row, as written. */
  readonly key: string | undefined;
  /** The key's entry, unless the line is faulty. */
  readonly entry: Entry | undefined;
  /** The whole line. */
  readonly line: string;
  /** All of the value that it is in. */
  readonly value: Stretch | undefined;
}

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

  const record = parseRecords(text).records.findLast((each) => each.line <= index + 1);
  const entry = record?.entries.find((each) => each.line <= index + 1 && index + 1 <= each.lastLine);
  const isInRow = entry && entry.line <= index && column > line.indexOf("|");
  const part = isInRow ? "value" : partAt(line, column, tokens, operator);
  const stretch = (from: number = 0, to: number = line.length): Stretch => ({
    from: start + from,
    to: start + to,
    text: line.slice(from, to),
  });
  const value = entry ? valueOfEntry(entry, text, lines) : stretch(operator?.to);
  return {
    part,
    word: stretchAt(stretch(0, part === "key" ? operator?.from : undefined), offset, WORD_PART),
    record,
    key: isInRow ? entry.key : operator && line.slice(0, operator.from).trim(),
    entry,
    line,
    value: part === "value" ? value : undefined,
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
