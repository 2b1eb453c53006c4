import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lacksProgram, lacksReference, referencePath } from "@amulets/testing";
import { under } from "@amulets/testing/files";
import { describe, expect, it } from "vitest";
import { amulets, type Outcome, scratchFolder, writeFolder } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";

const goal = (id: string, keys: string) => `[goal]\nid = ${id}\n${keys.replaceAll("; ", "\n")}\n`;
const game = smallGame();
const frail = writeFolder({ "classes.txt": "[class]\nid = porter\nhp = 1\n" });

function jsonOf({ stdout, stderr, status }: Outcome) {
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return JSON.parse(stdout);
}

const compared = async (...args: string[]) => jsonOf(await amulets(["compare", ...args, "--format", "json"]));

describe("compare", () => {
  it("plays nothing when both sides are the same, and says what --player-option does", async () => {
    const { status, stdout } = await amulets(["compare", "100000", "--player-option", "drink_below=10"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Nothing to compare\n.*--player-option go to both sides/s);
  });

  it("finds a mod harder for its class, and counts as bot does", async () => {
    const result = await compared("20", "7", "--data", game, "--mod", frail);
    expect(result.classes.porter.verdict).toBe("harder");
    expect(result.classes.scribe).toMatchObject({
      changedRuns: 0,
      verdict: "unclear",
      difference: { value: 0 },
    });
    const report = jsonOf(await amulets(["bot", "20", "7", "--data", game, "--format", "json"]));
    expect(report.all).toMatchObject(result.all.base);
    expect(result.base.rulesHash).toBe(report.rulesHash);
  });

  it("lays a base mod under both versions, also under another base", async () => {
    const result = await compared("2", "--data", game, "--base", smallGame(), "--base-mod", frail);
    expect(result.base.rulesHash).toBe(result.candidate.rulesHash);
    expect(result.all.changedRuns).toBe(0);
  });

  describe.skipIf(lacksProgram("git"))("with a git revision", () => {
    function repository(files: Record<string, string>) {
      const root = writeFolder(files);
      const identity = [
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
      ];
      const git = (...args: string[]) =>
        execFileSync("git", ["-C", root, ...identity, ...args], { encoding: "utf8" });
      git("init", "-q", "-b", "main");
      git("add", ".");
      git("commit", "-qm", "Start");
      return { root, git };
    }
    const inFolder = (folder: string) => under(folder, smallGameFiles);
    const edited = smallGameFiles["classes.txt"]!.replace("hp = 20", "hp = 1");

    it("reads the game as it was, and leaves the working tree alone", async () => {
      const { root, git } = repository(inFolder("my game"));
      writeFolder({ "my game/classes.txt": edited }, root);
      const result = await compared("3", "--data", join(root, "my game"), "--base", "git:main");
      const expected = await compared("3", "--data", game, "--mod", frail);
      expect(result).toEqual(expected);
      expect(git("status", "--porcelain")).toBe(' M "my game/classes.txt"\n');
      expect(git("stash", "list")).toBe("");
    });

    it("reads a mod as it was, over the game that ships", async () => {
      const { root } = repository({ "mod/rules.txt": "[rules]\nheal_every = 97\n" });
      const args = [
        "compare",
        "1",
        "--mod",
        "mod",
        "--base",
        "git:HEAD",
        "--player-option",
        "turn_limit=20",
        "--format",
        "json",
      ];
      const result = jsonOf(await amulets(args, { cwd: root }));
      expect(result.base.rulesHash).toBe(result.candidate.rulesHash);
    });

    it("says what it can't find", async () => {
      const { root } = repository(inFolder("game"));
      for (const [folder, base, message] of [
        [join(root, "game"), "git:nope", 'no revision "nope"'],
        [join(root, "game"), "git:--all", 'no revision "--all"'],
      ] as const) {
        const outcome = await amulets(["compare", "1", "--data", folder, "--base", base]);
        expect(outcome).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
      }
    });
  });

  describe.skipIf(lacksReference())("on the original's data", () => {
    it("finds the Mage harder without lightning", async () => {
      const change = [
        "--data",
        referencePath("samples", "book"),
        "--set",
        "class.mage.gifts-=lightning_by_heart",
      ];
      const { all } = await compared("15", "1", "mage", ...change, "--measure", "mean_floor");
      expect(all.verdict).toBe("harder");
    });
  });
});

describe("gate", () => {
  const guarded = smallGame({
    "balance.txt": goal("porter_wins", "measure = win_rate; class = porter; between = 12 100"),
  });

  it("passes the game, and fails a change that breaks its goal, on that goal's line", async () => {
    expect(await amulets(["gate", "--budget", "40", "--data", guarded])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("1 met"),
    });
    const summary = join(scratchFolder(), "summary.md");
    const env = { GITHUB_WORKSPACE: guarded, GITHUB_STEP_SUMMARY: summary };
    const broken = await amulets(["gate", "--data", guarded, "--mod", frail, "--format", "github"], { env });
    expect(broken.status).toBe(1);
    expect(broken.stdout).toMatch(/^::error file=balance.txt,line=5,title=Goal porter_wins is missed::/);
    expect(readFileSync(summary, "utf8")).toContain("## The gate fails");
  });

  it("fails an unclear goal only when strict", async () => {
    const call = ["gate", "2", "5", "--data", guarded, "--mod", frail];
    expect((await amulets(call)).status).toBe(0);
    expect((await amulets([...call, "--strict"])).status).toBe(1);
  });
});

it("sweep gives a row for each value", async () => {
  const call = ["sweep", "class.porter.hp=1..81:80", "10", "1", "porter", "--data", game, "--format", "json"];
  const out = join(scratchFolder(), "sweep.json");
  expect(await amulets([...call, "--out", out])).toMatchObject({ status: 0, stdout: "" });
  const [weak, strong] = JSON.parse(readFileSync(out, "utf8")).points;
  expect([weak.value, strong.value, strong.runs]).toEqual([1, 81, 10]);
  expect(strong.all.low).toBeGreaterThan(weak.all.high);
});

describe("tune", () => {
  const data = smallGame({
    "balance.txt": goal(
      "tough_moth",
      "measure = hits_to_kill; class = porter; monster = moth; between = 3 5",
    ),
  });

  it("writes a mod with which the gate passes", async () => {
    const out = join(scratchFolder(), "mods", "tuned");
    expect((await amulets(["gate", "--data", data])).status).toBe(1);
    expect(
      (await amulets(["tune", "--data", data, "--vary", "monster.moth.hp=1..30", "--out", out])).status,
    ).toBe(0);
    expect(readdirSync(out)).toEqual(["monsters.txt"]);
    expect((await amulets(["gate", "--strict", "--data", data, "--mod", out])).status).toBe(0);
  });

  it("with no answer shows the nearest, writes nothing and fails", async () => {
    const out = join(scratchFolder(), "tuned");
    const outcome = await amulets(["tune", "--data", data, "--vary", "monster.moth.hp=1..6", "--out", out]);
    expect(outcome).toMatchObject({ status: 1, stdout: expect.stringContaining("--set monster.moth.hp=6") });
    expect(existsSync(out)).toBe(false);
  });
});

it.each([
  [["compare", "--measure", "death_rate"], "needs a floor"],
  [["compare", "--base", "nowhere"], 'no folder "nowhere"'],
  [["gate"], "no goals"],
  [["gate", "10", "--budget", "10"], "not both"],
  [["sweep", "class.porter.hp=9..1"], "runs backward"],
  [["sweep", "class.porter.hpp=1..9"], "did you mean 'hp'"],
  [["tune", "--vary", "class.porter.hp=1..9", "--out", game], "already has files"],
])("refuses %j in one line", async (args, message) => {
  const { status, stdout, stderr } = await amulets([...args, "--data", game]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(message)]);
});

describe("the other questions", () => {
  const ask = (...args: string[]) => amulets([...args, "--data", game, "--jobs", "1"]);

  it("worth names what is asked about, and refuses what isn't there", async () => {
    const { things } = jsonOf(await ask("worth", "20", "1", "porter", "--of", "bailiff", "--format", "json"));
    expect(things).toMatchObject([{ id: "bailiff", type: "monster" }]);
    expect(things[0].difference.value).toBeLessThan(0);
    expect(await ask("worth", "--of", "bailif")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('did you mean "bailiff"'),
    });
  });

  it("hits --floor says whose hits they are, and --table prints one table", async () => {
    expect((await ask("hits", "2", "--floor", "2")).stdout).toMatch(/earwig.*on floor 2: Porter \d of 2/s);
    expect((await ask("bot", "2", "--table", "curve")).stdout).toMatch(/^The curve.*\n(.*\n){4}$/);
  });
});
