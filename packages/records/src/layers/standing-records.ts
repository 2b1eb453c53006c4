import { type Advice, describePlace, type Place } from "../diagnostics/diagnostic.js";
import type { Report } from "../diagnostics/report.js";
import type { TextInForce } from "../fields/field.js";
import type { Mistake } from "../fields/field-reader.js";
import { LIMITS } from "../limits.js";
import type { Collection } from "../schema/collection.js";
import { type Entry, headerPlace, type RawRecord, valuePlace } from "../syntax/raw-record.js";
import type { LayeredRecord } from "./layered-record.js";

/** Roughly what an entry costs to copy, beyond its text. */
const ENTRY_COST: number = 32;

/** One collection's records, in order, as the layers so far leave them. */
export class StandingRecords {
  /** Each removed id, to the line that removed it. */
  readonly removed: Map<string, Place> = new Map();
  private readonly slots: (LayeredRecord | undefined)[] = [];
  private readonly slotOf: Map<string, number> = new Map();
  private copied: number = 0;

  constructor(
    readonly report: Report,
    readonly collection: Collection | undefined,
    readonly textInForce: TextInForce = () => undefined,
  ) {}

  get records(): LayeredRecord[] {
    return this.slots.filter((record) => record !== undefined);
  }

  get ids(): ReadonlyMap<string, unknown> {
    return this.slotOf;
  }

  find(id: string): LayeredRecord | undefined {
    const slot = this.slotOf.get(id);
    return slot === undefined ? undefined : this.slots[slot];
  }

  /** If its id is taken, the earlier record keeps it. */
  add(record: LayeredRecord): void {
    if (record.id !== undefined && !this.slotOf.has(record.id)) {
      this.slotOf.set(record.id, this.slots.length);
      this.removed.delete(record.id);
    }
    this.slots.push(record);
  }

  replace(id: string, record: LayeredRecord): void {
    this.slots[this.slotOf.get(id)!] = record;
  }

  remove(id: string, by: Place): void {
    this.slots[this.slotOf.get(id)!] = undefined;
    this.slotOf.delete(id);
    this.removed.set(id, by);
  }

  /** Puts each record through `change`, for as long as the limit on copying allows. */
  changeEach(cause: RawRecord, change: (record: LayeredRecord) => LayeredRecord): void {
    for (let slot = 0; slot < this.slots.length; slot++) {
      const record = this.slots[slot];
      if (this.chargeFor([...(record?.entries ?? []), ...cause.entries], cause)) return;
      this.slots[slot] = record && change(record);
    }
  }

  /** `like` and `*` multiply records, so a small file could otherwise ask for any amount of work. */
  chargeFor(entries: readonly Entry[], cause: RawRecord): Mistake | undefined {
    const message = `'like' and 'id = *' would copy more than the limit of ${LIMITS.copiedBytes / 1024 / 1024} MiB`;
    if (this.copied > LIMITS.copiedBytes) return { place: headerPlace(cause), message };
    for (const { value } of entries) this.copied += value.length + ENTRY_COST;
    return this.copied > LIMITS.copiedBytes
      ? this.fail(headerPlace(cause), "too-much-copied", message)
      : undefined;
  }

  /** For an entry that names a record which is not here. */
  reportUnknown(entry: Entry, id: string): Mistake {
    const place = valuePlace(entry);
    if (id === "") return this.fail(place, "empty-value", `'${entry.key}' needs a value`);
    const removal = this.removed.get(id);
    if (removal) return this.fail(place, "removed-id", `'${id}' was removed, by ${describePlace(removal)}`);
    const message = `no ${this.collection?.noun ?? "record"} is called '${id}'`;
    return this.fail(place, "unknown-id", message, this.report.suggest(id, this.slotOf));
  }

  fail(place: Place, code: string, message: string, advice?: Advice): Mistake {
    this.report.error(place, code, message, advice);
    return { place, message };
  }
}
