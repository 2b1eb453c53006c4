import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { amulets, scratchFolder, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const game = ["--data", smallGame()];
let path = "";
let recorded: { actions: string };
let turns = 0;

beforeAll(async () => {
  const folder = scratchFolder();
  const { stdout } = await amulets([
    "bot",
    "1",
    "5",
    "scribe",
    ...game,
    "--replays",
    folder,
    "--format",
    "json",
  ]);
  turns = JSON.parse(stdout).runs[0].turns;
  path = join(folder, readdirSync(folder)[0]!);
  recorded = JSON.parse(readFileSync(path, "utf8"));
});

const fileOf = (text: string) => join(writeFolder({ "run.json": text }), "run.json");

it("verifies a bot's recorded run", async () => {
  expect(await amulets(["replay", path, ...game])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      new RegExp(`verified \\d+ actions of seed 5 as scribe.*turn ${turns}\\.\n$`),
    ),
  });
});

it("says what is wrong with each file that doesn't verify", async () => {
  const actions = recorded.actions.split(" ").with(9, "wait:zzz").join(" ");
  const files = [
    { ...recorded, actions },
    { ...recorded, engineVersion: 0 },
  ].map((each) => fileOf(JSON.stringify(each)));
  const { status, stdout, stderr } = await amulets(["replay", ...files, fileOf("hello"), ...game]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(/Action 10 \(wait\).*\n.*engine version 0.*\n.*isn't an Amulets replay/);
});

it("says when the content differs", async () => {
  const outcome = await amulets(["replay", path, ...game, "--set", "monster.moth.hp=5"]);
  expect(outcome).toMatchObject({ status: 1, stderr: expect.stringContaining("other content") });
});

it("names the game and the changes that a replay was recorded with", async () => {
  const folder = scratchFolder();
  await amulets(["bot", "1", "5", "scribe", ...game, "--set", "monster.moth.hp=5", "--replays", folder]);
  const { stderr } = await amulets(["replay", join(folder, readdirSync(folder)[0]!), ...game]);
  expect(stderr).toContain(`the game '${basename(game[1]!)}' with the mod 'monster.moth.hp=5'`);
  expect(stderr).toContain("--mod");
});

it("prints a replay's actions, or a bot's reasons, in a pipe", async () => {
  const [shown, watched] = await Promise.all([
    amulets(["replay", path, "--show", ...game]),
    amulets(["replay", "--seed", "5", "--class", "scribe", ...game]),
  ]);
  const places = (text: string) =>
    text
      .split("\n")
      .slice(1)
      .map((line) => line.slice(0, 27));
  expect(places(shown.stdout)).toEqual(places(watched.stdout));
  expect(shown.stdout).toMatch(/steps (north|south|east|west)/);
  expect(watched.stdout).toMatch(
    new RegExp(`^classic plays seed 5 as scribe\n[\\s\\S]*on turn ${turns}\\.\n$`),
  );
});

it("watches a player's module", async () => {
  const source = `export default { name: "idler", create: () => ({ decide: () => ({ action: { type: "wait" }, reason: "naps" }) }) };`;
  const player = join(writeFolder({ "idler.mjs": source }), "idler.mjs");
  const { stdout } = await amulets([
    "replay",
    "--seed",
    "5",
    ...game,
    "--player",
    player,
    "--player-option",
    "turn_limit=2",
  ]);
  expect(stdout).toMatch(/naps.*\n.*naps.*\nStuck on floor 1: it ran out of turns\.\n$/);
});

it.each([
  [[], "needs a FILE"],
  [["missing.json"], 'there is no file "missing.json"'],
  [["."], "is a folder"],
  [["run.json", "--seed", "4"], "holds its own seed"],
])("refuses replay %j", async (args, reason) => {
  expect(await amulets(["replay", ...args, ...game])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  });
});
