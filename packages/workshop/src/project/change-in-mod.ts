import { type Entry, findEntry, parseRecords, type RawRecord, writeRecords } from "@amulets/records";
import { type Span, spanFinder } from "@amulets/records/language";
import { type KeyRow, keyRows } from "../check/key-rows.js";
import { type Loaded, recordIn, type Subject, typeOf } from "../check/subject.js";
import { collectionCalled } from "./project.js";

/** Text to put in at an offset, and what to select once it is there. */
export interface Insertion {
  readonly at: number;
  readonly insert: string;
  readonly select: Span;
}

/** Where `=` stands in a new record, so that the usual keys line up under its id. */
const KEY_WIDTH: number = 8;

/**
 * Makes a place in a file's text to change a record: it adds the record if the file lacks it, and the key with
 * its present value if the record lacks that. The value is selected, ready to be typed over.
 *
 * A later `id = *` changes whatever is written, so the value from before it is found with `loadWith`, which loads
 * the project with another text for this file. Without that, or if the `*` sets the key outright, its line is selected.
 */
export function placeToChange(
  text: string,
  loaded: Loaded,
  subject: Subject,
  wanted?: string,
  loadWith?: (text: string) => Loaded,
): Insertion {
  const { idKey, isSingle } = collectionCalled(subject.collection);
  const rowIn = (version: Loaded): KeyRow | undefined =>
    keyRows(version, version, subject).find((each) => each.key === wanted);
  const key = rowIn(loaded)?.key;
  const record = recordIn(text, subject);
  const spanOf = spanFinder(text);
  const endOf = (line: number): number => spanOf({ line, column: Number.MAX_SAFE_INTEGER }).to;
  const later = record && key !== undefined ? broadChangesAfter(record, text, loaded, subject, key) : [];
  const own = record && key !== undefined ? findEntry(record, key) : undefined;
  const entry =
    later.findLast((each) => each.operator === "=" && !each.key.includes(".")) ??
    own ??
    (loadWith ? undefined : later.at(-1));
  if (entry) {
    const to = endOf(entry.lastLine);
    const from =
      entry.lastLine > entry.line ? to : spanOf({ line: entry.line, column: entry.valueColumn }).from;
    return { at: 0, insert: "", select: { from, to } };
  }

  const at = record ? endOf(record.entries.at(-1)?.lastLine ?? record.line) : text.length;
  if (record && key === undefined) return { at, insert: "", select: { from: at, to: at } };
  const value = rowIn(loadWith && later.length > 0 ? loadWith(without(later, text)) : loaded)?.value ?? "";
  const width = widthOf(record) ?? Math.max(KEY_WIDTH, (key?.length ?? 0) + 1);
  const start = (name: string): string => `\n${`${name} `.padEnd(width)}= `;
  const header = `[${typeOf(loaded, subject)?.name ?? subject.collection}]`;
  const opening = record ? "" : gapAfter(text) + header + (isSingle ? "" : start(idKey ?? "") + subject.id);
  const isRows = value.includes("\n");
  const lead = opening + (key === undefined ? "\n" : isRows ? start(key).trimEnd() : start(key));
  const written = isRows ? value.replace(/^/gm, "|").replace(/^/, "\n") : value;
  const to = at + lead.length + written.length;
  return {
    at,
    insert: lead + written + (record ? "" : "\n"),
    select: { from: isRows ? to : to - written.length, to },
  };
}

/**
 * A collection's records as a file. A game with no traps.txt needs its built-in traps written out to change one.
 * @internal
 */
export function spelledOut(loaded: Loaded, collection: string): string {
  const { idKey = "" } = collectionCalled(collection);
  const records = loaded.origins.ids(collection).map((id) => {
    const given = keyRows(loaded, loaded, { collection, id }).filter(({ isLeftOut }) => !isLeftOut);
    const type = typeOf(loaded, { collection, id })?.name ?? collection;
    return { type, entries: [{ key: idKey, value: id }, ...given] };
  });
  return writeRecords(records);
}

/** The lines of each `id = *` below a record that change this key of it, or a part of that. */
function broadChangesAfter(
  record: RawRecord,
  text: string,
  loaded: Loaded,
  subject: Subject,
  key: string,
): Entry[] {
  const { idKey = "" } = collectionCalled(subject.collection);
  const types = [subject.collection, typeOf(loaded, subject)?.name];
  return parseRecords(text)
    .records.filter(({ line, type }) => line > record.line && types.includes(type.toLowerCase()))
    .filter((each) => findEntry(each, idKey)?.value === "*")
    .flatMap(({ entries }) => entries.filter((entry) => entry.key.toLowerCase().split(".")[0] === key));
}

function without(entries: readonly Entry[], text: string): string {
  const lines = text.split("\n");
  for (const { line, lastLine } of entries) lines.fill("#", line - 1, lastLine);
  return lines.join("\n");
}

function widthOf(record: RawRecord | undefined): number | undefined {
  const first = record?.entries[0];
  return first && first.valueColumn - first.column - 2;
}

/** What leaves one blank line after the text. */
function gapAfter(text: string): string {
  return text === "" || text.endsWith("\n\n") ? "" : text.endsWith("\n") ? "\n" : "\n\n";
}
