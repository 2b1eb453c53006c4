import type { Neighbors } from "../fields/field-value.js";
import type { LayeredRecord } from "../layers/layered-record.js";
import type { RawRecord } from "../syntax/raw-record.js";
import type { Shelf } from "./declared-reader.js";
import type { RecordType } from "./record-type.js";

/** What reading a record asked of a collection: one of its records, all their ids, or all of them. */
export type Question = { readonly collection: string } & (
  | { readonly about: "one"; readonly id: string }
  | { readonly about: "ids" | "all" }
);

/** A record that was read without a mistake or a warning. */
interface Reading {
  readonly record: LayeredRecord;
  readonly value: unknown;
  readonly questions: readonly Question[];
}

/**
 * For an editor, which reads much the same files at every key. Catalogs that are given one memory in turn read only
 * the records that have changed, or that looked at one that has. A record that has only moved keeps its value, so
 * values mustn't hold line numbers.
 */
export class ReadMemory {
  private latest: Recall | undefined;

  /** @internal For `Catalog`. */
  visit(shelfOf: (collection: string) => Shelf | undefined): Recall {
    // Or else each would keep all before it alive.
    this.latest?.forgetEarlier();
    this.latest = new Recall(shelfOf, this.latest);
    return this.latest;
  }
}

/** What one catalog has read, beside what the one before it did. */
export class Recall {
  private readonly readings: Map<RecordType, Map<string | undefined, Reading>> = new Map();
  private readonly isSame: Record<"ids" | "all", Map<string, boolean>> = { ids: new Map(), all: new Map() };

  constructor(
    private readonly shelfOf: (collection: string) => Shelf | undefined,
    private earlier: Recall | undefined,
  ) {}

  /** How the record was last read, if reading it again could only give the same. */
  find(type: RecordType, record: LayeredRecord): Reading | undefined {
    const { earlier } = this;
    const reading = earlier?.readings.get(type)?.get(record.id);
    if (!earlier || !reading || !isPlain(record) || !saysSame(reading.record, record)) return undefined;
    return reading.questions.every((question) => this.answersAs(earlier, question)) ? reading : undefined;
  }

  keep(type: RecordType, reading: Reading): void {
    if (!this.readings.has(type)) this.readings.set(type, new Map());
    if (isPlain(reading.record)) this.readings.get(type)!.set(reading.record.id, reading);
  }

  forgetEarlier(): void {
    this.earlier = undefined;
  }

  private answersAs(earlier: Recall, question: Question): boolean {
    const { collection } = question;
    const [then, now] = [earlier.shelfOf(collection), this.shelfOf(collection)];
    if (!then || !now) return then === now;
    if (question.about === "one") {
      const [old, found] = [then.standing.find(question.id), now.standing.find(question.id)];
      return old !== undefined && found !== undefined && saysSame(old, found) && !now.dropped.has(found);
    }
    const known = this.isSame[question.about];
    if (!known.has(collection)) known.set(collection, COMPARE[question.about](then.standing, now.standing));
    return known.get(collection)!;
  }
}

/** The same neighbours, which tell what is asked of them. */
export class WatchedNeighbors implements Neighbors {
  constructor(
    private readonly collection: string,
    private readonly real: Neighbors,
    private readonly questions: Question[],
  ) {}

  get records(): Neighbors["records"] {
    this.questions.push({ collection: this.collection, about: "all" });
    return this.real.records;
  }

  get ids(): Neighbors["ids"] {
    this.questions.push({ collection: this.collection, about: "ids" });
    return this.real.ids;
  }

  get removed(): Neighbors["removed"] {
    this.questions.push({ collection: this.collection, about: "ids" });
    return this.real.removed;
  }

  find(id: string): RawRecord | undefined {
    this.questions.push({ collection: this.collection, about: "one", id });
    return this.real.find(id);
  }
}

const COMPARE: Readonly<Record<"ids" | "all", (then: Neighbors, now: Neighbors) => boolean>> = {
  ids: (then, now) =>
    isPaired([...then.ids.keys()], [...now.ids.keys()], Object.is) &&
    isPaired([...then.removed.keys()], [...now.removed.keys()], Object.is),
  all: (then, now) => isPaired(then.records, now.records, saysSame),
};

function isPlain({ mistake, repeats, isPartial }: LayeredRecord): boolean {
  return !mistake && repeats === undefined && !isPartial;
}

function saysSame(one: RawRecord, other: RawRecord): boolean {
  return (
    one.type === other.type &&
    one.file === other.file &&
    isPaired(
      one.entries,
      other.entries,
      (a, b) => a.value === b.value && a.key === b.key && a.operator === b.operator && a.file === b.file,
    )
  );
}

function isPaired<Each>(
  ones: readonly Each[],
  others: readonly Each[],
  isPair: (a: Each, b: Each) => boolean,
): boolean {
  return ones.length === others.length && ones.every((each, index) => isPair(each, others[index]!));
}
