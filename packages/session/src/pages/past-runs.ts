import { readReplay } from "@amulets/engine";
import type { App } from "../app.js";
import { line } from "../describe/lines.js";
import { summaryOf } from "../describe/morgue.js";
import type { Entry, Sheet } from "./page-stack.js";
import { exportEntry, linkEntry } from "./sharing.js";

const RUNS_TO_A_PAGE: number = 20;
const FAILURE: string = "That can't be read";

/** Lists filed runs by their records, a page at a time. */
export function openPastRuns(app: App, records: readonly string[]): void {
  app.task(FAILURE, async () => {
    const entries = await Promise.all(
      records.slice(0, RUNS_TO_A_PAGE).map((record) => entryFor(app, record)),
    );
    const rest = records.slice(RUNS_TO_A_PAGE);
    if (rest.length > 0) entries.push({ label: "Earlier runs", run: (): void => openPastRuns(app, rest) });
    app.pages.open(() => ({
      id: "scores",
      title: "Morgue files and replays",
      subtitle: "The latest first",
      entries,
    }));
  });
}

export function morguePage(app: App, fileName: string, text: string, place?: string): Sheet {
  return {
    id: "morgue",
    title: "Morgue file",
    subtitle: place,
    sections: [{ verbatim: text }],
    entries: exportEntry(app, "Export it", fileName, () => text),
  };
}

async function entryFor(app: App, record: string): Promise<Entry> {
  const morgue = await app.shelf.readMorgue(record);
  const { fate = record, score } = summaryOf(morgue ?? "");
  const open = async (): Promise<void> => {
    const entries = [
      ...(morgue === undefined ? [] : [morgueEntry(app, record, morgue)]),
      ...replayEntries(app, record, await app.shelf.readReplay(record)),
    ];
    const sections = entries.length === 0 ? [{ lines: [line("Its files are gone.", "warning")] }] : [];
    app.pages.open(() => ({
      id: "scores",
      title: fate,
      subtitle: score && `Score ${score}`,
      sections,
      entries,
    }));
  };
  return {
    label: score === undefined ? fate : `${score}: ${fate}`,
    note: record.slice(0, "YYYY-MM-DD".length),
    run: (): void => app.task(FAILURE, open),
  };
}

function morgueEntry(app: App, record: string, text: string): Entry {
  return {
    label: "Read the morgue file",
    run: (): void => app.pages.open(() => morguePage(app, `${record}.txt`, text)),
  };
}

function replayEntries(app: App, record: string, text: string | undefined): Entry[] {
  if (text === undefined) return [];
  const entries = [
    { label: "Watch the replay", run: (): void => app.exits.send({ type: "open_file", text }) },
    ...exportEntry(app, "Export the replay", `${record}.replay.json`, () => text),
  ];
  try {
    return [...entries, ...linkEntry(app, readReplay(text))];
  } catch {
    // Watching it will say what is wrong with it.
    return entries;
  }
}
