import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { amulets, scratchFolder, startAmulets, until, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const call = ["compare", "12", "--data", smallGame(), "--set", "monster.bailiff.hp=9", "--format", "json"];
const compare = (cache: string, ...more: string[]) =>
  amulets([...call, ...more], { env: { AMULETS_CACHE: cache } });

function runsIn(cache: string): string[] {
  const paths = existsSync(cache) ? readdirSync(cache, { recursive: true, encoding: "utf8" }) : [];
  return paths.filter((path) => /\d+-(porter|scribe)$/.test(path)).map((path) => join(cache, path));
}

describe("the cache of runs", () => {
  let uncached: Awaited<ReturnType<typeof compare>>;
  beforeAll(async () => {
    uncached = await compare("off", "--jobs", "1");
    expect(JSON.parse(uncached.stdout).all.changedRuns).toBeGreaterThan(0);
  });

  it("changes no output when two processes fill it at once, and then plays nothing again", async () => {
    const cache = join(scratchFolder(), "not", "yet");
    const both = await Promise.all([compare(cache, "--jobs", "1"), compare(cache, "--jobs", "2")]);
    expect(both).toEqual([uncached, uncached]);

    const written = () => runsIn(cache).map((path) => statSync(path).mtimeMs);
    const before = written();
    expect(before.length).toBeGreaterThanOrEqual(24);
    expect(await compare(cache, "--jobs", "1")).toEqual(uncached);
    expect(written()).toEqual(before);
  });

  it("gets over a kill, and over files that are cut short, swapped or scribbled on", async () => {
    const cache = scratchFolder();
    const { child, ended } = startAmulets(["compare", "5000", ...call.slice(2), "--jobs", "1"], {
      env: { AMULETS_CACHE: cache },
    });
    await until(() => runsIn(cache).length >= 8);
    child.kill("SIGKILL");
    await ended;

    const [cut, swapped, scribbled, whole] = runsIn(cache) as [string, string, string, string];
    writeFileSync(cut, readFileSync(cut).subarray(0, 40));
    writeFileSync(swapped, readFileSync(whole));
    writeFileSync(scribbled, readFileSync(scribbled).fill(7, 60, 64));
    expect(await compare(cache, "--jobs", "1")).toEqual(uncached);
  });

  it("does without a folder that can't be made", async () => {
    const file = join(writeFolder({ "notes.txt": "mine" }), "notes.txt");
    expect(await compare(file, "--jobs", "1")).toEqual(uncached);
    expect(readFileSync(file, "utf8")).toBe("mine");
  });

  it("lies among the user's caches unless it is named", async () => {
    const caches = scratchFolder();
    const env = { AMULETS_CACHE: "", XDG_CACHE_HOME: caches };
    await amulets(["bot", "1", "--data", smallGame(), "--jobs", "1"], { env });
    expect(runsIn(join(caches, "amulets"))).toHaveLength(2);
  });

  it("refuses a size that is no number", async () => {
    const { status, stderr } = await amulets(call, {
      env: { AMULETS_CACHE: scratchFolder(), AMULETS_CACHE_MB: "1GB" },
    });
    expect(status).toBe(2);
    expect(stderr).toContain('AMULETS_CACHE_MB must be a whole number of megabytes from 1, not "1GB"');
  });
});
