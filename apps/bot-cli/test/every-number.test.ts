import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { amulets, jsonFrom, scratchFolder } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";

const records = (...lines: string[]) => `${lines.map((line) => line.replaceAll("; ", "\n")).join("\n")}\n`;
const files = {
  "effects.txt": records(
    "[element]; id = cold",
    "[bolt]; id = frost_bolt; element = cold; damage = 4 8; then = chill",
    "[give]; id = chill; status = chilled; turns = 1d4; chance = 50%",
  ),
  "statuses.txt": records(
    "[status]; id = chilled; speed = -50",
    "[trait]; id = furry; resists = cold:50",
    "[stat]; id = courage; start = 10",
    "[table]; id = nerve; values = 0:-2 8:0",
  ),
  "monsters.txt":
    smallGameFiles["monsters.txt"] +
    records(
      "[monster]; id = wasp; like = moth; hp = 2d6; ranged = arrows 1 3 5 2; on_hit = chill 25; traits = furry",
    ),
  "balance.txt": records(
    "[goal]; id = tough; measure = hits_to_kill; class = porter; monster = moth; between = 3 5",
  ),
};
const data = ["--data", smallGame(files)];
const setting = (sets: string[]) => sets.flatMap((set) => ["--set", set]);

const json = (...args: string[]) => jsonFrom(args);

it("changes each sort of number as writing it out would", async () => {
  const pairs = [
    ["effect.frost_bolt.damage+=2", "effect.frost_bolt.damage=6 10"],
    ["effect.frost_bolt.range+=1", "effect.frost_bolt.range=8"],
    ["effect.frost_bolt.chance-=10", "effect.frost_bolt.chance=90"],
    ["effect.chill.turns+=1", "effect.chill.turns=1d4 + 1"],
    ["effect.heal.amount+=50%", "effect.heal.amount=15"],
    ["status.chilled.speed+=10", "status.chilled.speed=-40"],
    ["status.chilled.defense-=1", "status.chilled.defense=-1"],
    ["trait.furry.resists.cold+=25", "trait.furry.resists=cold:75"],
    ["trait.slow.resists.fire-=25", "trait.slow.resists=fire:-25"],
    ["stat.courage.start+=2", "stat.courage.start=12"],
    ["table.nerve.values.8+=1", "table.nerve.values=0:-2 8:1"],
    ["combat.damage+=1", "combat.damage=max(1, roll + self.strength - other.defense) + 1"],
    ["monster.wasp.ranged.damage+=1", "monster.wasp.ranged=arrows 2 4 5 2"],
    ["monster.*.ranged.range=7", "monster.wasp.ranged.range=7"],
    ["monster.wasp.on_hit.chance+=5", "monster.wasp.on_hit=chill 30"],
    ["monster.wasp.hp+=3", "monster.wasp.hp=2d6 + 3"],
    ["monster.wasp.stats.courage+=1", "monster.wasp.stats=courage:13"],
    ["monster.moth.speed+=20%", "monster.moth.speed=120"],
    ["status.*.strength+=20%", "rules.heal_amount=10"],
  ] as const;
  const rules = ["rules.lightning_range=7", "rules.heal_amount=10"];
  const check = (side: 0 | 1) =>
    json("check", ...data, ...setting([...rules, ...pairs.map((pair) => pair[side])]));
  const [changed, written] = await Promise.all([check(0), check(1)]);
  expect(changed.rulesHash).toBe(written.rulesHash);
});

describe("sweep", () => {
  it.each([
    ["effect.frost_bolt.damage+=0..4:4", 0],
    ["effect.chill.chance=0..100:100", 50],
    ["table.nerve.values.8=-1..1:2", 0],
    ["monster.wasp.ranged.range=2..8:6", 5],
    ["monster.wasp.speed=50..200:150", 100],
  ])("knows the present value of %s", async (variable, present) => {
    const sweep = await json("sweep", variable, "--measure", "hits_to_kill", "--monster", "moth", ...data);
    expect([sweep.present, sweep.points.length]).toEqual([present, 2]);
  });

  it("shows what a number in a part does to play", async () => {
    const { points } = await json(
      "sweep",
      "monster.wasp.ranged.damage+=0..90:90",
      "8",
      ...data,
      "--measure",
      "mean_floor",
    );
    expect(points[1].all.value).toBeLessThan(points[0].all.value);
  });
});

it("tunes numbers that no file has written, and the gate passes with the mod", async () => {
  const out = join(scratchFolder(), "tuned");
  const vary = ["--vary", "combat.damage+=-4..0", "--vary", "monster.moth.speed=50..200"];
  expect((await amulets(["tune", ...data, ...vary, "--out", out])).status).toBe(0);
  expect(readFileSync(join(out, "rules.txt"), "utf8")).toMatch(/^\[combat\]\ndamage -= \d$/m);
  expect((await amulets(["gate", "--strict", ...data, "--mod", out])).status).toBe(0);
});

it("counts the actions that ran out of fuel, and says who did the new harm", async () => {
  const greedy = smallGame({
    "effects.txt": records(
      "[burst]; id = thunder; to = self; radius = 50; spares_user = yes",
      `[all]; id = storm; do = ${"thunder ".repeat(11)}`,
      "[hurt]; id = pinch; cause = pinch; damage = 99",
    ),
  });
  const sets = setting(["class.porter.on_see=storm", "monster.moth.on_hurt=pinch", "monster.moth.hp=50"]);
  const out = join(scratchFolder(), "runs.json");
  const { stdout } = await amulets(["bot", "2", "1", "porter", "--data", greedy, ...sets, "--out", out]);
  const report = JSON.parse(readFileSync(out, "utf8"));
  expect(report.causes).toEqual([{ cause: "a moth's pinch", deaths: 2 }]);
  expect(report.monsters[0]).toMatchObject({ id: "moth", runsEnded: 2 });
  expect(report.fuelRanOut).toMatchObject([{ effect: "thunder" }]);
  expect(stdout).toMatch(/^Effects cut short.*\nEffect +Times +Runs\nthunder +\d+ +\d$/m);
  expect((await amulets(["merge", out, "--format", "html"])).stdout).toContain("Effects cut short");
});
