import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import type { Action } from "@amulets/engine";
import { type Command, openSession, type Page, type Session } from "@amulets/session";
import { fileStore } from "@amulets/session/node";
import type { Release } from "./releases.js";

/** The names that a player's files are kept under: plain ones, and some that no file system would take. */
export const SHELVES: readonly { game: string; mods: string[] }[] = [
  { game: "old", mods: [] },
  { game: "games/Größe: 2", mods: ["hard", "../My Mod"] },
];

/** A person at a session on a release's game, with their files in a folder. */
export class Sitting {
  private constructor(readonly session: Session) {}

  static async open(release: Release, home: string, shelf: (typeof SHELVES)[number]): Promise<Sitting> {
    let seed = Math.floor(Math.random() * 2 ** 31);
    const host = {
      now: (): Date => new Date(2030, 0, 2, 12, 4, 5),
      randomSeed: (): number => ++seed,
      schedule: (): (() => void) => (): void => {},
      isGraphical: true,
    };
    return new Sitting(await openSession({ ...shelf, data: release.game(), store: fileStore(home), host }));
  }

  get page(): Page {
    return this.session.state.page!;
  }

  send(command: Command): Promise<void> {
    this.session.send(command);
    return this.session.settled();
  }

  play(steps: readonly { readonly action: Action }[]): Promise<void> {
    for (const { action } of steps) this.session.send({ type: "act", action });
    return this.session.settled();
  }

  choose(label: string): Promise<void> {
    const index = this.page.choices.findIndex((choice) => choice.label.includes(label));
    if (index < 0) throw new Error(`"${this.page.title}" offers no "${label}".`);
    return this.send({ type: "choose", index });
  }
}

/** Every file under a folder, by its path from there. */
export function textsUnder(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}
