import { readdirSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";
import { expect, it } from "vitest";
import { amulets, startAmulets, until, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const game = smallGame();
const misspelt = writeFolder({ "monsters.txt": "[monster]\nid = moth\ntraits = slw\n" });
const path = join(misspelt, "monsters.txt");

it("passes the shipped game with every shipped mod, and warns of nothing", async () => {
  const folder = join(repoRoot, "data", "mods");
  const mods = readdirSync(folder).flatMap((name) => ["--mod", join(folder, name)]);
  const { status, stdout } = await amulets(["check", ...mods]);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/^No mistakes in \d+ monsters.* Rules hash [\da-f]{16}\.\n$/),
  ]);
});

it("shows a mistake on stdout with its line, a caret and a hint", async () => {
  expect(await amulets(["check", game, "--mod", misspelt])).toEqual({
    status: 1,
    stdout: `${path}:3: unknown trait 'slw'\n    | traits = slw\n    |          ^^^\n    hint: did you mean 'slow'?\n`,
    stderr: "1 error.\n",
  });
});

it("writes JSON and annotations", async () => {
  const call = (format: string) => amulets(["check", "--data", game, "--mod", misspelt, "--format", format]);
  expect(JSON.parse((await call("json")).stdout)).toMatchObject({
    formatVersion: 1,
    ok: false,
    errors: 1,
    diagnostics: [
      { severity: "error", code: "unknown-word", file: path, line: 3, column: 10, fix: { text: "slow" } },
    ],
  });
  expect((await call("github")).stdout).toMatch(
    /^::error file=.*monsters\.txt,line=3,col=10,.*::unknown trait 'slw'%0Adid you mean 'slow'\?\n$/,
  );
});

it("exits 0 on warnings, which come from the content, the rules of play and the icons", async () => {
  const sets = ["monster.moth.hp=99999", "item.apron.frequency=0", "tile.trap.icon=wolf-trapp"].flatMap(
    (each) => ["--set", each],
  );
  const withTiles = smallGame({ "tiles.txt": "[tile]\nid = trap\nicon = wolf-trap" });
  const { status, stdout } = await amulets(["check", withTiles, ...sets, "--format", "plain"]);
  expect(status).toBe(0);
  expect(stdout.split("\n").filter((line) => line.startsWith("--set"))).toEqual([
    "--set item.apron.frequency=0: warning: the item 'apron' can never appear",
    "--set monster.moth.hp=99999: warning: no class can kill the monster 'moth'",
    "--set tile.trap.icon=wolf-trapp: warning: no icon is called 'wolf-trapp'",
  ]);
});

it.each([
  [["absent"]],
  [[game, "--data", misspelt]],
  [[game, "--format", "xml"]],
  [[game, "--set", "nonsense"]],
])("takes wrong call %# as one", async (args) => {
  const { status, stdout, stderr } = await amulets(["check", ...args]);
  expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/^amulets: .+\n$/)]);
});

it("checks again whenever a file changes, while it watches", async () => {
  const mod = writeFolder({ "rules.txt": "" });
  const { child, soFar, ended } = startAmulets(["check", game, "--mod", mod, "--watch"]);
  await until(() => soFar.stdout.includes("No mistakes"));
  writeFolder({ "items.txt": "oops" }, mod);
  await until(() => soFar.stdout.includes("items.txt:1: expected"));
  writeFolder({ "items.txt": "# fine" }, mod);
  await until(() => /expected.*No mistakes/s.test(soFar.stdout));
  child.kill("SIGINT");
  expect((await ended).stderr).toContain("Watching for changes");
});
