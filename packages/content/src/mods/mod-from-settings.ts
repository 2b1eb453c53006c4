import { type DraftEntry, formatDiagnostic, Report, writeRecords } from "@amulets/records";
import { fileOf } from "../game-files.js";
import { readSetting } from "../loading/settings.js";

interface OpenRecord {
  readonly type: string;
  readonly entries: DraftEntry[];
}

/**
 * The files of a mod that does what these settings (`class.mage.hp=30`) do, by file name. Throws if one is
 * malformed, or if one mod can't hold them in their order, as when they change one key twice.
 */
export function modFromSettings(settings: readonly string[]): Record<string, string> {
  const files = new Map<string, Map<string, OpenRecord>>();
  for (const text of settings) {
    const report = new Report();
    const setting = readSetting(text, report);
    if (!setting) throw new Error(formatDiagnostic(report.diagnostics[0]!, { plain: true }));
    const { collection, layer } = setting;
    const { type, entries } = layer.records[0]!;
    const file = fileOf(collection).name;
    const records = files.get(file) ?? new Map<string, OpenRecord>();
    files.set(file, records);

    // Each `*` is a record of its own, which acts on the records as they stand at its place in the file.
    const id = entries.length > 1 ? entries[0]!.value : "";
    const name = `${collection} ${id === "*" ? `*${records.size}` : id}`;
    const record = records.get(name) ?? { type, entries: entries.slice(0, -1) };
    const change = entries.at(-1)!;
    const below = records.has(name) ? [...records].slice([...records.keys()].indexOf(name) + 1) : [];
    const broad = below.filter(([other]) => other.startsWith(`${collection} *`));
    if (broad.some(([, each]) => overlap(each.entries[1]!.key, change.key))) {
      throw new Error(`one mod can't hold ${text} after a change to that key of every record`);
    }
    records.set(name, record);
    record.entries.push(change);
  }
  return Object.fromEntries([...files].map(([file, records]) => [file, writeRecords([...records.values()])]));
}

/** Whether two keys are the same, or one is a part of the other. */
function overlap(one: string, other: string): boolean {
  const [a, b] = [`${one.toLowerCase()}.`, `${other.toLowerCase()}.`];
  return a.startsWith(b) || b.startsWith(a);
}
