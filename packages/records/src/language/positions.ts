import type { Fix, Place } from "../diagnostics/diagnostic.js";
import { LINE_END } from "../syntax/line-ends.js";
import type { Span } from "./tokens.js";

/** Each line of a text without its line end, and the first without a byte-order mark. */
export function lineSpans(text: string): Span[] {
  const spans: Span[] = [];
  let from = text.startsWith("\ufeff") ? 1 : 0;
  for (const end of text.matchAll(new RegExp(LINE_END, "g"))) {
    spans.push({ from, to: end.index });
    from = end.index + end[0].length;
  }
  return [...spans, { from, to: text.length }];
}

/**
 * A function from the place of a diagnostic, a fix or a definition to its offsets in `text`. They are
 * kept within their line; a place with no line is the start of the text.
 */
export function spanFinder(text: string): (place: Omit<Place, "file">) => Span {
  const lines = lineSpans(text);
  return ({ line = 1, column = 1, length = 0 }) => {
    const span = lines[Math.max(0, Math.min(line, lines.length) - 1)]!;
    const from = Math.min(span.from + column - 1, span.to);
    return { from, to: Math.min(from + length, span.to) };
  };
}

/** A file's text with a diagnostic's fix made. */
export function applyFix(text: string, fix: Fix): string {
  return applyEdits(text, [{ ...spanFinder(text)(fix), text: fix.text }]);
}

/** Text that takes the place of a span. */
export interface Edit extends Span {
  readonly text: string;
}

/** The spans are all those of `text` as it is, and must not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let next = 0;
  for (const edit of edits.toSorted((one, other) => one.from - other.from)) {
    result += text.slice(next, edit.from) + edit.text;
    next = edit.to;
  }
  return result + text.slice(next);
}
