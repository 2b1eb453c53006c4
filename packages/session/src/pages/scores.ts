import type { App } from "../app.js";
import { line } from "../describe/lines.js";
import type { Section } from "../state.js";
import type { Score, ScoreBook } from "../storage/scores.js";
import type { Sheet } from "./page-stack.js";
import { exportEntry, linkEntry } from "./sharing.js";

/** Reads the high scores and shows them, with one run's marked. */
export function openScores(app: App, markedRunId?: string): void {
  app.task("The scores can't be read", async () => {
    const book = await app.shelf.readScores();
    const past = {
      label: "Morgue files and replays",
      run: (): void => app.pages.open(() => recordsPage(app, book)),
    };
    app.pages.open(() => ({
      id: "scores",
      title: "High scores",
      sections: [scoresSection(app, book, markedRunId)],
      entries: book.scores.length > 0 ? [past] : [],
    }));
  });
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

export function morguePage(app: App, fileName: string, text: string, place?: string): Sheet {
  return {
    id: "morgue",
    title: "Morgue file",
    subtitle: place,
    sections: [{ verbatim: text }],
    entries: exportEntry(app, "Export it", fileName, () => text),
  };
}

function recordsPage(app: App, { scores }: ScoreBook): Sheet {
  return {
    id: "scores",
    title: "Morgue files and replays",
    entries: scores.map((score) => ({
      label: `${score.score}: ${classNameOf(app, score)}, ${score.fate}`,
      note: score.record.slice(0, "YYYY-MM-DD".length),
      run: (): void => app.pages.open(() => recordPage(app, score)),
    })),
  };
}

function recordPage(app: App, score: Score): Sheet {
  const { shelf, pages, exits } = app;
  const open = (read: Promise<string | undefined>, show: (text: string) => void): void =>
    app.task("That can't be read", async () => {
      const text = await read;
      if (text === undefined) pages.notify(line("That file is no longer there.", "warning"));
      else show(text);
    });
  const showMorgue = (text: string): void => pages.open(() => morguePage(app, `${score.record}.txt`, text));
  return {
    id: "scores",
    title: `${classNameOf(app, score)}, ${score.fate}`,
    subtitle: `Score ${score.score}, seed ${score.seed}`,
    entries: [
      { label: "Read the morgue file", run: (): void => open(shelf.readMorgue(score.record), showMorgue) },
      {
        label: "Watch the replay",
        run: (): void =>
          open(shelf.readReplay(score.record), (text) => exits.send({ type: "open_file", text })),
      },
      ...linkEntry(app, { seed: score.seed, classId: score.classId }),
    ],
  };
}

function classNameOf({ setup }: App, { classId }: Score): string {
  return setup.data.classes.find(({ id }) => id === classId)?.name ?? classId;
}
