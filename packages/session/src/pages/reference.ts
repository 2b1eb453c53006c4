import { type Intent, textOfLine } from "@amulets/renderers";
import type { App } from "../app.js";
import { line } from "../describe/lines.js";
import type { Run } from "../play/run.js";
import { discoveriesPage } from "./discoveries.js";
import { openSidePage } from "./open-side-page.js";
import type { Entry, Sheet } from "./page-stack.js";

/** Opens the page that an intent asks for, if it is one that is only read. */
export function openReference(app: App, run: Run, intent: Intent | undefined): boolean {
  if (intent === "help") openSidePage(app, ({ helpPage }) => helpPage(app));
  else if (intent === "messages") app.pages.open(() => messagesPage(run));
  else if (intent === "known")
    app.pages.open(() => ({ ...discoveriesPage(run.game.view), entries: [journalEntry(app, run)] }));
  else return false;
  return true;
}

export function journalEntry(app: App, { game }: Run): Entry {
  return {
    label: "Journal",
    run: (): void => openSidePage(app, ({ journalPage }) => journalPage(app, game.view)),
  };
}

function messagesPage({ log }: Run): Sheet {
  const lines = log.toReversed().map((each) => line(textOfLine(each), each.tone));
  return { id: "messages", title: "Past messages", subtitle: "The latest first", sections: [{ lines }] };
}
