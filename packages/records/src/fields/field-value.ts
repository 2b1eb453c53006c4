import type { Advice, Place } from "../diagnostics/diagnostic.js";
import type { Candidates, Report } from "../diagnostics/report.js";
import { plainSpaces, splitWords } from "../syntax/characters.js";
import { COMMENT_HINT } from "../syntax/line-advice.js";
import { type Entry, type RawRecord, valuePlace } from "../syntax/raw-record.js";
import { type Reading, trialContext } from "./trial.js";

/** What a value needs of the record that is being read. */
export interface ValueContext {
  readonly diagnostics: Report;
  fail(place: Place, code: string, message: string, advice?: Advice): void;
  lookUp(collection: string, id: string): RawRecord | undefined;
  resolve(value: FieldValue, collection: string, options: ReferOptions): RawRecord | undefined;
  neighbors?(collection: string): Neighbors | undefined;
}

/** A collection's records as its layers leave them: still text, and faulty ones included. */
export interface Neighbors {
  readonly records: readonly RawRecord[];
  readonly ids: ReadonlyMap<string, unknown>;
  /** The ids that a layer has removed. */
  readonly removed: ReadonlyMap<string, unknown>;
  find(id: string): RawRecord | undefined;
}

export interface ReferOptions {
  /** If a layer removes the target, this record goes too, with a warning instead of an error. */
  readonly weak?: boolean;
}

const LONGEST_TRIAL: number = 2000;
const QUOTED: RegExp = /^["'“”‘’„«`](.+)["'“”‘’»`]$/;

/** A key's value, or a part of it, that knows where it was written. */
export class FieldValue {
  /** With no-break spaces made plain, and zero-width ones left out. */
  readonly text: string;

  constructor(
    /** As declared, whatever its case in the file. */
    readonly key: string,
    private readonly entry: Entry,
    private readonly context: ValueContext,
    private readonly reading?: Reading,
    private readonly written: string = entry.value,
    private readonly offset: number = 0,
  ) {
    this.text = plainSpaces(written);
  }

  get place(): Place {
    const { entry, written, offset } = this;
    if (written === entry.value) return valuePlace(entry);
    if (!entry.derivedFrom) return this.placeIn(entry, offset);
    // A list that layers have added to: the word is blamed on the line that brought it.
    for (let step: Entry | undefined = entry; step; step = step.derivedFrom?.previous) {
      const source = step.derivedFrom?.change ?? step;
      const word = splitWords(source.value).find(
        ({ text }) => text === written || text.startsWith(`${written}:`),
      );
      if (word) return this.placeIn(source, word.offset);
    }
    // Or a formula, in which a name needn't be a word of its own.
    for (let step: Entry | undefined = entry; step; step = step.derivedFrom?.previous) {
      const source = step.derivedFrom?.change ?? step;
      if (source.value.includes(written)) return this.placeIn(source, source.value.indexOf(written));
    }
    return valuePlace(entry);
  }

  /** `length` characters from `start`, as a value of their own. */
  part(start: number, length: number): FieldValue {
    const isExact = this.text.length === this.written.length;
    const text = this.text.slice(start, start + length);
    return this.stretch(text, isExact ? start : 0);
  }

  /** Its words, split at blanks and commas. A trailing comment is one mistake, at its first word. */
  words(): FieldValue[] {
    const words = splitWords(this.written);
    const comment = words.findIndex(({ text }) => /^(#(?![\da-f]{6}$)|\/\/|;$)/i.test(text));
    return (comment < 0 ? words : words.slice(0, comment + 1)).map(({ text, offset }) =>
      this.stretch(text, offset),
    );
  }

  /**
   * Reports a mistake here. Quotes or a trailing comment, if there are any, take over the hint.
   * Advice whose replacement would be refused in its turn gives way to what the key takes.
   */
  error(code: string, message: string, advice?: Advice): undefined {
    if (this.context.diagnostics.isFull) {
      this.context.fail(this.entry, code, message);
      return undefined;
    }
    const best = this.firstThatWorks([this.habitAdvice(), advice]);
    const { derivedFrom, value } = this.entry;
    // A value that `+=` worked out stands on no line, unless it is just what was added.
    const canFix =
      !derivedFrom || this.written !== value || (!derivedFrom.previous && derivedFrom.change.value === value);
    const isInRows = this.entry.lastLine > this.entry.line && this.written === this.entry.value;
    this.context.fail(this.place, code, message, canFix && !isInRows ? best : { hint: best?.hint });
    return undefined;
  }

  warn(code: string, message: string, advice?: Advice): void {
    const { diagnostics } = this.context;
    diagnostics.warn(diagnostics.hasRoom ? this.place : this.entry, code, message, advice);
  }

  /** "Did you mean", for `error`. */
  suggest(candidates: Candidates): Advice | undefined {
    return this.context.diagnostics.suggest(this.text, candidates);
  }

  /** Reports an empty value, and says whether it was one. */
  reportIfEmpty(): boolean {
    if (this.text === "") this.error("empty-value", `'${this.key}' needs a value`);
    return this.text === "";
  }

  /** The record of a collection that this value is the id of, or undefined after reporting why not. */
  refer(collection: string, options: ReferOptions = {}): RawRecord | undefined {
    return this.context.resolve(this, collection, options);
  }

  private stretch(text: string, start: number): FieldValue {
    return new FieldValue(this.key, this.entry, this.context, this.reading, text, this.offset + start);
  }

  private firstThatWorks(options: readonly (Advice | undefined)[]): Advice | undefined {
    const given = options.filter((advice) => advice !== undefined);
    const working = given.find(
      ({ replacement }) => replacement === undefined || this.isMendedBy(replacement),
    );
    const accepts = this.reading?.accepts;
    return working ?? (given.length > 0 && accepts ? { hint: `it takes ${accepts}` } : undefined);
  }

  private isMendedBy(replacement: string): boolean {
    const { reading, written, offset } = this;
    const { value } = this.entry;
    if (!reading || value.length > LONGEST_TRIAL) return true;
    const left = this.errorsIn(
      value.slice(0, offset) + replacement + value.slice(offset + written.length),
      reading,
    );
    // Other words of a list may have mistakes of their own.
    return left === 0 || (written !== value && left < this.errorsIn(value, reading));
  }

  private errorsIn(text: string, reading: Reading): number {
    const context = trialContext(this.context);
    const asValue = (value: string): FieldValue =>
      new FieldValue(this.key, { ...this.entry, value }, context);
    reading.read(asValue(text), asValue);
    return context.diagnostics.errorCount;
  }

  /** The records of a collection, for a field that words its own mistakes. Undefined outside a catalog. */
  neighbors(collection: string): Neighbors | undefined {
    return this.context.neighbors?.(collection);
  }

  private habitAdvice(): Advice | undefined {
    if (this.written !== this.entry.value && this.entry.lastLine > this.entry.line) return undefined;
    if (/\s(#|\/\/|;)|\d#|^#(?![\da-f]{3,8}$)|^\/\/|^;$/i.test(this.text)) return { hint: COMMENT_HINT };
    const unquoted = QUOTED.exec(this.text)?.[1];
    return unquoted === undefined ? undefined : { hint: "leave the quotes out", replacement: unquoted };
  }

  private placeIn(entry: Entry, offset: number): Place {
    const { file, value } = entry;
    const rowStart = offset === 0 ? 0 : value.lastIndexOf("\n", offset - 1) + 1;
    let line = entry.lastLine;
    for (let at = value.indexOf("\n", offset); at >= 0; at = value.indexOf("\n", at + 1)) line--;
    const bar =
      line > entry.line ? (this.context.diagnostics.sourceLine({ file, line })?.indexOf("|") ?? 0) : 0;
    const column = (line > entry.line ? bar + 2 : entry.valueColumn) + offset - rowStart;
    return { file, line, column, length: this.written.length };
  }
}
