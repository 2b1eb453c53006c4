import type { Diagnostic, Place } from "../diagnostics/diagnostic.js";
import { Report } from "../diagnostics/report.js";
import { type TextInForce, unwrittenText } from "../fields/field.js";
import { FieldReader } from "../fields/field-reader.js";
import { lay } from "../layers/lay.js";
import { LAYER_KEYS, type Layer, type LayeredRecord } from "../layers/layered-record.js";
import { StandingRecords } from "../layers/standing-records.js";
import { parseInto } from "../syntax/parse.js";
import { findEntry, headerPlace, type RawRecord } from "../syntax/raw-record.js";
import { asCollection, type Collection, collectionFor, findType } from "./collection.js";
import { DeclaredReader, type Shelf } from "./declared-reader.js";
import type { Question, ReadMemory, Recall } from "./read-memory.js";
import { type RecordType, splitKey } from "./record-type.js";

/** A file's text or bytes, and the name that its diagnostics give. */
export interface SourceFile {
  /** As diagnostics show it. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** One layer of a collection: text or bytes, a named file, or records that are already parsed. */
export type Source = string | Uint8Array | SourceFile | Layer;

/** The records that had no mistake, and all that was wrong. */
export interface ReadResult<Value> {
  /** The records that have no mistake, in order. */
  readonly values: readonly Value[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads, layers and checks one file, or a list of files that lie over one another. Never throws on input. */
export function readRecords<Value>(
  declared: Collection<Value> | RecordType<Value>,
  sources: Source | readonly Source[],
): ReadResult<Value> {
  const catalog = new Catalog().add(declared, sources);
  return { values: catalog.read(declared), diagnostics: catalog.diagnostics };
}

/** Files, and the collections whose records they hold. */
interface Shared {
  readonly collections: readonly Collection[];
  readonly sources: readonly Source[];
}

/** Several collections that may refer to one another. Add them all, then read each. */
export class Catalog {
  private readonly added: Map<string, Shared> = new Map();
  private readonly shelves: Map<string, Shelf> = new Map();
  private readonly values: Map<string, readonly unknown[]> = new Map();
  private readonly lookUp: TextInForce = (collection, id, key) => this.textInForce(collection, id, key);
  private readonly shelfOf = (name: string): Shelf | undefined => this.shelf(name);
  private readonly recall: Recall | undefined;

  constructor(
    readonly report: Report = new Report(),
    memory?: ReadMemory,
  ) {
    this.recall = memory?.visit(this.shelfOf);
  }

  get diagnostics(): readonly Diagnostic[] {
    return this.report.diagnostics;
  }

  /** Gives a collection its layers, lowest first. Nothing is read yet. */
  add(declared: Collection | RecordType, sources: Source | readonly Source[]): this {
    return this.addTogether([declared], sources);
  }

  /** The same for collections that share their files, each with ids of its own. */
  addTogether(declared: readonly (Collection | RecordType)[], sources: Source | readonly Source[]): this {
    const shared = { collections: declared.map(asCollection), sources: [sources].flat() };
    for (const { name } of declared) this.added.set(name, shared);
    return this;
  }

  /** The records that have no mistake, in order. Mistakes go to `diagnostics`, once. */
  read<Value>(declared: Collection<Value> | RecordType<Value>): readonly Value[] {
    const shelf = this.shelf(declared.name);
    if (!shelf) throw new Error(`'${declared.name}' was never added to this catalog`);
    const values =
      this.values.get(declared.name) ??
      shelf.standing.records.flatMap((record) => this.readOne(record, shelf));
    this.values.set(declared.name, values);
    return values as readonly Value[];
  }

  /** A collection's records as its layers leave them, still as text, faulty ones included. */
  records(collection: string): readonly RawRecord[] {
    return this.shelf(collection)?.standing.records ?? [];
  }

  ids(collection: string): readonly string[] {
    return [...(this.shelf(collection)?.standing.ids.keys() ?? [])];
  }

  /**
   * Where a key last got its value; of several, the one that a layer changed last; without any, the
   * record's header. A single record's id is "".
   */
  placeOf(collection: string, id: string, ...keys: readonly string[]): Place | undefined {
    const shelf = this.shelf(collection);
    const record = shelf?.standing.find(id);
    const wholeKeys = keys.map((key) => splitKey(shelf?.collection.types ?? [], key).key);
    return record && new FieldReader(record, this.report).placeOf(...wholeKeys);
  }

  /** A key's value as its layers leave it, or a part's, such as `ranged.damage`. */
  textOf(collection: string, id: string, key: string): string | undefined {
    const shelf = this.shelf(collection);
    const record = shelf?.standing.find(id);
    if (!shelf || !record) return undefined;
    const { key: wholeKey, part } = splitKey(shelf.collection.types, key);
    const whole = findEntry(record, wholeKey)?.value;
    if (part === undefined || whole === undefined) return whole;
    return findType(shelf.collection, record.type)?.find(wholeKey)?.field.parts?.find(whole, part)?.text;
  }

  /** The same, or else what leaving it out comes to, such as its default. */
  textInForce(collection: string, id: string, key: string): string | undefined {
    const shelf = this.shelf(collection);
    if (!shelf) return undefined;
    const { types, isSingle } = shelf.collection;
    const record = shelf.standing.find(id);
    const type = record ? findType(shelf.collection, record.type) : isSingle ? types[0] : undefined;
    const { key: wholeKey, part: partName } = splitKey(types, key);
    const field = type?.find(wholeKey)?.field;
    const whole = this.textOf(collection, id, wholeKey) ?? unwrittenText(field, this.lookUp);
    if (partName === undefined) return whole;
    const part = field?.parts?.find(whole ?? "", partName);
    return part?.text ?? unwrittenText(part?.field, this.lookUp);
  }

  /** The line that removed a record, if one did. */
  removalOf(collection: string, id: string): Place | undefined {
    return this.shelf(collection)?.standing.removed.get(id);
  }

  private shelf(name: string): Shelf | undefined {
    const added = this.added.get(name);
    if (!added || this.shelves.has(name)) return this.shelves.get(name);
    const { collections } = added;
    const standings = collections.map(
      (collection) => new StandingRecords(this.report, collection, this.lookUp),
    );
    const layOut = (layer: Layer, index: number): void => {
      for (const standing of standings) {
        const isOwn = ({ type }: RawRecord): boolean =>
          collectionFor(collections, type) === standing.collection;
        lay(
          standing,
          standings.length > 1 ? { ...layer, records: layer.records.filter(isOwn) } : layer,
          index,
        );
      }
    };
    const shelve = (unreadFile?: string): void => {
      for (const [index, collection] of collections.entries())
        this.shelves.set(collection.name, {
          collection,
          standing: standings[index]!,
          dropped: new Map(),
          unreadFile,
        });
    };
    // At once, since a change may ask what another record of the same file says so far.
    shelve();
    for (const [index, source] of added.sources.entries()) {
      const unnamed = added.sources.length > 1 ? `input ${index + 1}` : "input";
      const given =
        typeof source === "string" || "byteLength" in source ? { name: unnamed, content: source } : source;
      if ("records" in given) {
        layOut(given, index);
        continue;
      }
      const records = parseInto(this.report, given.content, given.name, (name) => {
        const type = findType(collectionFor(collections, name), name);
        return type && [...type.keys.map(({ key }) => key), ...Object.keys(LAYER_KEYS)];
      });
      if (!records && index === 0) {
        // Changes to records that are not there would only bury the real mistake.
        shelve(given.name);
        break;
      }
      layOut({ records: records ?? [] }, index);
    }
    return this.shelves.get(name);
  }

  private readOne(record: LayeredRecord, shelf: Shelf): unknown[] {
    if (this.report.hasGivenUp) return [];
    const type = findType(shelf.collection, record.type);
    if (!type) {
      shelf.dropped.set(record, record.mistake ?? this.reportUnknownType(record, shelf.collection));
      return [];
    }
    const { report, recall } = this;
    const earlier = recall?.find(type, record);
    if (earlier) {
      recall?.keep(type, { ...earlier, record });
      return [earlier.value];
    }
    const named = record.type === type.name ? record : { ...record, type: type.name };
    const questions: Question[] = [];
    const reported = report.errorCount + report.warningCount;
    const reader = new DeclaredReader(named, report, shelf, this.shelfOf, recall && questions);
    const value = reader.readAs(type);
    if (value !== undefined && report.errorCount + report.warningCount === reported)
      recall?.keep(type, { record, value, questions });
    if (reader.mistake) shelf.dropped.set(record, reader.mistake);
    return value === undefined ? [] : [value];
  }

  private reportUnknownType(record: RawRecord, { name }: Collection): { place: Place; message: string } {
    const place = headerPlace(record);
    const message = `unknown record [${record.type}]`;
    const names = this.added.get(name)!.collections.flatMap(({ types }) => types.map((type) => type.name));
    const hint = `this file holds ${names.map((each) => `[${each}]`).join(", ")}`;
    this.report.error(place, "unknown-type", message, this.report.suggest(record.type, names) ?? { hint });
    return { place, message };
  }
}
