import { skipBlanks, skipBlanksBack } from "../syntax/characters.js";
import { LINE_END } from "../syntax/line-ends.js";
import { parseRecords } from "../syntax/parse.js";
import type { Entry } from "../syntax/raw-record.js";
import { type Edit, lineSpans } from "./positions.js";

/** Any other key is a mistake, and may be half of something else, such as a merge's marker. */
const PLAIN_KEY: RegExp = /^\w[\w.-]*$/;

/**
 * The edits that tidy a file: the `=` of each paragraph lined up, no indents or trailing blanks, one blank line
 * before a record and never two. Comments, values, line ends and faulty lines stay as they are.
 */
export function formatEdits(text: string): Edit[] {
  const spans = lineSpans(text);
  const lines = spans.map(({ from, to }) => text.slice(from, to));
  const { records, diagnostics } = parseRecords(text);
  if (diagnostics.some(({ code }) => code === "not-text" || code === "file-too-large")) return [];

  const trimmed = lines.map(trim);
  const tidy = lines.map((line, index) => (/^(#|$)/.test(trimmed[index]!) ? trimmed[index]! : line));
  const newline = LINE_END.exec(text)?.[0] ?? "\n";
  for (const { type, line, entries } of records) {
    tidy[line - 1] = `${/^(#|$)/.test(trimmed[line - 2] ?? "") ? "" : newline}[${type}]`;
    for (const paragraph of paragraphsOf(entries, trimmed)) {
      const width = paragraph.reduce(
        (most, { key, operator }) => Math.max(most, key.length + operator.length),
        0,
      );
      for (const { key, operator, line: first, lastLine, valueColumn } of paragraph) {
        const value = trim(lines[first - 1]!.slice(valueColumn - 1));
        tidy[first - 1] = `${key.padEnd(width - operator.length)} ${operator}${value && ` ${value}`}`;
        for (let row = first; row < lastLine; row++) tidy[row] = trimmed[row]!;
      }
    }
  }

  const last = tidy.findLastIndex((line) => line !== "");
  const edits = spans.slice(0, last + 1).flatMap(({ from, to }, index) => {
    const isSpare = tidy[index] === "" && !tidy[index - 1];
    if (isSpare) return { from, to: spans[index + 1]!.from, text: "" };
    return tidy[index] === lines[index] ? [] : { from, to, text: tidy[index]! };
  });
  // A DOS end mark ends the file only while it is last.
  if (last < 0 || text.endsWith("\x1a")) return edits.filter(({ to }) => to < text.length);
  const { to: end } = spans[last]!;
  const next = spans[last + 1];
  if (!next) return [...edits, { from: end, to: end, text: newline }];
  return next.from < text.length ? [...edits, { from: next.from, to: text.length, text: "" }] : edits;
}

function trim(line: string): string {
  const from = skipBlanks(line, 0, line.length);
  return line.slice(from, skipBlanksBack(line, from, line.length));
}

/** The runs of entries that no blank line parts. */
function paragraphsOf(entries: readonly Entry[], lines: readonly string[]): Entry[][] {
  const paragraphs: Entry[][] = [];
  for (const entry of entries.filter(({ key }) => PLAIN_KEY.test(key))) {
    const above = paragraphs.at(-1)?.at(-1);
    if (above && !lines.slice(above.lastLine, entry.line).includes("")) paragraphs.at(-1)!.push(entry);
    else paragraphs.push([entry]);
  }
  return paragraphs;
}
