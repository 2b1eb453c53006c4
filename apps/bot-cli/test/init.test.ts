import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SHIPPED_GAMES } from "@amulets/data";
import { expect, it } from "vitest";
import { amulets, scratchFolder, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const checked = async (cwd: string) =>
  JSON.parse((await amulets(["check", "--format", "json"], { cwd })).stdout);

it.each(SHIPPED_GAMES)(
  "starts from %s a game that has goals, its own title, and nothing to mend",
  async (name) => {
    const folder = join(scratchFolder(), "über_the-hill");
    expect((await amulets(["init", folder, "--from", name])).status).toBe(0);
    expect(await checked(folder)).toMatchObject({ diagnostics: [], read: { game: ".", mods: [] } });
    expect(read(folder, "game.txt")).toMatch(/^title *= Über The Hill$/m);
    expect(read(folder, "balance.txt")).toMatch(/^\[goal\]/m);
    expect(JSON.parse(read(folder, "package.json")).name).toBe("uber-the-hill");
  },
);

it("starts a minimal game that meets its goal, where the command has just been installed", async () => {
  const theirs = { name: "mine", scripts: { test: "true" }, dependencies: { "@amulets/bot-cli": "1.2.3" } };
  const cwd = writeFolder({ "package.json": JSON.stringify(theirs), "node_modules/thing.js": "" });
  expect((await amulets(["init", "--from", "minimal"], { cwd })).status).toBe(0);
  const written = JSON.parse(read(cwd, "package.json"));
  expect([written, written.scripts.start, written.devDependencies]).toMatchObject([
    theirs,
    "amulets dev",
    {},
  ]);
  expect(await amulets(["gate", "30", "--jobs", "1"], { cwd })).toMatchObject({ status: 0 });
});

it("starts a mod inside a game with only its content, laid over that game", async () => {
  const game = smallGame({ "mods/first/rules.txt": "[rules]\nheal_every = 9\n" });
  const folder = join(game, "mods", "second");
  await amulets(["init", folder, "--mod", join(game, "mods", "first")]);
  expect(read(folder, "mod.txt")).toMatch(/^base += \.\.\/\.\.\nneeds = \.\.\/first$/m);
  expect(existsSync(join(folder, "package.json"))).toBe(false);
  expect(await checked(folder)).toMatchObject({ diagnostics: [] });
});

it("writes nothing for a game that it doesn't know", async () => {
  const folder = join(scratchFolder(), "new");
  const { status, stderr } = await amulets(["init", folder, "--from", "minmal"]);
  expect([status, stderr, existsSync(folder)]).toEqual([2, expect.stringContaining('mean "minimal"'), false]);
});
