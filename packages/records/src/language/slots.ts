import type { Field, Term } from "../fields/field.js";
import { fold } from "../syntax/characters.js";
import type { RecordId } from "./known-records.js";
import { NAME_PART, type Stretch, stretchAt, WORD_PART } from "./stretches.js";
import type { Span } from "./tokens.js";

/** A word of a value, and all that may stand in its place. */
export interface Slot extends Stretch {
  readonly terms: readonly Term[];
  /** It is in a syntax of the field's own. */
  readonly isOpenEnded: boolean;
}

/** What a word stands for where it is written. */
export interface Meaning extends Span {
  /** Where ids of several collections may stand, it may name more than one. */
  readonly records: readonly RecordId[];
  /** The field also has a keyword of that spelling. */
  readonly isKeyword: boolean;
}

type HasRecord = (collection: string, id: string) => boolean;

/** Each word is judged by the text before it, which on a runaway line would otherwise take minutes. */
const MOST_BEFORE: number = 1000;

/** The slot at an offset of the file. The amount in `pack:3` is none. */
export function slotIn(field: Field<unknown>, value: Stretch, offset: number): Slot | undefined {
  const textBefore = ({ from }: Span): string =>
    value.text.slice(Math.max(0, from - value.from - MOST_BEFORE), from - value.from).trimStart();
  const name = stretchAt(value, offset, NAME_PART);
  const own = field.termsAfter?.(textBefore(name).replace(/[\r\n]/g, " "));
  if (own) return { ...name, terms: own, isOpenEnded: true };
  const word = stretchAt(value, offset, WORD_PART);
  const before = textBefore(word);
  if (before.endsWith(":")) return undefined;
  const isFull = before !== "" && field.changes !== "list";
  return { ...word, terms: isFull ? [] : termsOf(field), isOpenEnded: false };
}

export function termsOf({ choices = {}, refersTo: collection }: Field<unknown>): Term[] {
  const keywords = Object.entries(choices).map(([keyword, help]) => ({ keyword, help: help || undefined }));
  return collection === undefined ? keywords : [...keywords, { collection }];
}

/** `after` is the text that follows the slot: without its bracket, a name isn't a function's. */
export function meaningOf({ from, to, text, terms }: Slot, after: string, has: HasRecord): Meaning {
  const fitting = terms.filter(({ ending = "" }) => ending === ")" || after.trimStart().startsWith(ending));
  const records = fitting.flatMap((term) => {
    if (!("collection" in term)) return [];
    const id = [text, fold(text)].find((each) => each !== "" && has(term.collection, each));
    return id === undefined ? [] : { collection: term.collection, id };
  });
  const isKeyword = fitting.some((term) => "keyword" in term && fold(term.keyword) === fold(text));
  return { from, to, records, isKeyword };
}

/** Each word of a value that names a record. Offsets count from `start`. */
export function namesIn(field: Field<unknown>, text: string, has: HasRecord, start: number = 0): Meaning[] {
  if (!field.refersTo && !field.termsAfter) return [];
  const value = { from: start, to: start + text.length, text };
  const whole = text.trim();
  // An id that is free text may have blanks in it.
  if (field.refersTo && !field.termsAfter && /\W/.test(whole) && has(field.refersTo, whole)) {
    const from = start + text.indexOf(whole);
    const records = [{ collection: field.refersTo, id: whole }];
    return [{ from, to: from + whole.length, records, isKeyword: false }];
  }
  const names: Meaning[] = [];
  let end = start;
  for (const { index } of text.matchAll(/[\p{L}\p{N}_]+/gu)) {
    const slot = start + index < end ? undefined : slotIn(field, value, start + index);
    if (!slot) continue;
    end = slot.to;
    const meaning = meaningOf(slot, text.slice(end - start), has);
    const isEmptyList = field.changes === "list" && fold(whole) === "none";
    if (meaning.records.length > 0) names.push(isEmptyList ? { ...meaning, isKeyword: true } : meaning);
  }
  return names;
}
