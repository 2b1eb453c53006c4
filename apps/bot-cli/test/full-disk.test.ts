import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dataPath } from "@amulets/data";
import { IS_WINDOWS, lacksProgram } from "@amulets/testing";
import { contentsOf, fullDisks } from "@amulets/testing/full-disk";
import { beforeAll, describe, expect, it } from "vitest";
import { amulets, scratchFolder, writeFolder } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";
import { inTerminal } from "./support/terminal.js";

const game = smallGame({ "balance.txt": "[goal]\nid = any\nmeasure = win_rate\nbetween = 0 100\n" });
const brief = `--data ${game} --jobs 1 --player-option turn_limit=20`;
const report = join(scratchFolder(), "report.json");
const OLD_PAGE = "<!doctype html>\nan earlier report\n";
const SAYS_SO = /^amulets: can't write \S.*: (file too large|no space left on device).*\n$/;

beforeAll(() => amulets(`bot 2 ${brief} --out ${report}`.split(" ")));

describe.skipIf(IS_WINDOWS).each(fullDisks())("$name", (disk) => {
  it.each([
    "check --set monster.*.hp=0 --set item.*.frequency=x --set rules.x=1 --format json --out old.html",
    "hits --data amulets-1 --out old.html",
    `bot 2 ${brief} --out old.html`,
    `bot 2 ${brief} --out new.json`,
    `bot 2 --data ${game} --jobs 1 --replays replays`,
    `merge ${report} --out old.html`,
    `compare 1 ${brief} --set monster.*.hp+=1 --format html --out old.html`,
    `gate 1 ${brief} --format html --out old.html`,
    `sweep rules.heal_every=4..5 1 ${brief} --format html --out old.html`,
    "adventure check --format dot --out made/for/map.dot",
    "init new",
    "init new --full",
    "apply --data game --set rules.heal_every=9 --set item.tonic.frequency=9",
    "apply --data game --set rules.heal_every=9 --out new",
  ])("says so and changes nothing: %s", async (call) => {
    const folder = writeFolder({ "old.html": OLD_PAGE });
    writeFolder(smallGameFiles, join(folder, "game"));
    mkdirSync(join(folder, "replays"));
    const before = contentsOf(folder);
    const { status, stderr } = await amulets(call.split(" "), { prefix: disk.prefix(folder) });
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(SAYS_SO) });
    expect(contentsOf(folder)).toEqual(before);
  });

  it("shows what tune found, though it can't write the mod", async () => {
    const goal =
      "[goal]\nid = tough\nmeasure = hits_to_kill\nclass = porter\nmonster = moth\nbetween = 4 6\n";
    const folder = scratchFolder();
    const call = `tune --data ${smallGame({ "balance.txt": goal })} --vary monster.moth.hp=1..60 --jobs 1 --out tuned`;
    expect(await amulets(call.split(" "), { prefix: disk.prefix(folder, 0) })).toEqual({
      status: 1,
      stdout: expect.stringContaining("monster.moth.hp"),
      stderr: expect.stringMatching(SAYS_SO),
    });
    expect(contentsOf(folder)).toEqual({});
  });

  it("says so when stdout is a file", async () => {
    const prefix = [...disk.prefix(scratchFolder()), "sh", "-c", '"$@" >hits.txt', "sh"];
    expect(await amulets(["hits", "--data", "amulets-1"], { prefix })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(SAYS_SO),
    });
  });

  it("keeps the old report when a batch runs out of room midway, and goes on from there later", async () => {
    const cwd = writeFolder({ "old.html": OLD_PAGE });
    const call = `bot 12 ${brief} --out old.html`.split(" ");
    const cut = await amulets(call, { prefix: disk.prefix(cwd, 8192) });
    expect(cut).toMatchObject({ status: 1, stderr: expect.stringMatching(SAYS_SO) });
    expect(readFileSync(join(cwd, "old.html"), "utf8")).toBe(OLD_PAGE);
    expect(await amulets(call, { cwd })).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("going on"),
    });
    expect(contentsOf(cwd)).toEqual({ "old.html": expect.stringContaining("24 runs") });
  });

  it.skipIf(lacksProgram("tmux"))("keeps the terminal's save, and shows a banner", async () => {
    const home = scratchFolder();
    // It has no ground to give a hint on, which would rightly be noted among the options.
    const play = ["play", "--data", dataPath("amulets-1")];
    const first = inTerminal([...play, "--seed", "42", "--class", "diver"], { AMULETS_HOME: home });
    await first.shows("Turn 0");
    first.press("s");
    await first.shows("Turn 1");
    first.press("C-c");
    await first.shows("ended with");
    expect(readdirSync(home, { recursive: true })).toContainEqual(expect.stringMatching(/.save\.json$/));
    const before = contentsOf(home);

    const second = inTerminal(play, { AMULETS_HOME: home }, disk.prefix(home, 4096));
    await second.shows("Continue");
    second.press("c");
    await second.shows("Turn 1");
    second.press("s");
    await second.shows("Turn 2");
    await second.shows("This run isn't being saved");
    second.press("C-c");
    await second.shows("ended with");
    expect(contentsOf(home)).toEqual(before);
  });
});
