import { type Diagnostic, Report, readLines } from "@amulets/records";
import type { Adventure } from "./adventure.js";
import { reportForcedLoops } from "./checking/forced-loops.js";
import { warnOfPassages, warnOfWords } from "./checking/oddities.js";
import { warnOfUnreachable } from "./checking/reach.js";
import { type Drafts, resolve, roomKey } from "./reading/resolve.js";
import { dialectOf, readRoomsFile } from "./reading/rooms-file.js";
import { readItemsFile, readSynonymsFile } from "./reading/small-files.js";
import { readTabbedFile } from "./reading/tabbed-file.js";

/** A file's text or bytes, and the name that its diagnostics give. */
export interface AdventureFile {
  /** As diagnostics show it: usually its path. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** The files of one adventure. Only the rooms are needed. */
export interface AdventureFiles {
  readonly rooms: AdventureFile;
  readonly items?: AdventureFile | undefined;
  readonly synonyms?: AdventureFile | undefined;
  /** Files beside these that look meant for this adventure, and the name that each would be read under. */
  readonly unread?: readonly { readonly name: string; readonly wanted: string }[];
}

/** An adventure, and all that is wrong with its files. */
export interface LoadedAdventure {
  /** Undefined if there is any error. */
  readonly adventure: Adventure | undefined;
  /** What could be made out despite the errors: enough to draw, but not to play. */
  readonly partial: Adventure | undefined;
  /** By file, then by line. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Reads and checks an adventure in any dialect. It never throws. With a `goal`, it warns if that is out of reach. */
export function loadAdventure(
  files: AdventureFiles,
  { goal }: { goal?: string | undefined } = {},
): LoadedAdventure {
  const report = new Report();
  const partial = readAndCheck(files, goal, report);
  for (const { name, wanted } of files.unread ?? []) {
    const hint = `if it belongs to this adventure, its text should be in ${wanted}`;
    report.warn({ file: name }, "unread-file", "this file isn't read", { hint });
  }
  const order = [files.rooms, files.items, files.synonyms].map((file) => file?.name);
  const rank = ({ code, file }: Diagnostic): number =>
    code === "too-many-diagnostics" ? order.length : order.indexOf(file);
  const diagnostics = report.diagnostics.toSorted(
    (a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0),
  );
  return { adventure: report.errorCount === 0 ? partial : undefined, partial, diagnostics };
}

function readAndCheck(
  files: AdventureFiles,
  goal: string | undefined,
  report: Report,
): Adventure | undefined {
  const main = readRooms(files.rooms, report);
  // A passage that couldn't be read might be the way to anywhere.
  const hasWholeMap = report.errorCount === 0;
  if (main === undefined) return undefined;

  const { dialect } = main;
  const places = new Set(["PLAYER", ...main.rooms.map(({ name }) => roomKey(name.text, dialect))]);
  const linesOf = ({ name, content }: AdventureFile): string[] => readLines(content, name, report) ?? [];
  const items =
    files.items &&
    readItemsFile(files.items.name, linesOf(files.items), (text) => places.has(text.normalize()), report);
  const synonyms =
    files.synonyms && readSynonymsFile(files.synonyms.name, linesOf(files.synonyms), dialect, report);

  const adventure = resolve(
    { ...main, items: [...main.items, ...(items ?? [])], synonyms: synonyms ?? [] },
    report,
  );
  reportForcedLoops(adventure, report);
  warnOfWords(adventure, synonyms ?? [], report);
  if (hasWholeMap) {
    warnOfPassages(adventure, report);
    warnOfUnreachable(adventure, goal?.normalize(), report);
  }
  return adventure;
}

function readRooms({ name, content }: AdventureFile, report: Report): Omit<Drafts, "synonyms"> | undefined {
  const lines = readLines(content, name, report);
  if (lines === undefined) return undefined;
  const dialect = dialectOf(lines);
  const { rooms, items } =
    dialect === "tabbed"
      ? readTabbedFile(name, lines, report)
      : { rooms: readRoomsFile(name, lines, dialect, report), items: [] };
  if (rooms.length > 0) return { dialect, rooms, items };
  report.error({ file: name, line: 1 }, "no-rooms", "there are no rooms");
  return undefined;
}
