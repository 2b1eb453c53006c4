import type { App } from "../app.js";
import { folderFor } from "../storage/folders.js";
import type { Sight, Subject } from "./sights.js";

/** How a kind is listed among what a player has met. One game's mods and runs all share its entries. */
export function entryFor({ setup }: App, subject: Subject, id: string): string {
  return `${folderFor(setup.game, [])} ${subject}.${id}`;
}

export function noteInJournal(app: App, sights: readonly Sight[]): void {
  const { preferences } = app;
  const entries = sights.map(({ subject, kind }) => entryFor(app, subject, kind.id));
  const news = entries.filter((entry) => !preferences.current.journal.includes(entry));
  if (news.length > 0)
    preferences.change((old) => ({ ...old, journal: [...new Set([...old.journal, ...news])] }));
}
