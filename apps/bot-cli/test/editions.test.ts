import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { dataPath, EDITIONS } from "@amulets/data";
import { newGame, recordAction, startReplay, writeReplay } from "@amulets/engine";
import { expect, it } from "vitest";
import { amulets, writeFolder } from "./support/cli.js";

const HARD: string = dataPath("mods", "hard");

/** As the first release wrote them: only the rules hash tells the game and the mods. */
function replayOf(edition: string, ...mods: string[]): string {
  const { data } = loadContent({
    base: readContentFolder(dataPath(edition)),
    mods: mods.map(readContentFolder),
  });
  const game = newGame(data!, { seed: 1, classId: "diver" });
  const replay = startReplay(game);
  game.act({ type: "search" });
  recordAction(replay, { type: "search" }, game);
  return writeReplay(replay);
}

const replays = (...mods: string[]) => ({
  cwd: writeFolder({ "1.json": replayOf(EDITIONS[0]!, ...mods), "2.json": replayOf(EDITIONS[1]!, ...mods) }),
});

it("calls the released rules amulets-1", async () => {
  const { stdout } = await amulets(["check", "--data", "amulets-1", "--format", "json"]);
  expect(JSON.parse(stdout).rulesHash).toBe("232c7b7b2ef2c2bd");
});

it("finds each edition's replay by its hash, under the mods and by the path that were given", async () => {
  const call = ["replay", "1.json", "2.json", "--mod", HARD, "--data", dataPath("amulets")];
  const { status, stdout, stderr } = await amulets(call, replays(HARD));
  expect([status, stdout.match(/verified/g)?.length]).toEqual([0, 2]);
  expect(stderr).toMatch(/^Reading amulets-\d, the edition that it was recorded with\.\n$/);
});

it("needs no option for a replay with no mods", async () => {
  expect((await amulets(["replay", "1.json", "2.json"], replays())).status).toBe(0);
});

it("keeps to an edition that is asked for by its number", async () => {
  const { status, stdout, stderr } = await amulets(
    ["replay", "1.json", "2.json", "--data", "amulets-1"],
    replays(),
  );
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringMatching(/^1\.json: verified.*\n$/),
    expect.stringContaining("2.json: It was recorded with other content"),
  ]);
});
