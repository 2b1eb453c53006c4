import type { App } from "../app.js";
import type { Sheet } from "./page-stack.js";

type SidePages = typeof import("./side-pages.js");

export function openSidePage(app: App, make: (pages: SidePages) => Sheet): void {
  app.task("That page can't be opened", async () => {
    const pages = await import("./side-pages.js");
    app.pages.open(() => make(pages));
  });
}

/** With one run's marked. */
export function openScores(app: App, markedRunId?: string): void {
  app.task("The scores can't be read", async () =>
    (await import("./side-pages.js")).showScores(app, markedRunId),
  );
}
