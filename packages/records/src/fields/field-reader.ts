import type { Advice, Place } from "../diagnostics/diagnostic.js";
import { Report } from "../diagnostics/report.js";
import { fold } from "../syntax/characters.js";
import { foreignLineAdvice } from "../syntax/line-advice.js";
import { type Entry, headerPlace, keyPlace, type RawRecord, valuePlace } from "../syntax/raw-record.js";
import { repeatedKeyAdvice } from "../syntax/repeated-key.js";
import { type Field, isRequired } from "./field.js";
import { FieldValue, type Neighbors, type ReferOptions, type ValueContext } from "./field-value.js";
import { type Color, color, numbers, type Range, range, wholeNumber } from "./numbers.js";
import { glyph, id, rows, text } from "./text.js";
import { yesNo } from "./words.js";

/** The first thing wrong with a record. */
export interface Mistake {
  readonly place: Place;
  readonly message: string;
}

/**
 * Reads one record key by key, and remembers which keys were asked for. A faulty or missing key is
 * reported and gives a harmless stand-in, so that one pass finds every mistake.
 */
export class FieldReader implements ValueContext {
  mistake: Mistake | undefined;
  private readonly entries: Map<string, { readonly entry: Entry; isAsked: boolean }> = new Map();
  /** The keys asked for, as spelt, to suggest from. */
  private readonly asked: string[] = [];
  /** Not the report's, which also rises when following a reference opens a faulty file. */
  private errorCount: number = 0;

  constructor(
    readonly record: RawRecord,
    readonly diagnostics: Report = new Report(),
  ) {
    for (const entry of record.entries) this.entries.set(fold(entry.key), { entry, isAsked: false });
  }

  /** The key's value by any field; undefined if it is faulty, or absent with no default. */
  read<Value>(key: string, field: Field<Value>): Value | undefined {
    const entry = this.ask(key);
    if (!entry) {
      if (isRequired(field)) this.reportMissing(key, { hint: `it takes ${field.accepts}` });
      return field.default;
    }
    if (entry.operator !== "=") {
      const message = `'${key}' has no value for ${entry.operator} to change`;
      this.fail(keyPlace(entry), "nothing-to-change", message, { hint: "give it one with =" });
      return undefined;
    }
    const errorsBefore = this.errorCount;
    const value = field.read(new FieldValue(key, entry, this, field));
    return this.errorCount === errorsBefore ? value : undefined;
  }

  text(key: string): string {
    return this.read(key, text()) ?? "";
  }

  id(key: string): string {
    return this.read(key, id()) ?? this.ask(key)?.value ?? "";
  }

  number(key: string, min: number, max?: number): number {
    return this.read(key, wholeNumber({ min, max })) ?? min;
  }

  numbers(key: string, count: number, min: number, max?: number): readonly number[] {
    return this.read(key, numbers(count, { min, max })) ?? new Array<number>(count).fill(min);
  }

  range(key: string, min: number, max?: number): Range {
    return this.read(key, range({ min, max })) ?? { low: min, high: min };
  }

  color(key: string): Color {
    return this.read(key, color()) ?? { red: 0, green: 0, blue: 0 };
  }

  glyph(key: string): string {
    return this.read(key, glyph()) ?? "?";
  }

  /** No, if the key is absent. */
  yesNo(key: string): boolean {
    return this.read(key, yesNo()) ?? false;
  }

  rows(key: string): readonly string[] {
    return this.read(key, rows()) ?? [];
  }

  /** Whether an optional key is given. It counts as asked for. */
  has(key: string): boolean {
    return this.ask(key) !== undefined;
  }

  /** A key's text with its place, for checks that point inside it. */
  value(key: string): FieldValue | undefined {
    const entry = this.ask(key);
    return entry && new FieldValue(key, entry, this);
  }

  /** The key's line, or the header's if it is absent. */
  lineOf(key: string): number {
    return (this.entries.get(fold(key))?.entry ?? this.record).line;
  }

  /**
   * Where to report a mistake that lies between some keys: at the one that a layer changed last, or
   * else at the first that is given, or else at the header.
   */
  placeOf(...keys: readonly string[]): Place {
    const given = keys.flatMap((key) => this.entries.get(fold(key))?.entry ?? []);
    const { file, line, entries } = this.record;
    const isLayered = given.some((entry) => entry.file !== file || entry.line < line);
    const entry = isLayered ? entries.findLast((each) => given.includes(each)) : given[0];
    return entry ? valuePlace(entry) : headerPlace(this.record);
  }

  /** Adds an error of your own at a key, or between several, and marks the record bad. */
  report(keys: string | readonly string[], message: string, details: Advice & { code?: string } = {}): void {
    this.fail(this.placeOf(...[keys].flat()), details.code ?? "invalid", message, details);
  }

  fail(place: Place, code: string, message: string, advice?: Advice): void {
    this.errorCount++;
    this.mistake ??= { place, message };
    this.diagnostics.error(place, code, message, advice);
  }

  /** A reader on its own knows no other records, so it can't follow a reference. */
  lookUp(_collection: string, _id: string): RawRecord | undefined {
    return undefined;
  }

  resolve(value: FieldValue, collection: string, _options: ReferOptions): RawRecord | undefined {
    return value.error("unknown-id", `no ${collection} is called '${value.text}'`);
  }

  neighbors(_collection: string): Neighbors | undefined {
    return undefined;
  }

  /** Reports each key never asked for, and says whether the record had no error. */
  finish(): boolean {
    const unknown: Entry[] = [];
    for (const { entry, isAsked } of this.entries.values()) if (!isAsked) unknown.push(entry);
    for (const entry of unknown.sort((a, b) => (a.key < b.key ? -1 : 1))) {
      const advice = this.diagnostics.isFull ? undefined : this.unknownKeyAdvice(entry.key);
      const meant = advice?.replacement;
      const repeat = meant ? repeatedKeyAdvice(this.diagnostics, entry, meant, entry.operator) : undefined;
      this.fail(keyPlace(entry), "unknown-key", `unknown key '${entry.key}'`, repeat ?? advice);
    }
    return this.mistake === undefined;
  }

  protected reportMissing(key: string, advice?: Advice, place: Place = headerPlace(this.record)): void {
    this.fail(place, "missing-key", `[${this.record.type}] needs '${key}'`, advice);
  }

  protected unknownKeyAdvice(key: string, alsoKnown: readonly string[] = []): Advice | undefined {
    const known = [...new Set(this.asked)];
    const listed =
      known.length > 0 && known.length <= 20 ? `the keys here are ${known.join(", ")}` : undefined;
    return (
      foreignLineAdvice(key) ?? this.diagnostics.suggest(key, [...known, ...alsoKnown]) ?? { hint: listed }
    );
  }

  private ask(key: string): Entry | undefined {
    const given = this.entries.get(fold(key));
    if (given) given.isAsked = true;
    this.asked.push(key);
    return given?.entry;
  }
}
