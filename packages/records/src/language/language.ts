import type { Place } from "../diagnostics/diagnostic.js";
import { isRequired } from "../fields/field.js";
import { asCollection, type Collection, collectionFor, findType } from "../schema/collection.js";
import type { DeclaredKey, RecordType } from "../schema/record-type.js";
import { fold } from "../syntax/characters.js";
import { type Cursor, cursorAt } from "./cursor.js";
import { summaryOf } from "./describe.js";
import { type KnownRecords, NO_RECORDS } from "./known-records.js";
import { Site } from "./site.js";
import { meaningOf, type Slot, slotIn } from "./slots.js";
import type { Span } from "./tokens.js";

/** Something that may be typed at the cursor. */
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
  /** It is in a formula or the like, where a number is as likely as any of these. */
  readonly isOpenEnded?: boolean;
}

/** Plain text, never markup. */
export interface Hover extends Span {
  readonly title: string;
  readonly detail?: string;
  readonly help?: string;
}

/** A mention of an id, and the place where its record is written. */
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

/**
 * Completion, hover help and definitions for a file of these records, or of several collections that share it.
 * It is cheap to make one for each check.
 */
export function createLanguage(
  declared: Collection | RecordType | readonly (Collection | RecordType)[],
  known: KnownRecords = NO_RECORDS,
): Language {
  return new DeclaredLanguage([declared].flat().map(asCollection), known);
}

class DeclaredLanguage implements Language {
  constructor(
    private readonly collections: readonly Collection[],
    private readonly known: KnownRecords,
  ) {}

  complete(text: string, offset: number): Completions | undefined {
    const { cursor, site, slot } = this.lookAt(text, offset);
    const { from, to } = slot ?? cursor.word;
    const options = slot
      ? this.valueOptions(cursor, site, slot, text.slice(to))
      : this.optionsAt(cursor, site);
    return options.length > 0
      ? { from, to, options, ...(slot?.isOpenEnded && { isOpenEnded: true }) }
      : undefined;
  }

  hover(text: string, offset: number): Hover | undefined {
    const { cursor, site, slot } = this.lookAt(text, offset);
    const { from, to, text: word } = slot ?? cursor.word;
    if (word === "") return undefined;
    const type = cursor.part === "type" ? findType(collectionFor(this.collections, word), word) : undefined;
    if (type) return { from, to, title: `[${type.name}]`, help: type.help };
    const key = site.keyCalled(cursor.key ?? (cursor.part === "key" ? word : ""));
    if (!key) return undefined;

    const keyword = slot?.terms.flatMap((term) =>
      "keyword" in term && term.help && fold(term.keyword) === fold(word) ? term : [],
    )[0];
    const target = this.definitionIn(slot, text);
    const explanation = target && this.known.explain?.(target.collection, target.id);
    if (keyword && !explanation) return { from, to, title: keyword.keyword, help: keyword.help };
    if (!target || (site.isIdKey(key.key) && !explanation))
      return { from, to, title: key.key, detail: summaryOf(key.field), help: key.field.help };
    const { collection, id } = target;
    const help = [this.known.textOf(collection, id, "description"), explanation].filter(Boolean).join("\n");
    const title = this.known.textOf(collection, id, "name") ?? id;
    return { from, to, title, detail: `the ${collection} '${id}'`, help: help || undefined };
  }

  definition(text: string, offset: number): Definition | undefined {
    const { cursor, site, slot } = this.lookAt(text, offset);
    const inKey = cursor.part === "key" ? site.slotInKey(cursor.word) : undefined;
    return this.definitionIn(inKey && offset >= inKey.from ? inKey : slot, text);
  }

  recordAt(text: string, offset: number): ReturnType<Language["recordAt"]> {
    const { record, types, id } = this.lookAt(text, offset).site;
    return record && { type: types[0]?.name ?? record.type, id, line: record.line };
  }

  private lookAt(text: string, offset: number): { cursor: Cursor; site: Site; slot: Slot | undefined } {
    const cursor = cursorAt(text, offset);
    const site = new Site(cursor.record, this.collections, this.known);
    const field = cursor.value && site.valueFieldOf(cursor.key ?? "");
    return { cursor, site, slot: field && cursor.value && slotIn(field, cursor.value, offset) };
  }

  private optionsAt(cursor: Cursor, site: Site): Completion[] {
    const { part, line, record, word } = cursor;
    if (part === "type") return this.typeOptions("", line.includes("]") ? "" : "]");
    if (part !== "key") return [];
    const headers = line.trim() === word.text ? this.typeOptions("[", "]") : [];
    return record ? [...this.keyOptions(cursor, site), ...headers] : headers;
  }

  private typeOptions(open: string, close: string): Completion[] {
    return this.collections
      .flatMap(({ types }) => types)
      .map(({ name, help }) => ({
        label: open ? `[${name}]` : name,
        kind: "type",
        insert: open + name + close,
        help,
      }));
  }

  private keyOptions(cursor: Cursor, site: Site): Completion[] {
    const { id, collection } = site;
    const others = cursor.record?.entries.filter((entry) => entry !== cursor.entry) ?? [];
    const given = new Set(others.map(({ key }) => fold(key)));
    // The new = goes under the one above it.
    const width = others[0] ? others[0].valueColumn - others[0].column - 2 : 0;
    const isKnown = (key: string): boolean =>
      !!id && this.known.textOf(collection.name, id, key) !== undefined;
    return site.keys
      .flatMap((declared) => [declared, ...this.partsOf(declared, site, cursor.word.text)])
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

  /** The parts that a key's value has. Once its dot is typed, also those that a list could be given. */
  private partsOf(declared: DeclaredKey, site: Site, typed: string): DeclaredKey[] {
    const { parts, help, changes, refersTo } = declared.field;
    if (!parts) return [];
    const whole = site.textOf(declared) ?? "";
    const isAsked = fold(typed).startsWith(`${fold(declared.key)}.`);
    const more = isAsked && changes === "list" && refersTo ? this.known.ids(refersTo) : [];
    return [...new Set([...parts.names(whole), ...more])].flatMap((name) => {
      const field = parts.find(whole, name)?.field;
      const key = `${declared.key}.${name}`;
      return field
        ? { key, property: key, field: { ...field, help: field.help ?? help, isOptional: true } }
        : [];
    });
  }

  private valueOptions(cursor: Cursor, { id: ownId }: Site, slot: Slot, after: string): Completion[] {
    if (slot.isOpenEnded && /^\d/.test(slot.text)) return [];
    const { known } = this;
    const options = new Map<string, Completion>();
    for (const term of slot.terms) {
      const { ending = "" } = term;
      const ended = (label: string): string => (after.startsWith(ending) ? label : label + ending);
      if ("keyword" in term) {
        const { keyword: label, help } = term;
        options.set(label, options.get(label) ?? { label, kind: "keyword", insert: ended(label), help });
        continue;
      }
      for (const label of known.ids(term.collection)) {
        const earlier = options.get(label);
        if (earlier?.kind === "id" || (label === ownId && fold(cursor.key ?? "") === "like")) continue;
        const detail = known.textOf(term.collection, label, "name");
        options.set(label, {
          ...{ label, kind: earlier?.kind ?? "id", insert: ended(label), detail },
          // There may be thousands of ids, and an editor shows the help of one.
          get help(): string | undefined {
            return known.explain?.(term.collection, label) || earlier?.help;
          },
        });
      }
    }
    return [...options.values()];
  }

  private definitionIn(slot: Slot | undefined, text: string): Definition | undefined {
    const { known } = this;
    const [named] = slot
      ? meaningOf(slot, text.slice(slot.to), (...id) => !!known.placeOf(...id)).records
      : [];
    const place = named && known.placeOf(named.collection, named.id);
    return slot && place && { from: slot.from, to: slot.to, ...named, place };
  }
}
