import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { IS_WINDOWS, lacksProgram } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { amulets, startAmulets, until } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";
import { inTerminal } from "./support/terminal.js";

/** As editors save: beside the file, and then over it. */
function saveMothHealth(game: string, health: string): void {
  const path = join(game, "monsters.txt");
  writeFileSync(`${path}~`, smallGameFiles["monsters.txt"]!.replace("hp = 4", `hp = ${health}`));
  renameSync(`${path}~`, path);
}

it("stops at the same seed on any number of threads, and says which change did it", async () => {
  const call = [
    "compare",
    "--data",
    smallGame(),
    "--until-clear",
    "--within",
    "60",
    "--each",
    "--format",
    "json",
  ];
  const sets = ["--set", "monster.moth.damage=40 50", "--set", "item.apron.defense=2"];
  const [one, two] = await Promise.all(["1", "2"].map((jobs) => amulets([...call, ...sets, "--jobs", jobs])));
  expect(two).toEqual(one);
  expect(JSON.parse(one!.stdout)).toMatchObject({
    plannedSeeds: 2000,
    all: { verdict: "harder" },
    changes: [
      { key: "monster.moth.damage", verdict: "harder" },
      { key: "item.apron.defense", noLargerThan: 0.6 },
    ],
  });
});

it("refuses a margin that is no number above 0", async () => {
  const { status, stderr } = await amulets(["compare", "--within", "5%"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("--within must be a number above 0")]);
});

describe("--watch", () => {
  it.skipIf(IS_WINDOWS)(
    "compares each save with the start, outlives a mistake, and ignores its own report",
    async () => {
      const game = smallGame();
      const out = join(game, "report.txt");
      const call = ["compare", "2", "--data", game, "--watch", "--jobs", "1", "--out", out];
      const { child, soFar, ended } = startAmulets(call);
      const rounds = (): number => soFar.stderr.split("Watching for changes").length - 1;
      await until(() => rounds() === 1);
      expect(readFileSync(out, "utf8")).toContain("Nothing to compare");
      saveMothHealth(game, "nine");
      await until(() => rounds() === 2);
      expect(soFar.stderr).toContain("'hp' should be a whole number");
      saveMothHealth(game, "9");
      await until(() => rounds() === 3);
      expect(readFileSync(out, "utf8")).toMatch(/monster\.moth\.hp +4 → 9/);
      child.kill("SIGINT");
      expect([(await ended).status, rounds()]).toEqual([130, 3]);
    },
  );

  it.skipIf(lacksProgram("tmux"))("draws as it plays, and starts again at a save", async () => {
    const game = smallGame();
    const terminal = inTerminal(["compare", "100000", "--data", game, "--watch", "--jobs", "1"], {});
    await terminal.shows("Watching for changes");
    saveMothHealth(game, "9");
    await terminal.shows(/of 100,000 seeds.*4 → 9.*All │.*●/s);
    saveMothHealth(game, "nine\nb = 1\nc = 1\nd = 1\ne = 1\nf = 1\ng = 1\nh = 1");
    await terminal.shows(/'hp' should be.*And \d+ more.*Watching for changes/s);
    saveMothHealth(game, "7");
    await terminal.shows(/of 100,000 seeds.*4 → 7.*All │.*●/s);
    expect(terminal.screen()).not.toContain("4 → 9");
    terminal.signal("SIGINT");
    await terminal.shows(/4 → 7.*All │.*ended with 130/s);
  });
});
