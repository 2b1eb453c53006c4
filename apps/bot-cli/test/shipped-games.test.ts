import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SHIPPED_GAMES } from "@amulets/data";
import { describe, expect, it } from "vitest";
import { amulets, jsonFrom, scratchFolder, writeFolder } from "./support/cli.js";
import { smallGame } from "./support/small-game.js";

const json = (args: string[], cwd?: string) => jsonFrom(args, { cwd });

const hashOf = async (args: string[], cwd?: string) => (await json(["check", ...args], cwd)).rulesHash;

describe("a shipped game's name", () => {
  it("stands for its folder, unless there is a folder of that name", async () => {
    const cwd = scratchFolder();
    const shipped = await hashOf(["rogue"], cwd);
    expect(await hashOf([], cwd)).not.toBe(shipped);
    const own = smallGame();
    const ownHash = await hashOf([own]);
    renameSync(own, join(cwd, "rogue"));
    expect(await hashOf(["--data", "rogue"], cwd)).toBe(ownHash);
  });

  it("is offered for a near miss", async () => {
    const { status, stderr } = await amulets(["check", "--data", "rouge"]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('did you mean the game "rogue"?')]);
  });

  it("is compared with a copy, and is never changed where it is", async () => {
    const cwd = scratchFolder();
    const change = ["--data", "rogue", "--set", "level.2.xp+=1", "--set", "game.title=Rascal"];
    const inPlace = await amulets(["apply", ...change], { cwd });
    expect([inPlace.status, inPlace.stderr]).toEqual([2, expect.stringContaining("--out DIR")]);

    expect((await amulets(["apply", ...change, "--out", "copy"], { cwd })).status).toBe(0);
    expect(readFileSync(join(cwd, "copy", "game.txt"), "utf8")).toMatch(/^title +=.Rascal$/m);
    const { base, candidate } = await json(["compare", "1", "--base", "rogue", "--data", "copy"], cwd);
    expect([base.rulesHash, candidate.rulesHash]).toEqual([await hashOf(["rogue"]), await hashOf(change)]);
  });

  it("is read from a replay", async () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, "runs"));
    await amulets(["bot", "1", "--data", "rogue", "--replays", "runs"], { cwd });
    const [file] = readdirSync(join(cwd, "runs"));
    const { status, stdout } = await amulets(["replay", join("runs", file!)], { cwd });
    expect([status, stdout]).toEqual([0, expect.stringContaining("verified")]);
  });
});

it.each(SHIPPED_GAMES)("the examples that init writes for %s all load, and are folded in", async (game) => {
  const cwd = writeFolder({});
  await amulets(["init", "mod", "--data", game], { cwd });
  for (const name of readdirSync(join(cwd, "mod")).filter((name) => name.endsWith(".txt"))) {
    const path = join(cwd, "mod", name);
    writeFileSync(path, readFileSync(path, "utf8").replace(/^# (?=\[|\w+ *[-+]?= )/gm, ""));
  }
  expect((await amulets(["apply", "mod", "--data", game, "--out", "all"], { cwd })).status).toBe(0);
  const modded = await json(["check", "--data", game, "--mod", "mod"], cwd);
  expect([modded.errors, modded.rulesHash]).toEqual([0, await hashOf(["all"], cwd)]);
});

it("sweeps and tunes the numbers of items, levels, abilities, terrain and floors", async () => {
  const records = (...lines: string[]) => `${lines.map((line) => line.replaceAll("; ", "\n")).join("\n")}\n`;
  const data = [
    "--data",
    smallGame({
      "families.txt": records("[family]; id = ring; slot = finger", "[variant]; id = fine; plus = 1"),
      "abilities.txt": records("[ability]; id = mend; effect = heal"),
      "levels.txt": records("[level]; id = 2; xp = 10"),
      "terrain.txt": records("[terrain]; id = bog; patches = 1 2", "[field]; id = fog"),
      "floors.txt": records(
        "[floor]; id = all; monsters = 2; spawn = swarm; dark_rooms = 10%; secret_doors = 1 in 5",
        "[spawn]; id = swarm; among = moth:3 nothing",
      ),
      "balance.txt": records("[goal]; id = busy; measure = win_rate; between = 0 100"),
    }),
  ];
  const paths = [
    ...["family.ring.wear_turns", "variant.fine.plus", "ability.mend.cooldown", "level.2.xp"],
    ...["field.fog.fades", "floor.all.monsters", "floor.all.dark_rooms", "spawn.swarm.among.moth"],
  ];
  const vary = paths.flatMap((path) => ["--vary", `${path}=1..12`]);
  const tuned = await amulets(["tune", ...data, ...vary, "--budget", "200", "--out", scratchFolder()]);
  expect([tuned.status, tuned.stderr]).toEqual([0, ""]);

  const { points } = await json(["sweep", "floor.all.monsters=0..40:40", "6", ...data]);
  expect(points[0].all.value).toBeGreaterThan(points[1].all.value);
  for (const change of ["terrain.bog.move_time+=50%", "terrain.bog.patches+=1", "floor.all.secret_doors+=1"])
    expect(await hashOf([...data, "--set", change])).not.toBe(await hashOf(data));
});
