import { Report } from "../diagnostics/report.js";
import type { ParseResult } from "../syntax/parse.js";
import { findEntry, type RawRecord, valuePlace } from "../syntax/raw-record.js";
import { lay } from "./lay.js";
import { StandingRecords } from "./standing-records.js";

/**
 * Lays sets of parsed records over one another by their `id`, with no declared types: whether `+=` meets
 * numbers or a list is judged from the text.
 */
export function layerRecords(layers: readonly (readonly RawRecord[])[]): ParseResult {
  const report = new Report();
  const standing = new StandingRecords(report, undefined);
  for (const [index, records] of layers.entries()) lay(standing, { records }, index);
  const records: RawRecord[] = [];
  for (const { type, file, line, column, entries, id, repeats, mistake } of standing.records) {
    if (repeats !== undefined) {
      const place = valuePlace(findEntry({ entries }, "id")!);
      report.error(place, "duplicate-id", `the id '${id}' is already used, on line ${repeats}`);
    } else if (!mistake) {
      records.push({ type, file, line, column, entries });
    }
  }
  return { records, diagnostics: report.diagnostics };
}
