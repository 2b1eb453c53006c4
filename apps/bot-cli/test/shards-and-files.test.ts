import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadContent } from "@amulets/content";
import { readReplay, verifyReplay } from "@amulets/engine";
import { beforeAll, describe, expect, it } from "vitest";
import { amulets, scratchFolder, startAmulets, until } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";

const cwd = scratchFolder();
const data = ["--data", smallGame(), "--jobs", "1"];
const call = (line: string) => amulets(line.split(" ").concat(line.startsWith("bot") ? data : []), { cwd });
const read = (name: string) => readFileSync(join(cwd, name), "utf8");
const write = (name: string, content: string | Buffer) => writeFileSync(join(cwd, name), content);
let whole: string;

async function expectRefusal(line: string, message: string) {
  const { status, stdout, stderr } = await call(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(message);
}

beforeAll(async () => {
  whole = (await call("bot 7 --format json")).stdout;
  await call("bot 7 --shard 1/3 --out 1.json");
  await call("bot 7 --shard 2/3 --out 2.json --format json");
  write("3.json", (await call("bot 7 --shard 3/3 --format json")).stdout);
});

describe("merge", () => {
  it("joins shards, in any order, into the whole batch's report", async () => {
    expect((await call("merge 3.json 1.json 2.json --format json")).stdout).toBe(whole);
    expect((await call("merge 1.json 2.json 3.json --floor 3")).stdout).toBe(
      (await call("bot 7 --floor 3")).stdout,
    );
  });

  it("reads shards that other programs have saved again", async () => {
    write("pretty.json", JSON.stringify(JSON.parse(read("1.json")), null, 2));
    write("windows.json", `\ufeff${read("2.json").replaceAll("\n", "\r\n")}`);
    write("utf16.json", Buffer.from(`\ufeff${read("3.json")}`, "utf16le"));
    expect((await call("merge pretty.json windows.json utf16.json --format json")).stdout).toBe(whole);
  });

  it("takes a shard that has no seeds", async () => {
    for (const index of [1, 2]) await call(`bot 1 --shard ${index}/2 --out few${index}.json`);
    expect((await call("merge few1.json few2.json")).stdout).toBe((await call("bot 1")).stdout);
  });

  it("refuses a missing or repeated shard", async () => {
    await expectRefusal("merge 1.json 3.json", "shard 2/3 is missing");
    await expectRefusal("merge 1.json 2.json 2.json 3.json", "shard 2/3 is repeated");
  });

  it.each([
    ["another engine version", /"engineVersion":\d+/, '"engineVersion":999'],
    ["other content", /"rulesHash":"\w+"/, '"rulesHash":"0000000000000000"'],
    ["other player options", '"playerOptions":{}', '"playerOptions":{"drink_below":"9"}'],
    ["other seeds", '"first":1', '"first":2'],
    ["other names", '"name":"moth"', '"name":"wasp"'],
    ["is shard 2/4", '"count":3', '"count":4'],
    ["format version 2", '"formatVersion":1', '"formatVersion":2'],
    ["is unfinished, with 1 of 4 runs", /(\n.*\n.{20})[\s\S]*/, "$1"],
    ["line 2 can't be read", '\n{"class"', "\n{class"],
    ["its run 1 should be seed 4", '"seed":4', '"seed":5'],
    ["isn't a JSON report", /[\s\S]*/, "Porter 4 won"],
  ])("refuses a shard: %s", async (message, from, to) => {
    write("odd.json", read("2.json").replace(from, to));
    await expectRefusal("merge 1.json odd.json 3.json", message);
  });
});

describe("--out", () => {
  it.each([
    ["the header", 30],
    ["a run", 3000],
    ["the summary", -50],
  ])("goes on from a file that is torn in %s", async (_, length) => {
    write("torn.json", whole.slice(0, length));
    expect((await call("bot 7 --out torn.json --format json")).status).toBe(0);
    expect(read("torn.json")).toBe(whole);
  });

  it("doesn't play the saved runs again", async () => {
    write("marked.json", whole.slice(0, 3000).replace(/"turns":\d+/, '"turns":99999'));
    const { stdout, stderr } = await call("bot 7 --out marked.json");
    expect(stdout).toMatch(/^Porter +1 .*turn 99999/);
    expect(stderr).toMatch(/^marked.json has \d+ of the 14 runs; going on from there\n$/);
  });

  it("refuses a second writer, and goes on after the first is killed", async () => {
    // This player thinks for ever in its third run while there is a file called "hold".
    write(
      "held.mjs",
      `import { existsSync } from "node:fs";
      let runs = 0;
      export default { create() {
        if (++runs === 3 && existsSync("hold")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0);
        return { decide: () => ({ action: { type: "wait" }, reason: "waits" }) };
      } };`,
    );
    write("hold", "");
    const batch = "bot 3 --player held.mjs --player-option turn_limit=9 --patience 999";
    const first = startAmulets([...batch.split(" "), "--out", "killed.html", ...data], { cwd });
    await until(() => first.soFar.stdout.includes("Scribe"));
    await expectRefusal(`${batch} --out ./killed.html`, "another process is writing");
    first.child.kill("SIGKILL");
    await first.ended;
    rmSync(join(cwd, "hold"));
    expect((await call(`${batch} --out killed.html`)).stderr).toContain(
      "has 2 of the 6 runs; going on from there",
    );
    expect(read("killed.html")).toBe((await call(`${batch} --format html`)).stdout);
  });

  it("finishes its file when nobody reads its text", async () => {
    const { child, ended } = startAmulets(["bot", "7", "--out", "unread.json", ...data], { cwd });
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: "" });
    expect(read("unread.json")).toBe(whole);
  });

  it.each([
    ["7 --set monster.moth.hp=9", "other content"],
    ["7 --player-option drink_below=5", "other player options"],
    ["8", "other seeds"],
    ["7 1 scribe", "other classes"],
    ["7 --shard 1/2", "another shard"],
  ])("keeps the runs of bot 7 from bot %s", async (rest, message) => {
    write("kept.json", whole);
    await expectRefusal(`bot ${rest} --out kept.json`, message);
    expect(read("kept.json")).toBe(whole);
  });

  it("keeps a file that is no report", async () => {
    write("notes.txt", "Make the moth kinder.\n");
    await expectRefusal("bot 1 --out notes.txt", "isn't a report");
    await expectRefusal("merge 1.json 2.json 3.json --out notes.txt", "isn't a report");
    expect(read("notes.txt")).toBe("Make the moth kinder.\n");
  });

  it.each(["txt", "csv", "md", "html"])("replaces its own earlier .%s report", async (extension) => {
    await call(`bot 1 --out ${extension}/report.${extension}`);
    const earlier = read(`${extension}/report.${extension}`);
    expect((await call(`bot 2 --out ${extension}/report.${extension}`)).status).toBe(0);
    expect(read(`${extension}/report.${extension}`)).not.toBe(earlier);
    expect(readdirSync(join(cwd, extension))).toEqual([`report.${extension}`]);
  });
});

it("records each run as a replay that verifies, and never into a folder that has files", async () => {
  const { runs } = JSON.parse((await call("bot 1 5 --replays recorded --format json")).stdout);
  expect(readdirSync(join(cwd, "recorded"))).toEqual(["5-porter.replay", "5-scribe.replay"]);
  const game = loadContent({ base: { name: "", files: smallGameFiles } }).data;
  const verdict = verifyReplay(game, readReplay(read("recorded/5-scribe.replay")));
  expect(verdict.type).toBe("verified");
  expect(verdict.game.view.turn).toBe(runs[1].turns);
  expect(runs[1]).not.toHaveProperty("replay");
  await expectRefusal("bot 1 6 --replays recorded", "already has files");
});
