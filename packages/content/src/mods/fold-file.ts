import {
  Catalog,
  type Collection,
  collectionFor,
  type DraftEntry,
  type Entry,
  findEntry,
  parseRecords,
  type RawRecord,
  RecordDocument,
} from "@amulets/records";

type Content = string | Uint8Array;
type ById = ReadonlyMap<string, RawRecord>;

interface FileShape {
  readonly collections: readonly Collection[];
  /** The built-in records that the file is laid over. It says only how it differs from them. */
  readonly under: string;
}

/** Changing a record changes those that are `like` it, and a later round pins them again. */
const MOST_ROUNDS: number = 6;

/** The file, edited as little as it takes to give the `wanted` records with no mod. Undefined if it does. */
export function foldFile(content: Content, shape: FileShape, wanted: Catalog): Uint8Array | undefined {
  const under = parseRecords(shape.under).records;
  let folded: Uint8Array | undefined;
  for (const collection of shape.collections) {
    const isOwn = ({ type }: RawRecord): boolean => collectionFor(shape.collections, type) === collection;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const document = new RecordDocument(folded ?? content);
      const editor = new Round(document, collection, document.records.filter(isOwn), under.filter(isOwn));
      if (!editor.edit(wanted.records(collection.name))) break;
      folded = document.toBytes();
    }
  }
  return folded;
}

class Round {
  /** The records as the file gives them now, in order. */
  private readonly current: ById;
  /** The built-ins that the file doesn't remove. */
  private readonly builtIn: Map<string, RawRecord>;
  /** Where the file removes the others. */
  private readonly removals: RawRecord[];
  private isChanged: boolean = false;

  constructor(
    private readonly document: RecordDocument,
    private readonly collection: Collection,
    private readonly written: readonly RawRecord[],
    under: readonly RawRecord[],
  ) {
    const catalog = new Catalog().add(collection, [{ records: under }, { records: written }]);
    this.current = this.byId(catalog.records(collection.name));
    this.builtIn = this.byId(under);
    this.removals = written.filter((record) => isRemoval(record) && this.builtIn.delete(this.idOf(record)));
  }

  /** Returns whether there was anything to change. */
  edit(wanted: readonly RawRecord[]): boolean {
    const staying = this.stayingPart(wanted);
    const written = this.byId(this.written.filter((record) => !isRemoval(record)));
    const kept = new Set(this.removals);
    for (const [id, record] of staying) {
      const own = written.get(id);
      if (own) kept.add(own);
      if (own && (!this.builtIn.has(id) || findEntry(own, "like"))) this.editRecord(own, record, staying);
      else this.editBuiltIn(own, record);
    }
    for (const [id, { type }] of this.builtIn) {
      if (this.current.has(id) && !staying.has(id)) this.add(type, id, [{ key: "remove", value: "yes" }]);
    }
    for (const { type, entries } of wanted.slice(staying.size)) {
      if (entries.length === 0) continue;
      this.document.add({ type: type.toLowerCase(), entries: this.inDeclaredOrder(type, entries) });
      this.isChanged = true;
    }
    if (!this.isChanged && staying.size === this.current.size) return false;
    // With the records that are removed go any `*` and `remove`, whose work the next round writes out.
    for (const record of this.written) if (!kept.has(record)) this.document.remove(record);
    return true;
  }

  /** The wanted records that the file already has, in order and of the same type. The rest are added anew. */
  private stayingPart(wanted: readonly RawRecord[]): ById {
    const places = new Map([...this.current.keys()].map((id, place) => [id, place]));
    const staying = new Map<string, RawRecord>();
    let lastPlace = -1;
    for (const record of wanted) {
      const id = this.idOf(record);
      const place = places.get(id) ?? -1;
      if (place <= lastPlace || this.current.get(id)!.type.toLowerCase() !== record.type.toLowerCase()) break;
      staying.set(id, record);
      lastPlace = place;
    }
    return staying;
  }

  private editRecord(own: RawRecord, wanted: RawRecord, staying: ById): void {
    const current = this.current.get(this.idOf(wanted))!;
    const parent = findEntry(own, "like")?.value;
    const extra = keysBeyond(wanted, current);
    const parentRecord = staying.get(parent ?? "");
    // Under a header such as [effect], the parent is all that gives it a type.
    if (parentRecord && extra.length > 0 && own.type.toLowerCase() !== wanted.type.toLowerCase()) {
      const lacking = keysBeyond(wanted, parentRecord).join(" ");
      this.rewrite(own, lacking ? [{ key: "unset", value: lacking }] : [], extra);
      return;
    }
    // A record that loses its parent, or a key that its parent has, must spell out all its keys.
    const standsAlone =
      parent !== undefined && (!staying.has(parent) || extra.some((key) => !findEntry(own, key)));
    const changed = wanted.entries.filter((entry) => standsAlone || !isGiven(entry, current));
    const dropped = [...extra, ...(standsAlone ? ["like", "unset"] : [])];
    this.rewrite(own, this.inDeclaredOrder(wanted.type, changed), dropped);
  }

  /** `own` is the file's change to it, if it has one. */
  private editBuiltIn(own: RawRecord | undefined, wanted: RawRecord): void {
    const id = this.idOf(wanted);
    const [current, builtIn] = [this.current.get(id)!, this.builtIn.get(id)];
    const changed = wanted.entries.filter((entry) => !isGiven(entry, current));
    const extra = keysBeyond(wanted, current);
    if (!builtIn || changed.length + extra.length === 0) return;

    const lacking = keysBeyond(wanted, builtIn);
    const unset = lacking.length > 0 ? [{ key: "unset", value: lacking.join(" ") }] : [];
    const differing = (own ? changed : wanted.entries).filter((entry) => !isGiven(entry, builtIn));
    const given = [...this.inDeclaredOrder(wanted.type, differing), ...unset];
    const restored = changed.filter((entry) => isGiven(entry, builtIn)).map(({ key }) => key);
    if (own) this.rewrite(own, given, [...extra, ...restored, ...(unset.length > 0 ? [] : ["unset"])]);
    else if (given.length > 0) this.add(wanted.type, id, given);
    this.isChanged = true;
  }

  private rewrite(own: RawRecord, given: readonly DraftEntry[], dropped: readonly string[]): void {
    // A line such as `ranged.damage += 1` would go on changing its key's new value.
    const settled = new Set([...given.map(({ key }) => key), ...dropped].map((key) => key.toLowerCase()));
    const parts = own.entries.filter(({ key }) => settled.has(/^(\w+)\./.exec(key.toLowerCase())?.[1] ?? ""));
    for (const { key, value } of given) this.document.set(own, key, value);
    for (const key of [...dropped, ...parts.map((part) => part.key)]) this.document.unset(own, key);
    this.isChanged ||= settled.size > 0;
  }

  private add(type: string, id: string, entries: readonly DraftEntry[]): void {
    this.document.add({ type: type.toLowerCase(), entries: [{ key: "id", value: id }, ...entries] });
    this.isChanged = true;
  }

  private inDeclaredOrder(type: string, entries: readonly Entry[]): DraftEntry[] {
    const keys = this.collection.types.find(({ name }) => name === type.toLowerCase())?.keys ?? [];
    return keys.flatMap(({ key, field }) => {
      const value = field.isConstant ? undefined : findEntry({ entries }, key)?.value;
      // Only a list that may be empty can be.
      return value === undefined ? [] : { key, value: value || "none" };
    });
  }

  private byId(records: readonly RawRecord[]): Map<string, RawRecord> {
    return new Map(records.map((record) => [this.idOf(record), record]));
  }

  private idOf(record: RawRecord): string {
    return this.collection.idKey ? (findEntry(record, this.collection.idKey)?.value.toLowerCase() ?? "") : "";
  }
}

function isRemoval(record: RawRecord): boolean {
  return /^(yes|true)$/i.test(findEntry(record, "remove")?.value ?? "");
}

function isGiven({ key, value }: Entry, record: RawRecord): boolean {
  const given = findEntry(record, key)?.value;
  return given === value || (value === "" && given === "none");
}

/** The keys that `other` has and `record` lacks. */
function keysBeyond(record: RawRecord, other: RawRecord): string[] {
  return other.entries.filter(({ key }) => !findEntry(record, key)).map(({ key }) => key);
}
