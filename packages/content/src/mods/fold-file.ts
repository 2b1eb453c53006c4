import {
  Catalog,
  type Collection,
  type Entry,
  findEntry,
  type RawRecord,
  RecordDocument,
} from "@amulets/records";

type Content = string | Uint8Array;

/** Changing a record changes those that are `like` it, and a later round pins them again. */
const MOST_ROUNDS: number = 6;

/** The file, edited as little as it takes to read on its own as the `wanted` records. Undefined if it does. */
export function foldFile(
  content: Content,
  collection: Collection,
  wanted: readonly RawRecord[],
): Uint8Array | undefined {
  let folded: Uint8Array | undefined;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const next = new Round(folded ?? content, collection).edit(wanted);
    if (!next) break;
    folded = next;
  }
  return folded;
}

class Round {
  private readonly document: RecordDocument;
  /** The records as the file gives them now, by id. */
  private readonly current: Map<string, RawRecord>;
  private isChanged: boolean = false;

  constructor(
    content: Content,
    private readonly collection: Collection,
  ) {
    this.document = new RecordDocument(content);
    const records = new Catalog()
      .add(collection, { records: this.document.records })
      .records(collection.name);
    this.current = new Map(records.map((record) => [this.idOf(record), record]));
  }

  edit(wanted: readonly RawRecord[]): Uint8Array | undefined {
    const staying = this.stayingPart(wanted);
    const written = new Map(this.document.records.map((record) => [record.line, record]));
    const kept = new Set<RawRecord>();
    for (const [id, record] of staying) {
      const current = this.current.get(id)!;
      const own = written.get(current.line)!;
      kept.add(own);
      this.editRecord(own, current, record, staying);
    }
    for (const { type, entries } of wanted.slice(staying.size)) {
      if (entries.length === 0) continue;
      this.document.add({ type: type.toLowerCase(), entries: this.inDeclaredOrder(type, entries) });
      this.isChanged = true;
    }
    if (!this.isChanged && staying.size === this.current.size) return undefined;
    // With the records that are removed go any `*` and `remove`, whose work the next round writes out.
    for (const record of this.document.records) if (!kept.has(record)) this.document.remove(record);
    return this.document.toBytes();
  }

  /** The wanted records that the file already has, in order and of the same type. The rest are added anew. */
  private stayingPart(wanted: readonly RawRecord[]): Map<string, RawRecord> {
    const staying = new Map<string, RawRecord>();
    let lastLine = 0;
    for (const record of wanted) {
      const current = this.current.get(this.idOf(record));
      if (!current || current.line <= lastLine || current.type.toLowerCase() !== record.type.toLowerCase())
        break;
      staying.set(this.idOf(record), record);
      lastLine = current.line;
    }
    return staying;
  }

  private editRecord(
    own: RawRecord,
    current: RawRecord,
    wanted: RawRecord,
    staying: ReadonlyMap<string, RawRecord>,
  ): void {
    const parent = findEntry(own, "like")?.value;
    const extra = current.entries.filter(({ key }) => !findEntry(wanted, key));
    // A record that loses its parent, or a key that its parent has, must spell out all its keys.
    const standsAlone =
      parent !== undefined && (!staying.has(parent) || extra.some(({ key }) => !findEntry(own, key)));
    const changed = wanted.entries.filter((entry) => standsAlone || !this.isGiven(entry, current));
    const dropped = [...extra.map(({ key }) => key), ...(standsAlone ? ["like", "unset"] : [])];
    for (const { key, value } of this.inDeclaredOrder(wanted.type, changed))
      this.document.set(own, key, value);
    for (const key of dropped) this.document.unset(own, key);
    this.isChanged ||= changed.length > 0 || dropped.length > 0;
  }

  private isGiven({ key, value }: Entry, record: RawRecord): boolean {
    const given = findEntry(record, key)?.value;
    return given === value || (value === "" && given === "none");
  }

  private inDeclaredOrder(type: string, entries: readonly Entry[]): { key: string; value: string }[] {
    const keys = this.collection.types.find(({ name }) => name === type.toLowerCase())?.keys ?? [];
    return keys.flatMap(({ key, field }) => {
      const value = field.isConstant ? undefined : findEntry({ entries }, key)?.value;
      // Only a list that may be empty can be.
      return value === undefined ? [] : { key, value: value || "none" };
    });
  }

  private idOf(record: RawRecord): string {
    return this.collection.idKey ? (findEntry(record, this.collection.idKey)?.value.toLowerCase() ?? "") : "";
  }
}
