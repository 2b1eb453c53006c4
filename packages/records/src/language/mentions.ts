import { identify } from "../layers/statement.js";
import { parseRecords } from "../syntax/parse.js";
import { type CheckedFiles, type RecordFile, textOf } from "./checked-files.js";
import type { RecordId } from "./known-records.js";
import { lineSpans } from "./positions.js";
import { Site } from "./site.js";
import { type Meaning, meaningOf, namesIn } from "./slots.js";
import { valueOfEntry } from "./stretches.js";

/** A place where a record's id is written. */
export interface Mention extends Meaning {
  readonly file: RecordFile;
  /** It is the id of the record that it stands in, which defines that record or changes it. */
  readonly isOwnId: boolean;
}

const found: WeakMap<CheckedFiles, readonly Mention[]> = new WeakMap();

/** Every id in the files, in order: in keys, lists, rows and formulas, and those of removed records too. */
function mentionsIn(checked: CheckedFiles): readonly Mention[] {
  const mentions = found.get(checked) ?? findMentions(checked);
  found.set(checked, mentions);
  return mentions;
}

export function mentionsOf(checked: CheckedFiles, { collection, id }: RecordId): Mention[] {
  return mentionsIn(checked).filter(({ records }) =>
    records.some((each) => each.id === id && each.collection === collection),
  );
}

/** The mention at an offset of the file of that name. */
export function mentionAt(checked: CheckedFiles, name: string, offset: number): Mention | undefined {
  return mentionsIn(checked).find(
    ({ file, from, to }) => file.name === name && from <= offset && offset <= to,
  );
}

function findMentions({ files, known }: CheckedFiles): Mention[] {
  const written = files.map((file) => ({
    file,
    sites: parseRecords(textOf(file)).records.map((record) => new Site(record, file.collections, known)),
  }));
  const defined = new Set(
    written.flatMap(({ sites }) =>
      sites.flatMap(({ id, collection, types }) =>
        id && id !== "*" && types.length > 0 ? `${collection.name} ${identify(id, collection)}` : [],
      ),
    ),
  );
  const has = (collection: string, id: string): boolean => defined.has(`${collection} ${id}`);

  return written.flatMap(({ file, sites }) => {
    const text = textOf(file);
    const lines = lineSpans(text);
    return sites.flatMap((site) =>
      site.record!.entries.flatMap((entry) => {
        const { key, line, column } = entry;
        const from = lines[line - 1]!.from + column - 1;
        const part = site.slotInKey({ from, to: from + key.length, text: key });
        const inKey = part ? [meaningOf(part, "", has)].filter(({ records }) => records.length > 0) : [];
        const field = site.valueFieldOf(key);
        const value = valueOfEntry(entry, text, lines);
        const inValue = field ? namesIn(field, value.text, has, value.from) : [];
        return [...inKey, ...inValue].map((meaning) => ({ ...meaning, file, isOwnId: site.isIdKey(key) }));
      }),
    );
  });
}
