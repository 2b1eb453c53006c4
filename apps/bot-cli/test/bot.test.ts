import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeZip } from "@amulets/content/zip";
import { IS_WINDOWS, lacksProgram, lacksReference, referencePath } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { amulets, cliPath, scratchFolder, startAmulets, until, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const data = ["--data", smallGame()];
const shellWords = (words: string[]) =>
  [process.execPath, cliPath, ...data, ...words].map((w) => `'${w}'`).join(" ");

describe.skipIf(lacksReference())("on the original's data", () => {
  const book = ["--data", referencePath("samples", "book")];
  const expected = (name: string) => readFileSync(referencePath("expected", name), "utf8");

  it("prints the original's 600 runs", async () => {
    const outcome = await amulets([...book, "--bot", "200", "1000"]);
    expect(outcome).toEqual({ status: 0, stdout: expected("book-bot-200-1000.txt"), stderr: "" });
  });

  it("prints the original's hits table", async () => {
    expect(await amulets([...book, "--hits"])).toEqual({
      status: 0,
      stdout: expected("book-hits.txt"),
      stderr: "",
    });
  });
});

it("plays the game that ships with it, from any folder", async () => {
  const { status, stdout, stderr } = await amulets(["bot", "1", "1", "diver"]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(stdout).toContain("The bot's");
});

it("gives the same JSON on any number of threads, in order of seed and then class", async () => {
  const [one, three] = await Promise.all(
    ["1", "3"].map((jobs) => amulets(["bot", "12", "40", ...data, "--format", "json", "--jobs", jobs])),
  );
  expect(three).toEqual(one);
  const report = JSON.parse(one.stdout);
  expect(report).toMatchObject({ formatVersion: 1, player: "classic", all: { runs: 24 } });
  expect(report.rulesHash).toMatch(/^[0-9a-f]{16}$/);
  expect(report.runs.slice(0, 3)).toMatchObject([
    { seed: 40, class: "porter" },
    { seed: 40, class: "scribe" },
    { seed: 41, class: "porter" },
  ]);
  expect(report.all.won).toBe(report.runs.filter((run) => run.ending === "won").length);
});

it("prints the original's report first, and more only for bot", async () => {
  const [original, full] = await Promise.all([
    amulets([...data, "--bot", "3"]),
    amulets([...data, "bot", "3"]),
  ]);
  expect(full.stdout.startsWith(original.stdout)).toBe(true);
  expect(original.stdout).not.toContain("Survival by floor");
  expect(full.stdout).toContain("Survival by floor");
});

it("takes a class, a setting and a player's option", async () => {
  const call = ["--bot", "1", "4294967295", "scribe", "--set", "class.scribe.name=Clerk"];
  const { stdout } = await amulets([...call, ...data, "--player-option", "turn_limit=3"]);
  expect(stdout).toMatch(
    /^Clerk {4}4294967295 {2}stuck floor 1, turn {5}3 {2}\n {6}turn 0, floor 1, \(\d+,\d+\): /,
  );
});

it.each([
  ["--bot 0", "number of runs must be a whole number from 1"],
  ["--bot abc", 'not "abc"'],
  ["--bot -4", 'not "-4"'],
  ["bot 1 0", "seed must be a whole number from 1 to 4294967295"],
  ["bot 1 4294967296", "seed must be"],
  ["bot 2 4294967295", "would pass the last seed"],
  ["bot 600000", "over the limit of 1000000 runs"],
  ["bot 1 1 pirate", "the classes are porter, scribe"],
  ["bot 1 1 porter more", "too many arguments"],
  ["bot --job 2", "Did you mean --jobs?"],
  ["bot --jobs 0", "--jobs must be"],
  ["bot --format junit", "Allowed choices are"],
  ["bot --floor 4", "floors 1 to 3"],
  ["bot --table items --format html", "goes with --format csv"],
  ["bot --table damage --format csv", "name it with --floor"],
  ["bot --shard 0/2", "--shard takes I/N"],
  ["bot --player constructor", 'no player "constructor"'],
  ["bot --player ./absent.mjs", "no player's module"],
  ["bot --player-option drink_below", "takes KEY=VALUE"],
  ["bot --player-option nerve=3", "no option 'nerve'"],
  ["bot --set hp", "expected PATH=VALUE"],
  ["bot --mod absent", 'no folder "absent"'],
  ["bot --queue 6379", "looks like redis://"],
  ["hits --data absent", 'no folder "absent"'],
  ["hits --shard 1/2", "unknown option '--shard'"],
  ["bots", "Did you mean bot?"],
])("refuses %s in one line", async (call, message) => {
  const { status, stdout, stderr } = await amulets([...data, ...call.split(" ")]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/^amulets: .*\n$/);
  expect(stderr).toContain(message);
});

it("takes a mod as a zip, and explains a damaged one", async () => {
  const cwd = writeFolder({
    "mod.zip": writeZip({ "monsters.txt": "[monster]\nid = moth\nhp = 77\n" }),
    "cut.zip": "PK",
  });
  expect((await amulets(["hits", ...data, "--mod", "mod.zip"], { cwd })).stdout).toMatch(/^moth +1-3 +77 /m);
  const cut = await amulets(["hits", ...data, "--mod", "cut.zip"], { cwd });
  expect(cut).toMatchObject({ status: 1, stderr: expect.stringMatching(/^amulets: cut.zip: .*\n$/) });
});

it("shows mistakes in the content and plays nothing", async () => {
  const { status, stdout, stderr } = await amulets(["bot", ...data, "--set", "monster.moth.hp=many"]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain("'hp' should be a whole number");
});

it.each(["1", "2"])("explains content that can't make a floor, on %s threads", async (jobs) => {
  const allWall = ["--set", "rules.cave_floors=1", "--set", "rules.cave_wall_percent=95"];
  const small = ["--set", "rules.cave_min_cells=100"];
  const { status, stdout, stderr } = await amulets([
    "bot",
    ...data,
    ...allWall,
    ...small,
    "--jobs",
    jobs,
    "--format",
    "json",
  ]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr).toContain("cave");
  expect(stderr).not.toContain("fault in Amulets");
});

it.skipIf(IS_WINDOWS).each(["1", "2"])(
  "reports what was played after Ctrl-C, on %s threads",
  async (jobs) => {
    const { child, soFar, ended } = startAmulets([
      "bot",
      "100000",
      ...data,
      "--format",
      "json",
      "--jobs",
      jobs,
    ]);
    await until(() => soFar.stdout.includes('"seed":2'));
    child.kill("SIGINT");
    const { status, stdout, stderr } = await ended;
    const { runs, all } = JSON.parse(stdout);
    expect(status).toBe(130);
    expect(all.runs).toBe(runs.length);
    expect(stderr).toBe(`interrupted after ${runs.length} of 200000 runs\n`);
  },
);

it.skipIf(IS_WINDOWS)("ends quietly when its reader has had enough", () => {
  const line = `set -o pipefail; ${shellWords(["bot", "100000"])} | head -n 1`;
  expect(spawnSync("bash", ["-c", line], { encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Porter +1 .*\n$/),
    stderr: "",
  });
});

it.skipIf(process.platform !== "linux" || lacksProgram("script"))("shows a terminal the time left", () => {
  const screen = execFileSync("script", ["-qec", shellWords(["--bot", "2"]), "/dev/null"], {
    encoding: "utf8",
    env: { ...process.env, TERM: "xterm" },
  });
  expect(screen).toMatch(/█+░+ 1\/4 runs, \d+ s left/);
  expect(screen).toContain("\r\x1b[K\r\nThe bot's 4 runs");
});

it("writes the hits table as data too", async () => {
  const { attacks, monsters } = JSON.parse((await amulets(["hits", ...data, "--format", "json"])).stdout);
  expect(attacks.map((attack) => attack.name)).toEqual(["poker", "fists", "catapult", "lightning"]);
  expect(monsters[0].hits[3]).toBe(1);
  const out = join(scratchFolder(), "new", "hits.csv");
  await amulets(["hits", ...data, "--format", "csv", "--out", out]);
  expect(readFileSync(out, "utf8")).toMatch(/^Monster,.*,Scribe: lightning\nmoth,1,3,4,0,/);
});
