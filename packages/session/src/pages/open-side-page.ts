import type { App } from "../app.js";
import type { Sheet } from "./page-stack.js";

type SidePages = typeof import("./side-pages.js");

let fetched: SidePages | undefined;

export async function fetchSidePages(): Promise<SidePages> {
  fetched ??= await import("./side-pages.js");
  return fetched;
}

/** At once, if they have been fetched. */
export function openSidePage(app: App, make: (pages: SidePages) => Sheet): void {
  const open = (pages: SidePages): void => app.pages.open(() => make(pages));
  if (fetched) open(fetched);
  else app.task("That page can't be opened", () => fetchSidePages().then(open));
}

/** With one run's marked. */
export function openScores(app: App, markedRunId?: string): void {
  app.task("The scores can't be read", async () => (await fetchSidePages()).showScores(app, markedRunId));
}
