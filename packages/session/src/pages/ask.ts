import type { App } from "../app.js";
import { line } from "../describe/lines.js";
import type { Entry } from "./page-stack.js";

/** Opens a question of the session's own. The first choice should be the one that loses nothing. */
export function ask(app: App, title: string, text: string, entries: readonly Entry[]): void {
  app.pages.open(() => ({ id: "question", title, sections: [{ lines: [line(text)] }], entries }));
}
