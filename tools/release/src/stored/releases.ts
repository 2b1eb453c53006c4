import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { repoRoot } from "@amulets/testing";

const FIXTURES: string = join(repoRoot, "tools", "release", "fixtures");

/** The folder of what one release wrote, and of the content that it wrote it on. */
export class Release {
  constructor(readonly name: string) {}

  path(...parts: readonly string[]): string {
    return join(FIXTURES, this.name, ...parts);
  }

  text(...parts: readonly string[]): string {
    return readFileSync(this.path(...parts), "utf8");
  }

  json<Shape>(...parts: readonly string[]): Shape {
    return JSON.parse(this.text(...parts));
  }

  /** Works in a copy of some of its folders, which is then removed. */
  async inCopyOf<Result>(
    folders: readonly string[],
    work: (copy: string) => Promise<Result>,
  ): Promise<Result> {
    const copy = mkdtempSync(join(tmpdir(), "amulets-stored-"));
    try {
      for (const folder of folders) cpSync(this.path(folder), join(copy, folder), { recursive: true });
      return await work(copy);
    } finally {
      rmSync(copy, { recursive: true, force: true });
    }
  }

  game(): GameData {
    return loadGameFolder(this.path("game"));
  }

  /** The game that it shipped, with some of the mods that came with it. */
  shippedGame(mods: readonly string[]): GameData {
    const folders = mods.map((mod) => this.path("data", "mods", mod));
    return loadGameFolder(this.path("data", "amulets"), folders);
  }
}

export const releases: readonly Release[] = readdirSync(FIXTURES).map((name) => new Release(name));

function loadGameFolder(base: string, mods: readonly string[] = []): GameData {
  const { data, diagnostics } = loadContent({
    base: readContentFolder(base),
    mods: mods.map((mod) => readContentFolder(mod)),
  });
  if (data === undefined) throw new Error(diagnostics.map(({ message }) => message).join("\n"));
  return data;
}
