import { readdirSync } from "node:fs";
import { lacksProgram } from "@amulets/testing";
import { expect, it } from "vitest";
import { amulets, scratchFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";
import { inTerminal } from "./support/terminal.js";

it("suggests the monster that was meant", async () => {
  const { status, stderr } = await amulets(["fight", "earwog"], { cwd: smallGame() });
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('no monster "earwog"; did you mean "earwig"?'),
  ]);
});

it.skipIf(lacksProgram("tmux"))("puts the hero in a room with the monster, and saves nothing", async () => {
  const home = scratchFolder();
  const args = ["fight", "--data", smallGame(), "--class", "scribe", "--seed", "1", "--", "bailiff"];
  const terminal = inTerminal(args, { AMULETS_HOME: home });
  await terminal.shows(/Scribe[\s\S]*bailiff/i);
  terminal.press(...Array<string>(12).fill("Right"));
  await terminal.shows(/bailiff hits you/i);
  expect(readdirSync(home, { recursive: true }).filter((name) => /save|score/.test(`${name}`))).toEqual([]);
});
