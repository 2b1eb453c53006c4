import type { Entry } from "../syntax/raw-record.js";
import type { Span } from "./tokens.js";

/** A span of a file, with its text. */
export interface Stretch extends Span {
  readonly text: string;
}

/** Of a word in a list. `pack:3` and `mace/rusty` have two each. */
export const WORD_PART: RegExp = /[^\s,:=/[\]\u200b\u2060]/;
/** Of a name in a formula, where a dash is a minus. */
export const NAME_PART: RegExp = /\w/;

/** The run of such characters that touches an offset of the file. It may be empty. */
export function stretchAt(within: Stretch, offset: number, character: RegExp): Stretch {
  const { text } = within;
  let from = Math.max(0, Math.min(offset - within.from, text.length));
  let to = from;
  while (from > 0 && character.test(text[from - 1]!)) from--;
  while (to < text.length && character.test(text[to]!)) to++;
  return { from: within.from + from, to: within.from + to, text: text.slice(from, to) };
}

/** All that follows an entry's `=`, rows included. Their bars become blanks, so that offsets hold. */
export function valueOfEntry({ line, lastLine }: Entry, text: string, lines: readonly Span[]): Stretch {
  const from = text.indexOf("=", lines[line - 1]!.from) + 1;
  const { to } = lines[lastLine - 1]!;
  return { from, to, text: text.slice(from, to).replace(/([\r\n][^|\r\n]*)\|/g, "$1 ") };
}
