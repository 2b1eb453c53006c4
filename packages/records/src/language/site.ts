import type { Field, Term } from "../fields/field.js";
import { type Collection, collectionFor, findType } from "../schema/collection.js";
import { type DeclaredKey, type RecordType, splitKey } from "../schema/record-type.js";
import { fold } from "../syntax/characters.js";
import { findEntry } from "../syntax/raw-record.js";
import type { Cursor } from "./cursor.js";
import { defaultText, keysOf } from "./describe.js";
import type { KnownRecords } from "./known-records.js";

/** A word of a value, and all that may stand in its place. */
export interface Slot {
  readonly word: Cursor["word"];
  readonly terms: readonly Term[];
  /** It is in a syntax of the field's own. */
  readonly isOpenEnded: boolean;
}

/** What the declarations say of the place where a cursor stands. */
export class Site {
  readonly collection: Collection;
  /** All of the collection's, under a header that is its name. */
  readonly types: readonly RecordType[];
  /** A single record's is "". */
  readonly id: string | undefined;

  constructor(
    readonly cursor: Cursor,
    collections: readonly Collection[],
    private readonly known: KnownRecords,
  ) {
    const { record } = cursor;
    const header = record?.type ?? "";
    this.collection = collectionFor(collections, header);
    const { name, types, idKey, isSingle } = this.collection;
    const type = findType(this.collection, header);
    this.types = type ? [type] : fold(header) === fold(name) ? types : [];
    this.id = isSingle ? "" : record && idKey ? findEntry(record, idKey)?.value : undefined;
  }

  get keys(): DeclaredKey[] {
    const keys = this.types.flatMap((type) => keysOf(this.collection, type));
    return [...new Map(keys.map((each) => [each.key, each])).values()];
  }

  /** The key of the cursor's line, which may be a part, as `ranged.damage` is. */
  get key(): Pick<DeclaredKey, "key" | "field"> | undefined {
    const { key: written, part: where, word } = this.cursor;
    const { key, part } = splitKey(this.types, written ?? (where === "key" ? word.text : ""));
    const whole = this.keys.find((each) => fold(each.key) === key);
    if (!whole || part === undefined) return whole;
    const field = whole.field.parts?.find(this.textOf(whole) ?? "", part)?.field;
    return (
      field && { key: `${whole.key}.${part}`, field: { ...field, help: field.help ?? whole.field.help } }
    );
  }

  get isIdKey(): boolean {
    const { idKey } = this.collection;
    return idKey !== undefined && fold(this.cursor.key ?? "") === fold(idKey);
  }

  get slot(): Slot | undefined {
    const { part, word, name, wordIndex } = this.cursor;
    const field = part === "value" ? this.key?.field : undefined;
    if (!field) return undefined;
    const own = field.termsAfter?.(name.before);
    if (own) return { word: name, terms: own, isOpenEnded: true };
    const isFull = wordIndex > 0 && field.changes !== "list";
    return { word, terms: isFull ? [] : this.termsOf(field), isOpenEnded: false };
  }

  /** A key's value before the cursor's line changes it: the record's own, or else that of the one it starts from. */
  textOf({ key, field }: DeclaredKey): string | undefined {
    const { record } = this.cursor;
    const own = record && findEntry(record, key);
    if (own?.operator === "=") return own.value;
    const sources = [this.id, record && findEntry(record, "like")?.value];
    const texts = sources.map((id) =>
      id === undefined ? id : this.known.textOf(this.collection.name, id, key),
    );
    return texts[0] ?? texts[1] ?? defaultText(field);
  }

  /** A record's own id may be that of the record it changes. */
  private termsOf({ choices = {}, refersTo }: Field<unknown>): Term[] {
    const collection = this.isIdKey ? this.collection.name : refersTo;
    const keywords = Object.entries(choices).map(([keyword, help]) => ({ keyword, help: help || undefined }));
    return collection === undefined ? keywords : [...keywords, { collection }];
  }
}
