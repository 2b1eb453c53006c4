import { readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { lacksProgram } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { amulets, scratchFolder, startAmulets, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";
import { inTerminal } from "./support/terminal.js";

const game = smallGame({ "balance.txt": "[goal]\nid = all_win\nmeasure = win_rate\nbetween = 99 100\n" });
const brief = `--data ${game} --jobs 1 --player-option turn_limit=20`;

describe("with no reader", () => {
  async function statusOf(call: string, cwd?: string) {
    const { child, ended } = startAmulets(call.split(" "), { cwd });
    child.stdout.destroy();
    return (await ended).status;
  }

  it.each([
    ["check --set monster.*.hp=0", 1],
    [`gate 10 ${brief}`, 1],
    ["adventure check CaveRooms.txt --format json", 1],
    ["check", 0],
  ])("%s still ends with %i", async (call, status) => {
    expect(await statusOf(call, writeFolder({ "CaveRooms.txt": "Mouth\n" }))).toBe(status);
  });

  it("writes every replay, and verifies every replay", async () => {
    const cwd = writeFolder({ "bad.replay": "{}" });
    expect(await statusOf(`bot 3 ${brief} --replays all`, cwd)).toBe(0);
    expect(readdirSync(join(cwd, "all"))).toHaveLength(6);
    expect(await statusOf(`replay all/1-porter.replay bad.replay --data ${game}`, cwd)).toBe(1);
  });
});

describe("a file of 3 GB", () => {
  it.each([
    ["check --mod huge.zip", 1, "over the limit"],
    ["merge huge.zip", 2, "isn't a JSON report"],
    ["bot 1 --out huge.zip", 2, "it is kept"],
    ["bot 1 --player ./huge.zip", 2, "over the limit"],
    ["init new --full --mod mod", 2, "huge.png is over the limit"],
  ])("is refused in one line by %s", async (call, status, reason) => {
    const cwd = writeFolder({
      "huge.zip": "",
      "mod/huge.png": "",
      "mod/rules.txt": "[rules]\nheal_every = 9\n",
    });
    for (const name of ["huge.zip", "mod/huge.png"]) truncateSync(join(cwd, name), 3 * 2 ** 30);
    expect(await amulets(call.split(" "), { cwd })).toMatchObject({
      status,
      stderr: expect.stringMatching(new RegExp(`^amulets: .*${reason}.*\n$`)),
    });
  });
});

describe("replay --player", () => {
  const HANGS = `setInterval(() => {}, 1000);
    export default { create: () => ({ decide(view) {
      while (view.turn === 2);
      return { action: { type: "wait" }, reason: "waits" };
    } }) };`;
  const call = (source: string) => {
    const player = join(writeFolder({ "mine.mjs": source }), "mine.mjs");
    return ["replay", "--seed", "1", "--data", game, "--player", player, "--patience", "2"];
  };

  it.concurrent.each([
    [HANGS, 0, /waits[\s\S]*Stuck on floor 1: .*never returned, and was stopped after 2 s/],
    ["export default { create() { for (;;); } };", 0, /never returned/],
    ["for (;;);", 2, /can't be used: it never returned/],
    ["await new Promise(() => {});", 2, /can't be used/],
  ])("stops player %#, which never returns", async (source, expected, message) => {
    const { status, stdout, stderr } = await amulets(call(source));
    expect([status, stdout + stderr]).toEqual([expected, expect.stringMatching(message)]);
  });

  it.skipIf(lacksProgram("tmux"))("gives the terminal back", async () => {
    const terminal = inTerminal(call(HANGS), { AMULETS_HOME: scratchFolder() });
    await terminal.shows("Porter");
    terminal.press("End");
    await terminal.shows("Stuck");
    terminal.press("C-c");
    await terminal.shows("ended with 130");
  });
});
