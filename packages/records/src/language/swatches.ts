import { FieldReader } from "../fields/field-reader.js";
import { type Color, color } from "../fields/numbers.js";
import type { Collection } from "../schema/collection.js";
import { parseRecords } from "../syntax/parse.js";
import type { Entry, RawRecord } from "../syntax/raw-record.js";
import { lineSpans } from "./positions.js";
import { Site } from "./site.js";
import { valueOfEntry } from "./stretches.js";
import type { Span } from "./tokens.js";

export interface Swatch extends Span {
  readonly color: Color;
  /** It is in a list, as in `amber:#f0a830`, where three numbers can't stand. */
  readonly needsHex: boolean;
}

/** The colours that a file's values hold. */
export function swatchesIn(text: string, collections: readonly Collection[]): Swatch[] {
  const lines = lineSpans(text);
  return parseRecords(text).records.flatMap((record) => {
    const site = new Site(record, collections);
    return record.entries.flatMap((entry) => {
      const { isColor, changes } = site.keyCalled(entry.key)?.field ?? {};
      if (!isColor && changes !== "list") return [];
      const value = valueOfEntry(entry, text, lines);
      const written = value.text.matchAll(isColor ? /\S(.*\S)?/gs : /#[\da-f]{6}\b/gi);
      return [...written].flatMap(({ 0: word, index }) => {
        const read = readColor(record, { ...entry, operator: "=", value: word });
        const from = value.from + index;
        return read ? { from, to: from + word.length, color: read, needsHex: !isColor } : [];
      });
    });
  });
}

function readColor(record: RawRecord, entry: Entry): Color | undefined {
  return new FieldReader({ ...record, entries: [entry] }).read(entry.key, color());
}
