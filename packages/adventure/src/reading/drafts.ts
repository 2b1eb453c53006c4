import type { Place } from "@amulets/records";
import { inCapitals } from "../adventure.js";

/** Some text of a file, trimmed, and where it stands. */
export interface Span {
  readonly text: string;
  readonly place: Place;
}

// The files as written, before any name is looked up.

export interface PassageDraft {
  readonly verb: Span;
  readonly to: Span;
  readonly key: Span | undefined;
}

export interface RoomDraft {
  readonly name: Span;
  readonly shortDescription: string;
  readonly longDescription: readonly string[];
  readonly passages: PassageDraft[];
}

export interface ItemDraft {
  readonly name: Span;
  readonly description: string;
  readonly start: Span;
}

export interface SynonymDraft {
  readonly word: Span;
  readonly meaning: Span;
}

/** A whole line. `index` counts from 0. */
export function lineSpan(file: string, lines: readonly string[], index: number): Span {
  return trimmed({ text: lines[index] ?? "", place: { file, line: index + 1, column: 1 } }, 0);
}

/** The parts before and after the first match of `separator`; without one, the whole and undefined. */
export function splitAt(span: Span, separator: RegExp): [Span, Span | undefined] {
  const match = separator.exec(span.text);
  if (match === null) return [span, undefined];
  return [trimmed(span, 0, match.index), trimmed(span, match.index + match[0].length)];
}

export function isOneWord(span: Span | undefined): span is Span {
  return span !== undefined && /^\S+$/.test(span.text);
}

/** A word as play compares it. */
export function wordOf({ text }: Span): string {
  return inCapitals(text).replace(/\s+/g, " ");
}

function trimmed({ text, place }: Span, start: number, end?: number): Span {
  const part = text.slice(start, end);
  const column = (place.column ?? 1) + start + part.length - part.trimStart().length;
  return { text: part.trim(), place: { ...place, column, length: part.trim().length } };
}
