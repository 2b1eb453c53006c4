import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { type Checkable, type CheckedFiles, textOf } from "./checked-files.js";
import type { RecordId } from "./known-records.js";
import { type Mention, mentionsOf } from "./mentions.js";
import { applyEdits, lineSpans } from "./positions.js";

/** A rename that would change what the files mean, or break them. Its message says why. */
export class RenameError extends Error {
  override readonly name: string = "RenameError";
}

/**
 * Every place that names a record, each once. `all` is the set of files that it was found in, and then any others
 * that may share its file, as mods do. Those that have only a namesake are passed over.
 */
export function referencesTo(record: RecordId, all: readonly CheckedFiles[]): Mention[] {
  const mentions = sharing(record, all).flatMap((checked) => mentionsOf(checked, record));
  return [...new Map(mentions.map((each) => [`${each.file.name} ${each.from}`, each])).values()];
}

/** The same, if the record may be renamed at all. Throws a `RenameError`. */
export function placesToRename(record: RecordId, all: readonly CheckedFiles[]): Mention[] {
  const refuse = (reason: string): RenameError =>
    new RenameError(`The ${record.collection} '${record.id}' can't be renamed: ${reason}.`);
  for (const checked of sharing(record, all)) {
    const mentions = mentionsOf(checked, record);
    const fixed = mentions.find(({ file }) => file.whyFixed);
    if (fixed) throw refuse(`it is ${fixed.file.whyFixed}`);
    const reason = checked.whyReserved?.(record) ?? ambiguityIn(mentions, record);
    if (reason) throw refuse(reason);
  }
  return referencesTo(record, all);
}

/**
 * The places at which to write a record's new id. The result is checked first, and must have no more diagnostics
 * and the same references. Throws a `RenameError`.
 */
export function renameRecord(record: RecordId, newId: string, all: readonly Checkable[]): Mention[] {
  const places = placesToRename(
    record,
    all.map(({ checked }) => checked),
  );
  if (newId === record.id) return [];
  const refuse = (reason: string): RenameError =>
    new RenameError(`The ${record.collection} '${record.id}' can't be called '${newId}': ${reason}.`);
  if (!/^\S(.*\S)?$/.test(newId) || newId === "*") throw refuse("that is no id");

  const renamed = { ...record, id: newId };
  const texts = textsWith(newId, places);
  for (const { checked, checkWith } of all) {
    const own = places.filter(({ file }) => checked.files.some(({ name }) => name === file.name));
    if (own.length === 0) continue;
    const [taken] = mentionsOf(checked, renamed).filter(({ isOwnId }) => isOwnId);
    if (taken) throw refuse(`there is one already, ${whereIs(taken)}`);
    const after = checkWith(texts);
    const mentions = mentionsOf(after, renamed);
    const reason =
      checked.whyReserved?.(renamed) ??
      newDiagnostic(checked.diagnostics, after.diagnostics)?.message ??
      ambiguityIn(mentions, renamed);
    if (reason) throw refuse(reason);
    if (mentions.length !== mentionsOf(checked, record).length)
      throw refuse("the keys that name it wouldn't be the same ones afterwards");
  }
  return places;
}

/** By name, the new text of each file that has one of the places. */
export function textsWith(newId: string, places: readonly Mention[]): Map<string, string> {
  const files = new Map(places.map(({ file }) => [file.name, file]));
  return new Map(
    [...files].map(([name, file]) => {
      const edits = places.flatMap(({ file, from, to }) =>
        file.name === name ? { from, to, text: newId } : [],
      );
      return [name, applyEdits(textOf(file), edits)];
    }),
  );
}

function sharing(record: RecordId, all: readonly CheckedFiles[]): CheckedFiles[] {
  const home = all[0] && mentionsOf(all[0], record).find(({ isOwnId }) => isOwnId)?.file;
  return all.filter(({ files }) => files.some(({ name }) => name === home?.name));
}

function ambiguityIn(mentions: readonly Mention[], { collection }: RecordId): string | undefined {
  const mention = mentions.find(({ records, isKeyword }) => isKeyword || records.length > 1);
  const rival = mention?.records.find((each) => each.collection !== collection);
  const other = rival ? `the ${rival.collection} '${rival.id}'` : "a keyword";
  return mention && `${whereIs(mention)} the same word is also ${other}`;
}

function whereIs({ file, from }: Mention): string {
  return `at ${file.name}:${lineSpans(textOf(file)).findLastIndex((line) => line.from <= from) + 1}`;
}

/** Messages may quote the id, so diagnostics are told apart by their codes and lines. */
function newDiagnostic(before: readonly Diagnostic[], after: readonly Diagnostic[]): Diagnostic | undefined {
  const identityOf = ({ code, file, line }: Diagnostic): string => `${code} ${file} ${line}`;
  const old = new Set(before.map(identityOf));
  return after.find((each) => !old.has(identityOf(each)));
}
