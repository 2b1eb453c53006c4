import { type Advice, describePlace, type Place } from "../diagnostics/diagnostic.js";
import type { Report } from "../diagnostics/report.js";
import { FieldReader, type Mistake } from "../fields/field-reader.js";
import { yesNo } from "../fields/words.js";
import { LIMITS } from "../limits.js";
import { type Collection, findType } from "../schema/collection.js";
import type { RecordType } from "../schema/record-type.js";
import { fold } from "../syntax/characters.js";
import { type Entry, findEntry, headerPlace, keyPlace, valuePlace } from "../syntax/raw-record.js";
import type { Layer, LayeredRecord } from "./layered-record.js";
import { applyPatch } from "./patch.js";
import { findLikeLoops, identify, readStatement, type Statement } from "./statement.js";

/** What is known of the layer being laid. */
interface Pass {
  readonly onlyChanges: boolean;
  /** The first statement for each id. */
  readonly byId: ReadonlyMap<string, Statement>;
  readonly loops: ReadonlyMap<string, readonly string[]>;
  /** Parents that were built ahead of their turn, for a child above them. */
  readonly builtEarly: Map<Statement, LayeredRecord>;
  readonly claimed: Map<string, Statement>;
}

/** Records under layers. Each layer is read from top to bottom, and sees the records as they then stand. */
export class LayerStack {
  /** Each removed id, to the line that removed it. */
  readonly removed: Map<string, Place> = new Map();
  private readonly slots: (LayeredRecord | undefined)[] = [];
  private readonly slotOf: Map<string, number> = new Map();
  private layer: number = -1;

  constructor(
    private readonly report: Report,
    private readonly collection?: Collection,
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

  lay({ records, onlyChanges = false }: Layer): void {
    this.layer++;
    const statements = records.map((record) => readStatement(record, this.collection));
    const byId = new Map<string, Statement>();
    if (statements.some(({ like }) => like)) {
      for (const each of statements) {
        if (each.id && !each.remove && !byId.has(each.id)) byId.set(each.id, each);
      }
    }
    const loops = findLikeLoops(byId, this.collection);
    const pass: Pass = { onlyChanges, byId, loops, builtEarly: new Map(), claimed: new Map() };
    for (const statement of statements) this.obey(statement, pass);
  }

  private obey(statement: Statement, pass: Pass): void {
    const { id, record, remove } = statement;
    const isKnownType = !this.collection || this.typeOf(record) || this.isAnyType(statement);
    if (!isKnownType) {
      // It is kept for the reader to report in its turn, and so that references to it can say why they fail.
      this.add(this.fresh(statement), id !== undefined && !this.slotOf.has(id));
    } else if (id !== undefined && remove && this.saysYes(statement, remove)) {
      this.remove(statement, id, remove, pass);
    } else if (statement.isBroad) {
      this.changeAll(statement);
    } else if (id !== undefined && pass.claimed.has(id)) {
      const first = pass.claimed.get(id)!;
      const repeats = (first.idEntry ?? first.record).line;
      const own = { ...this.fresh(statement), entries: withId(statement, []), repeats, isPartial: true };
      this.add(this.layer > 0 ? own : { ...this.build(statement, pass), repeats }, false);
    } else {
      if (id !== undefined) pass.claimed.set(id, statement);
      this.addOrChange(statement, pass);
    }
  }

  private addOrChange(statement: Statement, pass: Pass): void {
    const { id, like } = statement;
    const existing = id === undefined ? undefined : this.find(id);
    if (id === undefined || !existing) {
      if (id && pass.onlyChanges && !like) this.reportUnknown(statement.idEntry!, id);
      else this.add(pass.builtEarly.get(statement) ?? this.build(statement, pass), true);
    } else if (this.isOfType(existing, statement)) {
      const changed = like ? this.build(statement, pass) : this.patch(existing, statement);
      this.slots[this.slotOf.get(id)!] =
        like && this.isAnyType(statement) ? { ...changed, type: existing.type } : changed;
    } else {
      this.reportOtherType(statement, existing);
    }
  }

  private changeAll(statement: Statement): void {
    const { like } = statement;
    if (like) this.fail(keyPlace(like), "bad-change", "'like' can't be given to every record at once");
    const anyTypeHas = (key: string): boolean =>
      this.collection?.types.some((type) => type.find(key)) ?? false;
    this.slots.forEach((record, slot) => {
      if (!record || !this.isOfType(record, statement)) return;
      const type = this.typeOf(record);
      const entries = this.isAnyType(statement)
        ? statement.entries.filter(({ key }) => type?.find(key) || !anyTypeHas(key))
        : statement.entries;
      this.slots[slot] = applyPatch(record, { ...statement, entries }, type, this.report);
    });
  }

  private remove(statement: Statement, id: string, remove: Entry, pass: Pass): void {
    const extra = statement.entries[0] ?? statement.like ?? statement.unset;
    if (extra) {
      const hint = "leave only its id and 'remove = yes'";
      this.fail(keyPlace(extra), "bad-change", `a record that is removed can't be given '${extra.key}'`, {
        hint,
      });
    }
    const existing = this.find(id);
    if (!statement.isBroad && !existing) this.reportUnknown(statement.idEntry!, id);
    if (existing && !this.isOfType(existing, statement)) this.reportOtherType(statement, existing);
    for (const record of statement.isBroad ? this.records : [existing]) {
      if (record?.id === undefined || !this.isOfType(record, statement) || this.find(record.id) !== record)
        continue;
      this.slots[this.slotOf.get(record.id)!] = undefined;
      this.slotOf.delete(record.id);
      this.removed.set(record.id, keyPlace(remove));
      pass.claimed.delete(record.id);
    }
  }

  /** A statement as a record of its own, on a copy of its parent if it names one. */
  private build(statement: Statement, pass: Pass): LayeredRecord {
    // The parents that come later in this layer, nearest first. A loop, not recursion: the chain may be long.
    const chain = [statement];
    for (let later = this.laterParent(statement, pass); later; later = this.laterParent(later, pass)) {
      if (pass.builtEarly.has(later)) break;
      chain.push(later);
    }
    let built!: LayeredRecord;
    for (const link of chain.reverse()) {
      const { like, unset, entries } = link;
      const start = like
        ? this.inherit(link, like, pass)
        : { ...this.fresh(link), entries: withId(link, []) };
      const isPlain = !like && !unset && entries.every(({ operator }) => operator === "=");
      built = isPlain ? this.fresh(link) : this.patch(start, link);
      if (link !== statement) pass.builtEarly.set(link, built);
    }
    return built;
  }

  private laterParent({ id, like }: Statement, pass: Pass): Statement | undefined {
    if (!like || (id !== undefined && pass.loops.has(id))) return undefined;
    const parentId = identify(like.value, this.collection);
    return this.slotOf.has(parentId) || this.removed.has(parentId) ? undefined : pass.byId.get(parentId);
  }

  private inherit(statement: Statement, like: Entry, pass: Pass): LayeredRecord {
    const own = { ...this.fresh(statement), entries: withId(statement, []) };
    const loop = statement.id === undefined ? undefined : pass.loops.get(statement.id);
    if (loop) {
      const names = loop.length > 10 ? [...loop.slice(0, 10), "…", loop[0]] : [...loop, loop[0]];
      const place = valuePlace(pass.byId.get(loop[0]!)!.like!);
      const hint = "one of them must give its own keys instead";
      const mistake = this.fail(place, "like-loop", `'like' goes round in a loop: ${names.join(" → ")}`, {
        hint,
      });
      return { ...own, mistake, isPartial: true };
    }
    const parentId = identify(like.value, this.collection);
    const later = this.laterParent(statement, pass);
    const parent = later ? pass.builtEarly.get(later) : this.find(parentId);
    if (!parent) return { ...own, mistake: this.reportUnknown(like, parentId), isPartial: true };
    if (parent.isPartial) return { ...own, mistake: parent.mistake, isPartial: true };
    if (parent.likeDepth >= LIMITS.likeChain) {
      const message = `the chain of 'like' is over the limit of ${LIMITS.likeChain}`;
      return { ...own, mistake: this.fail(valuePlace(like), "like-too-deep", message), isPartial: true };
    }

    const type = this.isAnyType(statement) ? parent.type : own.type;
    const parentIdEntry = findEntry(parent, this.collection?.idKey ?? "id");
    // From a parent of another type, only the keys that the child's type has.
    const declared = fold(type) === fold(parent.type) ? undefined : this.typeOf(own);
    const inherited = parent.entries.filter(
      (entry) => entry !== parentIdEntry && (!declared || declared.find(entry.key)),
    );
    return { ...own, type, entries: withId(statement, inherited), likeDepth: parent.likeDepth + 1 };
  }

  private fresh(statement: Statement): LayeredRecord {
    const { type, file, line, column } = statement.record;
    const entries = withId(statement, statement.entries);
    return { type, file, line, column, entries, id: statement.id, layer: this.layer, likeDepth: 0 };
  }

  private patch(record: LayeredRecord, statement: Statement): LayeredRecord {
    return applyPatch(record, statement, this.typeOf(record), this.report);
  }

  private add(record: LayeredRecord, ownsId: boolean): void {
    if (ownsId && record.id !== undefined) {
      this.slotOf.set(record.id, this.slots.length);
      this.removed.delete(record.id);
    }
    this.slots.push(record);
  }

  private saysYes({ record }: Statement, remove: Entry): boolean {
    return new FieldReader({ ...record, entries: [remove] }, this.report).read("remove", yesNo()) ?? false;
  }

  private typeOf({ type }: { readonly type: string }): RecordType | undefined {
    return this.collection && findType(this.collection, type);
  }

  /** Whether the header is the collection's name, standing for any of its types. */
  private isAnyType({ record }: Statement): boolean {
    return !!this.collection && !this.typeOf(record) && fold(record.type) === fold(this.collection.name);
  }

  private isOfType(record: LayeredRecord, statement: Statement): boolean {
    return fold(record.type) === fold(statement.record.type) || this.isAnyType(statement);
  }

  private reportUnknown(entry: Entry, id: string): Mistake {
    const place = valuePlace(entry);
    if (id === "") return this.fail(place, "empty-value", `'${entry.key}' needs a value`);
    const removal = this.removed.get(id);
    if (removal) return this.fail(place, "removed-id", `'${id}' was removed, by ${describePlace(removal)}`);
    const message = `no ${this.collection?.noun ?? "record"} is called '${id}'`;
    return this.fail(place, "unknown-id", message, this.report.suggest(id, this.slotOf));
  }

  private reportOtherType({ record, id }: Statement, existing: LayeredRecord): void {
    const message = `'${id}' is a [${existing.type}], not a [${record.type}]`;
    const hint = `it is defined at ${describePlace(existing)}; to change its type, remove it first`;
    this.fail(headerPlace(record), "other-type", message, { hint, replacement: existing.type });
  }

  private fail(place: Place, code: string, message: string, advice?: Advice): Mistake {
    this.report.error(place, code, message, advice);
    return { place, message };
  }
}

function withId({ idEntry }: Statement, entries: readonly Entry[]): readonly Entry[] {
  return idEntry ? [idEntry, ...entries] : entries;
}
