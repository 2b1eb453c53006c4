import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { amulets, scratchFolder, writeFolder } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";

const read = (folder: string, name: string) => readFileSync(join(folder, name), "utf8");
const hashOf = async (...args: string[]) =>
  JSON.parse((await amulets(["check", ...args, "--format", "json"])).stdout).rulesHash;

const mod = writeFolder({
  "monsters.txt": "[monster]\nid = moth\nhp += 50%\n",
  "sounds.txt": "[sound]\nevent = hit\nfiles = thud.wav\n",
  "sounds/thud.wav": "RIFF",
});

describe("init", () => {
  it("starts a mod that passes check and changes nothing", async () => {
    const [game, folder] = [smallGame(), join(scratchFolder(), "new", "mod")];
    const { status, stdout } = await amulets(["init", folder, "--data", game]);
    expect([status, stdout]).toEqual([0, expect.stringContaining(`cd ${folder}`)]);
    expect(await hashOf(folder)).toBe(await hashOf(game));
    expect(await hashOf(game, "--mod", folder)).toBe(await hashOf(game));
  });

  it("copies a whole game, with its mods and their sounds", async () => {
    const [game, folder] = [smallGame(), scratchFolder()];
    await amulets(["init", folder, "--full", "--data", game, "--mod", mod]);
    expect(await hashOf(folder)).toBe(await hashOf(game, "--mod", mod));
    expect(read(folder, "sounds/thud.wav")).toBe("RIFF");
  });

  it("leaves a folder that has files alone", async () => {
    const folder = writeFolder({ "diary.md": "mine" });
    expect((await amulets(["init", folder])).status).toBe(2);
    expect(readdirSync(folder)).toEqual(["diary.md"]);
  });
});

describe("apply", () => {
  it("folds a mod into the game's files, which then give the mod's rules hash", async () => {
    const game = smallGame();
    const expected = await hashOf(game, "--mod", mod);
    expect((await amulets(["apply", mod, "--data", game, "--dry-run"])).stdout).toMatch(
      /^(Would write .*\n){3}$/,
    );
    expect(existsSync(join(game, "sounds.txt"))).toBe(false);
    expect((await amulets(["apply", mod, "--data", game])).status).toBe(0);
    expect(await hashOf(game)).toBe(expected);
    expect(read(game, "monsters.txt")).toBe(smallGameFiles["monsters.txt"].replace("hp = 4", "hp = 6"));
    expect(read(game, "sounds/thud.wav")).toBe("RIFF");
  });

  it.each([
    ["the mod has a mistake", {}, ["--set", "rules.heal_every=0"], 1],
    ["a sound would be lost", { "sounds/thud.wav": "older" }, [], 1],
    ["--out has files", {}, ["--out", mod], 2],
  ])("writes nothing when %s", async (_, files, args, status) => {
    const game = smallGame(files);
    expect((await amulets(["apply", mod, "--data", game, ...args])).status).toBe(status);
    expect(read(game, "monsters.txt")).toBe(smallGameFiles["monsters.txt"]);
  });

  it("never changes the shipped game", async () => {
    expect(await amulets(["apply", mod])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--data"),
    });
  });
});
