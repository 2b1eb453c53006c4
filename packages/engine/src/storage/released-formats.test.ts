import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { assert, describe, expect, it } from "vitest";
import { loadGame, readReplay, verifyReplay } from "../index.js";
import { portrait } from "../testing/random-play.js";

// Players hold files like these. Every later version must open them: never write them again.
describe("format 1", () => {
  const folder = join(import.meta.dirname, "fixtures", "format-1");
  const data = loadContent({ base: readContentFolder(join(folder, "content")) }).data!;
  const open = () => loadGame(data, readFileSync(join(folder, "run.save"), "utf8"));

  it("has a save that opens whole, and plays on", () => {
    const { game, sameRules } = open();
    const { turn, depth, score, hero } = game.view;
    expect([turn, depth, score, hero.health, sameRules]).toEqual([700, 3, 457, 40, true]);
    expect(hero.pack.map(({ kind, look, count }) => `${kind?.id ?? look?.name}:${count}`)).toEqual([
      "pebble:2",
      "knife:1",
      "tonic:5",
      "coat:1",
      "regenerate:3",
      "hexblade:1",
      "detect_amulet:3",
      "heal_fully:1",
      "aggravate:1",
      "poison:1",
      "club:1",
      "hexblade:1",
      "hexblade:1",
      "fireball:1",
      "create_monster:1",
    ]);
    game.act({ type: "wait" });
    expect(game.view.turn).toBe(701);
  });

  it("has a replay that is verified, and ends where the save does", () => {
    const replay = readReplay(readFileSync(join(folder, "run.replay"), "utf8"));
    expect(replay).toMatchObject({ seed: 1, classId: "archer", steps: { length: 702 } });
    const verdict = verifyReplay(data, replay);
    assert(verdict.type === "verified", verdict.type);
    expect(portrait(verdict.game.view)).toEqual(portrait(open().game.view));
  });
});
