import { type Advice, describePlace, type Place } from "../diagnostics/diagnostic.js";
import type { Report } from "../diagnostics/report.js";
import { FieldReader, type Mistake } from "../fields/field-reader.js";
import type { FieldValue, Neighbors, ReferOptions } from "../fields/field-value.js";
import { LAYER_KEYS, type LayeredRecord } from "../layers/layered-record.js";
import type { StandingRecords } from "../layers/standing-records.js";
import { headerPlace, type RawRecord } from "../syntax/raw-record.js";
import type { Collection } from "./collection.js";
import { type Question, WatchedNeighbors } from "./read-memory.js";
import type { RecordType } from "./record-type.js";

/** A collection's records after layering, as references see them. */
export interface Shelf {
  readonly collection: Collection;
  readonly standing: StandingRecords;
  /** Why each record read so far was left out. */
  readonly dropped: Map<LayeredRecord, Mistake>;
  /** Set if its first file could not be read at all. */
  readonly unreadFile: string | undefined;
}

/** Reads a layered record by its declared type, among the other records that it may name. */
export class DeclaredReader extends FieldReader {
  /** It goes with a removed record that it named, which is no error. */
  isWithdrawn: boolean = false;
  private hasExplainedMissing: boolean = false;

  constructor(
    private readonly layered: LayeredRecord,
    report: Report,
    private readonly shelf: Shelf,
    private readonly shelfOf: (collection: string) => Shelf | undefined,
    /** Gets all that is asked of other records. */
    private readonly questions?: Question[],
  ) {
    super(layered, report);
    this.mistake = layered.mistake;
  }

  /** Undefined if the record has a mistake. */
  readAs<Value>(type: RecordType<Value>): Value | undefined {
    const { idKey, repeatedId } = this.shelf.collection;
    // Copying one object keeps every value of a type in one shape, which engines read fastest.
    const properties: Record<string, unknown> = { ...type.blank };
    for (const { key, property, field } of type.keys) {
      properties[property] = field.isConstant
        ? (field.derive?.(this) ?? field.default)
        : this.read(key, field);
      if (repeatedId && key === idKey) this.reportRepeat();
    }
    // The fields' types are what `Value` was inferred from.
    const value = properties as Value & Partial<Value>;
    if (!this.layered.isPartial) type.check?.(value, this);
    if (!repeatedId) this.reportRepeat();
    return this.finish() && !this.isWithdrawn ? value : undefined;
  }

  override lookUp(collection: string, id: string): RawRecord | undefined {
    this.questions?.push({ collection, about: "one", id });
    return this.shelfOf(collection)?.standing.find(id);
  }

  override resolve(value: FieldValue, collection: string, options: ReferOptions): RawRecord | undefined {
    const shelf = this.shelfOf(collection);
    if (!shelf) return super.resolve(value, collection, options);
    this.questions?.push({ collection, about: "one", id: value.text });
    const target = shelf.standing.find(value.text);
    // Within one collection a faulty target has been reported already, or will be.
    const cause = target && shelf !== this.shelf ? shelf.dropped.get(target) : undefined;
    // So has one that a setting spoilt, and no line of any file is at fault for that.
    if (target && !cause?.place.line) return target;

    const removal = shelf.standing.removed.get(value.text);
    if (removal) {
      this.reportRemoved(value, removal, options);
      return undefined;
    }
    const hint = cause
      ? `it was left out because of ${describePlace(cause.place)}: ${cause.message}`
      : shelf.unreadFile && `that is because ${shelf.unreadFile} couldn't be read`;
    const message = `no ${shelf.collection.noun} is called '${value.text}'`;
    return value.error(
      hint ? "dropped-id" : "unknown-id",
      message,
      hint ? { hint } : value.suggest(shelf.standing.ids),
    );
  }

  override neighbors(collection: string): Neighbors | undefined {
    const standing = this.shelfOf(collection)?.standing;
    if (standing)
      return this.questions ? new WatchedNeighbors(collection, standing, this.questions) : standing;
    this.questions?.push({ collection, about: "ids" });
    return undefined;
  }

  protected override reportMissing(key: string, advice?: Advice): void {
    if (this.layered.isPartial) return;
    super.reportMissing(key, (this.hasExplainedMissing ? undefined : this.newIdAdvice()) ?? advice);
    this.hasExplainedMissing = true;
  }

  protected override unknownKeyAdvice(key: string): Advice | undefined {
    return super.unknownKeyAdvice(key, Object.keys(LAYER_KEYS));
  }

  /** A layer's record that lacks keys most often meant to change one whose id it misspells. */
  private newIdAdvice(): Advice | undefined {
    const { id, layer, likeDepth } = this.layered;
    if (layer === 0 || likeDepth > 0 || !id || this.diagnostics.isFull) return undefined;
    const suggestion = this.diagnostics.suggest(id, this.shelf.standing.ids)?.hint;
    const instead = suggestion ?? "to start from another record, name it with 'like'";
    return { hint: `the id '${id}' is new, so the record needs every key; ${instead}` };
  }

  private reportRemoved(value: FieldValue, removal: Place, { weak }: ReferOptions): void {
    const { type, id } = this.layered;
    const user = `the ${type.toLowerCase()}${id ? ` '${id}'` : ""}`;
    if (weak) {
      this.isWithdrawn = true;
      this.diagnostics.warn(
        removal,
        "removed-id",
        `'${value.text}' is removed here, so ${user} goes with it`,
      );
      return;
    }
    const message = `'${value.text}' is removed here, but ${user} still needs it`;
    const hint = `change its '${value.key}' (${describePlace(value.place)}), or remove it too`;
    this.fail(removal, "removed-id", message, { hint });
  }

  private reportRepeat(): void {
    const { id = "", repeats, type } = this.layered;
    if (repeats === undefined) return;
    const { idKey, repeatedId } = this.shelf.collection;
    const message = idKey
      ? (repeatedId?.(id, repeats) ?? `the id '${id}' is already used, on line ${repeats}`)
      : `there is already a [${type}], on line ${repeats}`;
    const place = idKey ? this.value(idKey)?.place : undefined;
    this.fail(place ?? headerPlace(this.record), "duplicate-id", message);
  }
}
