import { realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { amulets, writeFolder } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";

const game = realpathSync(
  smallGame({ "art/notes.md": "", "mods/tough/monsters.txt": "[monster]\nid = moth\nhp += 73\n" }),
);
const mod = join(game, "mods", "tough");

it("reads the game that it is run in or below, and says which", async () => {
  const bot = await amulets(["bot", "1", "--jobs", "1"], { cwd: join(game, "art") });
  expect(bot).toMatchObject({
    stdout: expect.stringContaining("Porter"),
    stderr: `Reading the game in ${game}.\n`,
  });
  expect((await amulets(["check"], { cwd: game })).stdout).toContain(`2 classes of the game in ${game}.`);
});

it("fails in a game that has lost a file", async () => {
  const { "vaults.txt": _, ...rest } = smallGameFiles;
  const { status, stdout } = await amulets(["check"], { cwd: writeFolder(rest) });
  expect([status, stdout]).toEqual([1, expect.stringContaining("vaults.txt")]);
});

it("lays the mod that it is run in once, over the game above it or else the one that ships", async () => {
  for (const args of [[], ["--mod", "."]]) {
    expect((await amulets(["hits", ...args], { cwd: mod })).stdout).toMatch(/^moth +1-3 +77 /m);
  }
  const alone = await amulets(["check"], { cwd: writeFolder({ "RULES.TXT": "[rules]\nheal_evry = 3\n" }) });
  expect(alone).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("ships with Amulets, with the mod"),
  });
});

it("lets a named game win, and changes no files that weren't named", async () => {
  const other = smallGame();
  const { stdout, stderr } = await amulets(["check", other, "--format", "json"], { cwd: mod });
  expect([JSON.parse(stdout).read, stderr]).toEqual([{ game: other, mods: [] }, ""]);
  expect((await amulets(["apply", "--set", "rules.heal_every=9"], { cwd: mod })).status).toBe(2);
});

const family = writeFolder({
  ...Object.fromEntries(Object.entries(smallGameFiles).map(([name, text]) => [`moths/${name}`, text])),
  "tough/monsters.txt": "[monster]\nid = moth\nhp += 73\n",
  "tougher/mod.txt": "[mod]\nbase = ../moths\nneeds = tough\n",
  "tougher/monsters.txt": "[monster]\nid = moth\nhp += 100%\n",
  "lost/mod.txt": "[mod]\nneeds = toug\n",
});

it("lays a mod over the base and the mods that it names, wherever it is named from", async () => {
  const inside = await amulets(["hits"], { cwd: join(family, "tougher") });
  expect(inside.stdout).toMatch(/^moth +1-3 +154 /m);
  expect(inside.stderr).toMatch(/^Reading the game in ...moths, with the mods ...tough, .*tougher.\n$/);
  expect((await amulets(["hits", "--mod", "tougher"], { cwd: family })).stdout).toBe(inside.stdout);
  expect((await amulets(["check", "tougher"], { cwd: family })).status).toBe(0);
});

it("gives a mistake in a mod.txt as any other", async () => {
  const options = { cwd: join(family, "lost"), env: { GITHUB_WORKSPACE: realpathSync(family) } };
  expect(await amulets(["check", "--format", "github"], options)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^::error file=lost.mod.txt,line=2,.*did you mean 'tough'/),
  });
  expect(await amulets(["bot"], options)).toMatchObject({ status: 1, stdout: "" });
});

it("compares the mod that it is run in with what lies under it, unless a change is named", async () => {
  const hashes = async (...args: string[]) => {
    const call = ["compare", "1", "--jobs", "1", "--player-option", "turn_limit=5", "--format", "json"];
    const { stdout } = await amulets([...call, ...args], { cwd: join(family, "tougher") });
    return [JSON.parse(stdout).base.rulesHash, JSON.parse(stdout).candidate.rulesHash];
  };
  const under = await amulets(["check", "moths", "--mod", "tough", "--format", "json"], { cwd: family });
  const [base, withMod] = await hashes();
  expect(base).toBe(JSON.parse(under.stdout).rulesHash);
  expect((await hashes("--set", "rules.heal_every=9"))[0]).toBe(withMod);
});

it("takes no stray file for a mod", async () => {
  expect(await amulets(["check"], { cwd: writeFolder({ "items.txt": "milk\neggs\n" }) })).toEqual({
    status: 0,
    stdout: expect.stringContaining("of the game that ships with Amulets."),
    stderr: "",
  });
});

it("reads the adventure that it is run in", async () => {
  const { status, stderr } = await amulets(["adventure", "check"], {
    cwd: writeFolder({ "CaveRooms.txt": "Mouth\n" }),
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining("Reading the adventure in")]);
});
