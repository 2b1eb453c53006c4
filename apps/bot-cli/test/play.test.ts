import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lacksProgram } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { amulets, scratchFolder, writeFolder } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";
import { inTerminal } from "./support/terminal.js";

const HOSTILE = "\x1b]2;owned\x07rat";
const SOFT = "[rules]\nmonsters_base = 0\n";
const game = smallGame();
const start = ["--data", game, "--seed", "42", "--class", "porter"];
const play = (args: string[], home = scratchFolder(), env = {}) =>
  inTerminal(args, { AMULETS_HOME: home, ...env });

describe.skipIf(lacksProgram("tmux"))("in a terminal", { timeout: 120_000 }, () => {
  it("plays a bare seed, keeps a second process out, and goes on after a kill", async () => {
    const home = scratchFolder();
    const first = play(["42", "--data", game], home);
    await first.shows("Who goes down?");
    first.press("1", "s", ".", "s");
    await first.shows(/Turn 3 +Seed 42/);

    const second = play(["play", "--data", game], home);
    await second.shows(/Continue +Porter, floor 1, turn 3/);
    second.press("c");
    await second.shows("open in another terminal");

    first.signal("SIGKILL");
    await first.shows("ended with 137");
    second.press("Enter");
    await second.shows(/Turn 3 +Seed 42[\s\S]*Welcome back/);
  });

  it("plays with Caps Lock on, and lists a run that another terminal begins under a mod", async () => {
    const home = scratchFolder();
    const title = play(["play", "--data", game], home);
    await title.shows("New game");
    const modded = play(
      ["play", ...start, "--mod", join(writeFolder({ "soft/rules.txt": SOFT }), "soft")],
      home,
    );
    await modded.shows("Mods soft");
    modded.press("S", "S");
    await modded.shows("Turn 2");

    await title.shows(/Continue with soft +Porter, floor 1, turn 2/);
    title.press("Enter");
    await title.shows(/the mod\W+soft[\s\S]*--mod/);
  });

  it("plays on after Ctrl-Z where no shell could bring it back", async () => {
    const terminal = play(["play", ...start]);
    await terminal.shows("Porter");
    terminal.press("C-z", "s");
    await terminal.shows("Turn 1");
  });

  it("follows the window's size", async () => {
    const terminal = play(["play", ...start]);
    await terminal.shows("Porter");
    terminal.resize(30, 8);
    await terminal.shows("too small");
    terminal.resize(120, 40);
    await terminal.shows(/^(.*\n){39}.{111}Esc Menu\n$/);
  });

  it.each([
    ["quitting", ["Escape", "q", "q"], 0],
    ["Ctrl-C", ["C-c"], 130],
    ["SIGTERM", undefined, 143],
  ])("restores the terminal after %s", async (_, keys, status) => {
    const terminal = play(["play", ...start]);
    const modes = () =>
      ["alternate_on", "cursor_flag", "mouse_any_flag", "wrap_flag"].map(terminal.fact).join();
    await terminal.shows("Porter");
    expect(modes()).toBe("1,0,1,0");
    if (keys) terminal.press(...keys);
    else terminal.signal("SIGTERM");
    await terminal.shows(`ended with ${status}`);
    expect([modes(), terminal.hasItsOldModes()]).toEqual(["0,1,0,1", true]);
  });

  it.each([
    ["", true],
    ["1", false],
  ])("with NO_COLOR='%s', has colour: %s", async (value, hasColor) => {
    const terminal = play(["play", ...start], scratchFolder(), { NO_COLOR: value });
    await terminal.shows("Porter");
    expect(/\[[34][0-8][;m]/.test(terminal.screen("-e"))).toBe(hasColor);
  });

  it("shows an escape sequence in a name as text, to the death, and files the run", async () => {
    const home = scratchFolder();
    const monsters = smallGameFiles["monsters.txt"]!.replace("name = moth", `name = ${HOSTILE}`);
    const sets = [
      "monster.moth.damage=99 99",
      "monster.moth.hp=999",
      "rules.arrivals_every=1",
      "rules.arrivals_hunt=yes",
      "monster.moth.traits=opens_doors",
    ];
    const content = [
      "--data",
      smallGame({ "monsters.txt": monsters }),
      ...sets.flatMap((set) => ["--set", set]),
    ];
    const terminal = play(["play", "--seed", "42", "--class", "porter", ...content], home);
    await terminal.shows("Porter");
    terminal.press("-N", "150", ".");
    await terminal.shows("Your best score yet!");
    expect(terminal.screen()).toContain("Killed by a \\x1b]2;owned\\x07rat on floor 1.");
    expect(terminal.fact("pane_title")).not.toBe("owned");

    const files = readdirSync(home, { recursive: true, encoding: "utf8" }).map((name) => join(home, name));
    expect(readFileSync(files.find((name) => name.endsWith(".txt"))!, "utf8")).not.toContain("\x1b");
    const replay = files.find((name) => /replays\/.*json$/.test(name))!;
    const { status, stdout } = await amulets(["replay", replay, ...content]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("Killed by a \\x1b]2;owned")]);
  });

  it("watches a bot, and hands over", async () => {
    const terminal = play(["replay", ...start, "--player", "classic"]);
    await terminal.shows("classic plays seed 42");
    terminal.press("End");
    await terminal.shows(/(Won|Killed by .*), on turn \d+/);
    terminal.press("Home", "t");
    await terminal.shows("You take over");
    terminal.press("Escape", "q");
    await terminal.shows("ended with 0");
  });
});

it.each([
  [[], "play needs a terminal"],
  [["--class", "bard"], "the classes are porter, scribe"],
  [["--seed", "0"], "the seed must be a whole number"],
])("refuses play %j in a pipe", async (args, reason) => {
  const outcome = await amulets(["play", "--data", game, ...args]);
  expect(outcome).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(reason) });
});
