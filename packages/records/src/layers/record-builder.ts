import type { Mistake } from "../fields/field-reader.js";
import { LIMITS } from "../limits.js";
import { fold } from "../syntax/characters.js";
import { type Entry, findEntry, valuePlace } from "../syntax/raw-record.js";
import type { LayeredRecord } from "./layered-record.js";
import { applyPatch } from "./patch.js";
import type { StandingRecords } from "./standing-records.js";
import { identify, type Statement } from "./statement.js";

const MOST_NAMES_IN_LOOP: number = 10;

/** Makes whole records from the statements of one layer, following their `like`s. */
export class RecordBuilder {
  /** The first statement for each id. */
  private readonly byId: Map<string, Statement> = new Map();
  /** Each id in a loop of `like`s, to the one mistake that the loop is. */
  private readonly loops: Map<string, Mistake> = new Map();
  /** Parents that were built ahead of their turn, for a child above them. */
  private readonly builtEarly: Map<Statement, LayeredRecord> = new Map();

  constructor(
    private readonly standing: StandingRecords,
    private readonly layer: number,
    statements: readonly Statement[],
  ) {
    if (!statements.some(({ like }) => like)) return;
    for (const each of statements) {
      if (each.id && !each.isBroad && !each.remove && !this.byId.has(each.id)) this.byId.set(each.id, each);
    }
    this.findLoops();
  }

  build(statement: Statement): LayeredRecord {
    // The parents that come later in this layer, nearest first. A loop, not recursion: the chain may be long.
    const chain: Statement[] = [];
    for (
      let link = this.laterParent(statement);
      link && !this.builtEarly.has(link);
      link = this.laterParent(link)
    ) {
      chain.push(link);
    }
    for (const link of chain.reverse()) this.builtEarly.set(link, this.buildOne(link));
    return this.builtEarly.get(statement) ?? this.buildOne(statement);
  }

  /** The statement's id with these entries, and nothing worked out. */
  bare(statement: Statement, entries: readonly Entry[] = []): LayeredRecord {
    const { record, id, idEntry } = statement;
    const { type, file, line, column } = record;
    const isWhole =
      entries === statement.entries && entries.length + (idEntry ? 1 : 0) === record.entries.length;
    const all = isWhole ? record.entries : (idEntry ? [idEntry] : []).concat(entries);
    return {
      type,
      file,
      line,
      column,
      entries: all,
      id,
      layer: this.layer,
      likeDepth: 0,
      mistake: undefined,
      isPartial: false,
    };
  }

  private buildOne(statement: Statement): LayeredRecord {
    const { like, unset, entries } = statement;
    if (!like && !unset && entries.every(({ key, operator }) => operator === "=" && !key.includes(".")))
      return this.bare(statement, entries);
    const parent = like && this.parentOf(statement, like);
    let start = this.bare(statement);
    if (parent && "message" in parent) start = { ...start, mistake: parent, isPartial: true };
    else if (parent) start = this.copyOf(parent, statement);
    return !unset && entries.length === 0 ? start : applyPatch(start, statement, this.standing);
  }

  private parentOf(statement: Statement, like: Entry): LayeredRecord | Mistake {
    const { standing } = this;
    const loop = statement.id === undefined ? undefined : this.loops.get(statement.id);
    if (loop) return loop;
    const later = this.laterParent(statement);
    const parent = later ? this.builtEarly.get(later) : standing.find(this.parentId(like));
    if (!parent) return standing.reportUnknown(like, this.parentId(like));
    if (parent.isPartial && parent.mistake) return parent.mistake;
    if (parent.likeDepth < LIMITS.likeChain)
      return standing.chargeFor(parent.entries, statement.record) ?? parent;
    const message = `the chain of 'like' is over the limit of ${LIMITS.likeChain}`;
    return standing.fail(valuePlace(like), "like-too-deep", message);
  }

  private copyOf(parent: LayeredRecord, statement: Statement): LayeredRecord {
    const parentId = findEntry(parent, this.standing.collection?.idKey ?? "id");
    // From a parent of another type come only the keys that the child's type has.
    const otherType = fold(statement.record.type) === fold(parent.type) ? undefined : statement.type;
    const entries = parent.entries.filter(
      (entry) => entry !== parentId && (!otherType || otherType.find(entry.key)),
    );
    const type = statement.isAnyType ? parent.type : statement.record.type;
    return { ...this.bare(statement, entries), type, likeDepth: parent.likeDepth + 1 };
  }

  private laterParent({ id, like }: Statement): Statement | undefined {
    if (!like || (id !== undefined && this.loops.has(id))) return undefined;
    const parentId = this.parentId(like);
    const isSettled = this.standing.ids.has(parentId) || this.standing.removed.has(parentId);
    return isSettled ? undefined : this.byId.get(parentId);
  }

  private parentId(like: Entry): string {
    return identify(like.value, this.standing.collection);
  }

  private findLoops(): void {
    const visited = new Set<string>();
    for (const start of this.byId.keys()) {
      const path: string[] = [];
      let id: string | undefined = start;
      while (id !== undefined && !visited.has(id)) {
        visited.add(id);
        path.push(id);
        const like: Entry | undefined = this.byId.get(id)?.like;
        id = like && this.parentId(like);
      }
      if (id === undefined || !path.includes(id)) continue;
      const loop = path.slice(path.indexOf(id));
      const mistake = this.reportLoop(loop);
      for (const member of loop) this.loops.set(member, mistake);
    }
  }

  private reportLoop(loop: readonly string[]): Mistake {
    const first = loop[0]!;
    const names = [
      ...loop.slice(0, MOST_NAMES_IN_LOOP),
      ...(loop.length > MOST_NAMES_IN_LOOP ? ["…"] : []),
      first,
    ];
    const message = `'like' goes round in a loop: ${names.join(" → ")}`;
    const hint =
      loop.length > 1 ? "one of them must give its own keys instead" : "a record can't start from itself";
    return this.standing.fail(valuePlace(this.byId.get(first)!.like!), "like-loop", message, { hint });
  }
}
