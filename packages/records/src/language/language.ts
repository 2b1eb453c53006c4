import type { Place } from "../diagnostics/diagnostic.js";
import { type Field, isRequired } from "../fields/field.js";
import { asCollection, type Collection, findType } from "../schema/collection.js";
import type { DeclaredKey, RecordType } from "../schema/record-type.js";
import { fold } from "../syntax/characters.js";
import { findEntry } from "../syntax/raw-record.js";
import { type Cursor, cursorAt } from "./cursor.js";
import { keysOf, summaryOf } from "./describe.js";
import type { Span } from "./tokens.js";

/** The records that a file's ids may name. A `Catalog` is one. */
export interface KnownRecords {
  ids(collection: string): readonly string[];
  placeOf(collection: string, id: string): Place | undefined;
  textOf(collection: string, id: string, key: string): string | undefined;
}

export interface Completion {
  readonly label: string;
  readonly kind: "type" | "key" | "keyword" | "id";
  /** What replaces the span. */
  readonly insert: string;
  /** A few words to show beside the label. */
  readonly detail?: string;
  readonly help?: string;
  /** A key that the record still needs. */
  readonly isNeeded?: boolean;
}

/** All that may stand in the span, not filtered by what is typed there. */
export interface Completions extends Span {
  readonly options: readonly Completion[];
}

/** Plain text, never markup. */
export interface Hover extends Span {
  readonly title: string;
  readonly detail?: string;
  readonly help?: string;
}

export interface Definition extends Span {
  readonly collection: string;
  readonly id: string;
  readonly place: Place;
}

/** What an editor asks of one kind of file. Offsets count UTF-16 units from 0. */
export interface Language {
  complete(text: string, offset: number): Completions | undefined;
  hover(text: string, offset: number): Hover | undefined;
  /** Where the record is whose id stands at the offset. */
  definition(text: string, offset: number): Definition | undefined;
  /** The record that the offset lies in. A single record's id is "". */
  recordAt(text: string, offset: number): { type: string; id: string | undefined; line: number } | undefined;
}

const NO_RECORDS: KnownRecords = { ids: () => [], placeOf: () => undefined, textOf: () => undefined };

/** Completion, hover help and definitions for a file of these records. It is cheap to make one for each check. */
export function createLanguage(
  declared: Collection | RecordType,
  known: KnownRecords = NO_RECORDS,
): Language {
  return new DeclaredLanguage(asCollection(declared), known);
}

class DeclaredLanguage implements Language {
  constructor(
    private readonly collection: Collection,
    private readonly known: KnownRecords,
  ) {}

  complete(text: string, offset: number): Completions | undefined {
    const cursor = cursorAt(text, offset);
    const options = this.optionsAt(cursor);
    return options.length > 0 ? { from: cursor.word.from, to: cursor.word.to, options } : undefined;
  }

  hover(text: string, offset: number): Hover | undefined {
    const cursor = cursorAt(text, offset);
    const { from, to, text: word } = cursor.word;
    if (word === "") return undefined;
    const type = cursor.part === "type" ? findType(this.collection, word) : undefined;
    if (type) return { from, to, title: `[${type.name}]`, help: type.help };
    const declared = this.keyAt(cursor);
    if (!declared) return undefined;
    const { key, field } = declared;
    const keyword = Object.entries(field.choices ?? {}).find(
      ([each, help]) => help && fold(each) === fold(word),
    );
    if (cursor.part === "value" && keyword) return { from, to, title: keyword[0], help: keyword[1] };

    const target = key === this.collection.idKey ? undefined : this.definitionAt(cursor);
    if (!target) return { from, to, title: key, detail: summaryOf(field), help: field.help };
    const [name, help] = ["name", "description"].map((each) =>
      this.known.textOf(target.collection, word, each),
    );
    return { from, to, title: name ?? word, detail: `the ${target.collection} '${word}'`, help };
  }

  definition(text: string, offset: number): Definition | undefined {
    return this.definitionAt(cursorAt(text, offset));
  }

  recordAt(text: string, offset: number): ReturnType<Language["recordAt"]> {
    const cursor = cursorAt(text, offset);
    const { record } = cursor;
    return (
      record && {
        type: this.typesAt(cursor)[0]?.name ?? record.type,
        id: this.idAt(cursor),
        line: record.line,
      }
    );
  }

  private optionsAt(cursor: Cursor): Completion[] {
    const { part, line, record, word } = cursor;
    if (part === "type") return this.typeOptions("", line.includes("]") ? "" : "]");
    if (part === "value") return this.valueOptions(cursor);
    if (part === "other") return [];
    const headers = line.trim() === word.text ? this.typeOptions("[", "]") : [];
    return record ? [...this.keyOptions(cursor), ...headers] : headers;
  }

  private typeOptions(open: string, close: string): Completion[] {
    return this.collection.types.map(({ name, help }) => ({
      label: open ? `[${name}]` : name,
      kind: "type",
      insert: open + name + close,
      help,
    }));
  }

  private keyOptions(cursor: Cursor): Completion[] {
    const others = cursor.record?.entries.filter((entry) => entry !== cursor.entry) ?? [];
    const given = new Set(others.map(({ key }) => fold(key)));
    // The new = goes under the one above it.
    const width = others[0] ? others[0].valueColumn - others[0].column - 2 : 0;
    const id = this.idAt(cursor);
    const isKnown = (key: string): boolean =>
      !!id && this.known.textOf(this.collection.name, id, key) !== undefined;
    return this.keysAt(cursor)
      .filter(({ key }) => !given.has(fold(key)))
      .map(({ key, field }) => ({
        label: key,
        kind: "key",
        insert: cursor.key === undefined ? `${`${key} `.padEnd(width)}= ` : key,
        detail: field.accepts,
        help: field.help,
        isNeeded: isRequired(field) && !isKnown(key),
      }));
  }

  private valueOptions(cursor: Cursor): Completion[] {
    const field = this.keyAt(cursor)?.field;
    if (!field || (cursor.wordIndex > 0 && field.changes !== "list")) return [];
    const keywords = Object.entries(field.choices ?? {}).map(
      ([label, help]): Completion => ({ label, kind: "keyword", insert: label, help: help || undefined }),
    );
    const target = field.choices ? undefined : this.targetOf(cursor, field);
    if (!target) return keywords;
    const ownId = fold(cursor.key ?? "") === "like" ? this.idAt(cursor) : undefined;
    return this.known
      .ids(target)
      .filter((id) => id !== ownId)
      .map((id) => ({ label: id, kind: "id", insert: id, detail: this.known.textOf(target, id, "name") }));
  }

  private definitionAt(cursor: Cursor): Definition | undefined {
    const field = cursor.part === "value" ? this.keyAt(cursor)?.field : undefined;
    const collection = field && this.targetOf(cursor, field);
    const { from, to, text: id } = cursor.word;
    const place = collection && id !== "" ? this.known.placeOf(collection, id) : undefined;
    return collection && place ? { from, to, collection, id, place } : undefined;
  }

  /** The collection whose ids the value takes. A record's own id may be that of the record it changes. */
  private targetOf({ key = "" }: Cursor, field: Field<unknown>): string | undefined {
    return fold(key) === fold(this.collection.idKey ?? "") ? this.collection.name : field.refersTo;
  }

  private idAt({ record }: Cursor): string | undefined {
    const { idKey, isSingle } = this.collection;
    return isSingle ? "" : record && idKey ? findEntry(record, idKey)?.value : undefined;
  }

  private typesAt({ record }: Cursor): readonly RecordType[] {
    const type = record && findType(this.collection, record.type);
    if (type) return [type];
    return record && fold(record.type) === fold(this.collection.name) ? this.collection.types : [];
  }

  private keysAt(cursor: Cursor): DeclaredKey[] {
    const keys = this.typesAt(cursor).flatMap((type) => keysOf(this.collection, type));
    return [...new Map(keys.map((each) => [each.key, each])).values()];
  }

  private keyAt(cursor: Cursor): DeclaredKey | undefined {
    const name = fold(cursor.key ?? (cursor.part === "key" ? cursor.word.text : ""));
    return this.keysAt(cursor).find(({ key }) => fold(key) === name);
  }
}
