import type { App } from "../app.js";
import { modsLines, progressOf } from "../describe/status.js";
import { writeRun } from "../storage/saved-run.js";
import { abilitiesPage } from "./abilities.js";
import { discoveriesTitle } from "./discoveries.js";
import type { Hands } from "./handling.js";
import { openSidePage } from "./open-side-page.js";
import type { Entry, Sheet } from "./page-stack.js";
import { journalEntry, openReference } from "./reference.js";
import { exportEntry, fileNameOf, linkEntry, startOf } from "./sharing.js";

export function menuPage(app: App, hands: Hands, isSaved: boolean): Sheet {
  const { run } = hands;
  const abilities: Entry = {
    label: "Abilities",
    run: (): void => app.pages.open(() => abilitiesPage(hands)),
  };
  const start = startOf(run);
  const reference = (label: string, intent: "help" | "messages" | "known"): Entry => ({
    label,
    key: app.keyFor(intent),
    run: (): void => void openReference(app, run, intent),
  });
  return {
    id: "menu",
    title: "Menu",
    subtitle: [`${progressOf(run.game.view)}, seed ${start.seed}`, ...modsLines(run.origin)].join(". "),
    entries: [
      { label: "Back to the game", run: (): void => app.pages.close() },
      reference("How to play", "help"),
      reference("Past messages", "messages"),
      reference(discoveriesTitle(run.game.view.behavior), "known"),
      journalEntry(app, run),
      ...(run.game.view.hero.abilities.length > 0 ? [abilities] : []),
      {
        label: "Options",
        key: "o",
        run: (): void => openSidePage(app, ({ optionsPage }) => optionsPage(app)),
      },
      ...linkEntry(app, start),
      ...exportEntry(app, "Export the save", fileNameOf(app, start, "save.json"), () => writeRun(run)),
      { label: isSaved ? "Save and quit" : "Leave this run", key: "q", run: (): void => app.exits.leave() },
    ],
  };
}
