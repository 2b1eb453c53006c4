import { mkdirSync, mkdtempSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { changesIn } from "./watch.js";

it("sees a file put back with an old date, a picture, and a folder that is deleted and made again", async () => {
  const root = mkdtempSync(join(tmpdir(), "amulets-watch-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const game = join(root, "game");
  const make = (path: string) => {
    mkdirSync(join(game, "art"), { recursive: true });
    writeFileSync(join(game, path), "hp = 5");
  };
  make("monsters.txt");
  const changes = changesIn([game])[Symbol.asyncIterator]();
  const putBack = () => {
    writeFileSync(join(root, "backup"), "hp = 6");
    utimesSync(join(root, "backup"), 1, 1);
    renameSync(join(root, "backup"), join(game, "monsters.txt"));
  };
  const remove = () => rmSync(game, { recursive: true });
  for (const change of [putBack, () => make("art/crab.png"), remove, () => make("items.txt")]) {
    change();
    expect((await changes.next()).done).toBe(false);
  }
});
