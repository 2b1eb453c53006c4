import type { App } from "../app.js";
import { line } from "../describe/lines.js";
import { modsLines } from "../describe/status.js";
import type { Section } from "../state.js";
import type { Score, ScoreBook } from "../storage/scores.js";
import { openPastRuns } from "./past-runs.js";

/** Reads the high scores and shows them, with one run's marked. */
export async function showScores(app: App, markedRunId?: string): Promise<void> {
  const book = await app.shelf.readScores();
  const records = await app.shelf.readRecords(book);
  const past = {
    label: "Morgue files and replays",
    run: (): void => openPastRuns(app, records),
  };
  app.pages.open(() => ({
    id: "scores",
    title: "High scores",
    subtitle: modsLines(app.origin)[0],
    sections: [scoresSection(app, book, markedRunId)],
    entries: records.length > 0 ? [past] : [],
  }));
}

function scoresSection(app: App, { scores, fault }: ScoreBook, markedRunId?: string): Section {
  const lines =
    fault === undefined ? [] : [line(`${fault} A copy is kept before it is next written.`, "warning")];
  if (scores.length === 0) return { lines: [...lines, line("No run has been scored yet.", "hint")] };
  const rows = scores.map((score, index) => ({
    cells: [`${index + 1}`, `${score.score}`, classNameOf(app, score), score.fate, `${score.turns}`],
    isMarked: score.runId === markedRunId,
  }));
  return { lines, table: { columns: ["#", "Score", "Class", "Fate", "Turns"], rows } };
}

function classNameOf({ setup }: App, { classId }: Score): string {
  return setup.data.classes.find(({ id }) => id === classId)?.name ?? classId;
}
