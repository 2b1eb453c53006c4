import { describePlace } from "../diagnostics/diagnostic.js";
import { FieldReader } from "../fields/field-reader.js";
import { yesNo } from "../fields/words.js";
import { fold } from "../syntax/characters.js";
import { type Entry, headerPlace, keyPlace } from "../syntax/raw-record.js";
import type { Layer, LayeredRecord } from "./layered-record.js";
import { applyPatch } from "./patch.js";
import { RecordBuilder } from "./record-builder.js";
import type { StandingRecords } from "./standing-records.js";
import { readStatement, type Statement } from "./statement.js";

/** Lays layer number `index` from top to bottom: each of its records sees the others as they then stand. */
export function lay(standing: StandingRecords, { records, onlyChanges = false }: Layer, index: number): void {
  const statements = records.map((record) => readStatement(record, standing.collection));
  const builder = new RecordBuilder(standing, index, statements);
  const lineOfId = new Map<string, number>();

  for (const statement of statements) {
    const { id, idEntry, record, like, remove } = statement;
    const repeats = id === undefined ? undefined : lineOfId.get(id);
    if (standing.collection && !statement.type && !statement.isAnyType) {
      // It is kept for the reader to report in its turn, and so that references to it can say why they fail.
      standing.add(builder.bare(statement, statement.entries));
    } else if (id === undefined) {
      standing.add(builder.build(statement));
    } else if (remove && saysYes(standing, statement, remove)) {
      removeRecords(standing, statement, id, remove);
      if (statement.isBroad) lineOfId.clear();
      else lineOfId.delete(id);
    } else if (statement.isBroad) {
      changeAll(standing, statement);
    } else if (repeats !== undefined) {
      // In a later layer it was meant as a change, so the keys that it lacks are no further mistake.
      const copy = index > 0 ? { ...builder.bare(statement), isPartial: true } : builder.build(statement);
      standing.add({ ...copy, repeats });
    } else {
      lineOfId.set(id, (idEntry ?? record).line);
      const existing = standing.find(id);
      if (existing && !isOfType(existing, statement)) reportOtherType(standing, statement, existing);
      else if (existing && like) standing.replace(id, { ...builder.build(statement), type: existing.type });
      else if (existing) standing.replace(id, applyPatch(existing, statement, standing));
      else if (idEntry && onlyChanges && !like) standing.reportUnknown(idEntry, id);
      else standing.add(builder.build(statement));
    }
  }
}

function changeAll(standing: StandingRecords, statement: Statement): void {
  const { like } = statement;
  if (like) standing.fail(keyPlace(like), "bad-change", "'like' can't be given to every record at once");
  standing.changeEach(statement.record, (record) =>
    isOfType(record, statement) ? applyPatch(record, statement, standing) : record,
  );
}

function removeRecords(standing: StandingRecords, statement: Statement, id: string, remove: Entry): void {
  const extra = statement.entries[0] ?? statement.like ?? statement.unset;
  if (extra) {
    const message = `a record that is removed can't be given '${extra.key}'`;
    standing.fail(keyPlace(extra), "bad-change", message, { hint: "leave only its id and 'remove = yes'" });
  }
  if (statement.isBroad) {
    for (const each of [...standing.ids.keys()]) {
      const record = standing.find(each)!;
      if (standing.chargeFor(record.entries, statement.record)) return;
      if (isOfType(record, statement)) standing.remove(each, keyPlace(remove));
    }
    return;
  }
  const existing = standing.find(id);
  if (!existing) standing.reportUnknown(statement.idEntry ?? remove, id);
  else if (isOfType(existing, statement)) standing.remove(id, keyPlace(remove));
  else reportOtherType(standing, statement, existing);
}

function saysYes({ report }: StandingRecords, { record }: Statement, remove: Entry): boolean {
  return new FieldReader({ ...record, entries: [remove] }, report).read("remove", yesNo()) ?? false;
}

function isOfType(record: LayeredRecord, statement: Statement): boolean {
  return statement.isAnyType || fold(record.type) === fold(statement.record.type);
}

function reportOtherType(
  standing: StandingRecords,
  { record, id }: Statement,
  existing: LayeredRecord,
): void {
  const message = `'${id}' is a [${existing.type}], not a [${record.type}]`;
  const hint = `it is defined at ${describePlace(existing)}; to change its type, remove it first`;
  standing.fail(headerPlace(record), "other-type", message, { hint, replacement: existing.type });
}
