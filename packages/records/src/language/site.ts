import type { Field } from "../fields/field.js";
import { type Collection, collectionFor, findType } from "../schema/collection.js";
import { type DeclaredKey, type RecordType, splitKey } from "../schema/record-type.js";
import { fold } from "../syntax/characters.js";
import { findEntry, type RawRecord } from "../syntax/raw-record.js";
import { defaultText, keysOf } from "./describe.js";
import { type KnownRecords, NO_RECORDS } from "./known-records.js";
import { type Slot, termsOf } from "./slots.js";
import type { Stretch } from "./stretches.js";

/** What the declarations say of a record as it is written. */
export class Site {
  readonly collection: Collection;
  /** All of the collection's, under a header that is its name. */
  readonly types: readonly RecordType[];
  /** A single record's is "". */
  readonly id: string | undefined;

  constructor(
    readonly record: RawRecord | undefined,
    collections: readonly Collection[],
    private readonly known: KnownRecords = NO_RECORDS,
  ) {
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

  /** The key that is written so, which may be a part, as `ranged.damage` is. */
  keyCalled(written: string): Pick<DeclaredKey, "key" | "field"> | undefined {
    const { key, part } = splitKey(this.types, written);
    const whole = this.wholeKey(key);
    if (!whole || part === undefined) return whole;
    const field = whole.field.parts?.find(this.textOf(whole) ?? "", part)?.field;
    return (
      field && { key: `${whole.key}.${part}`, field: { ...field, help: field.help ?? whole.field.help } }
    );
  }

  isIdKey(written: string): boolean {
    const { idKey } = this.collection;
    return idKey !== undefined && fold(written) === fold(idKey);
  }

  /** A key's field, as an editor sees it: a record's own id may be that of the record it changes. */
  valueFieldOf(written: string): Field<unknown> | undefined {
    const field = this.keyCalled(written)?.field;
    return field && this.isIdKey(written) ? { ...field, refersTo: this.collection.name } : field;
  }

  /** The name in a key such as `stats.courage`, which is a word of its list. */
  slotInKey({ text, to }: Stretch): Slot | undefined {
    const { key, part } = splitKey(this.types, text);
    const field = part === undefined ? undefined : this.wholeKey(key)?.field;
    if (!part || field?.changes !== "list") return undefined;
    const terms = field.termsAfter?.("") ?? termsOf(field);
    return { from: to - part.length, to, text: part, terms, isOpenEnded: false };
  }

  /** A key's value before a line changes it: the record's own, or else that of the one it starts from. */
  textOf({ key, field }: DeclaredKey): string | undefined {
    const { record } = this;
    const own = record && findEntry(record, key);
    if (own?.operator === "=") return own.value;
    const sources = [this.id, record && findEntry(record, "like")?.value];
    const texts = sources.map((id) =>
      id === undefined ? id : this.known.textOf(this.collection.name, id, key),
    );
    return texts[0] ?? texts[1] ?? defaultText(field);
  }

  private wholeKey(key: string): DeclaredKey | undefined {
    const declared = this.types.findLast((type) => type.find(key))?.find(key);
    return declared ?? this.keys.find((each) => each.key === key);
  }
}
