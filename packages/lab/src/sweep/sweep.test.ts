import { ContentError } from "@amulets/engine";
import { describe, expect, it } from "vitest";
import { healthIsWinRate, modelRunner, modelSource } from "../measures/model-game.test-support.js";
import { writeSweep } from "./report.js";
import { type SweepPlan, sweep, sweptValues } from "./sweep.js";
import { parseVariable, presentValue, settingOf } from "./variable.js";

const source = modelSource([{ id: "monk_wins", measure: "win_rate", class: "monk", between: "30 50" }]);
const planFor = (text: string): SweepPlan => ({
  source,
  variable: parseVariable(text),
  seeds: { first: 5, count: 300 },
});

describe("a variable", () => {
  it.each([
    ["rules.heal_every=2..5", [2, 3, 4, 5]],
    ["rules.heal_every=7..7", [7]],
    ["class.monk.hp=10..80", [10, 20, 30, 40, 50, 60, 70, 80]],
    ["class.monk.hp=10..33", [10, 15, 20, 25, 30, 33]],
    ["class.monk.hp = 10..33:10", [10, 20, 30]],
  ])("%s takes the values %j", (text, values) => {
    expect(sweptValues(parseVariable(text))).toEqual(values);
  });

  it("may be a change", () => {
    const variable = parseVariable("monster.*.hp+=-20..20%:20");
    expect(sweptValues(variable).map((value) => settingOf(variable, value))).toEqual([
      "monster.*.hp-=20%",
      "monster.*.hp+=0%",
      "monster.*.hp+=20%",
    ]);
  });

  it.each([
    ["class.monk.hp", "must be PATH=FROM..TO"],
    ["class.monk.hp=1.5..3", "whole numbers"],
    ["class.monk.hp-=1..3", "must be PATH=FROM..TO"],
    ["class.monk.hp=9..3", "write 3..9"],
    ["class.monk.hp=1..3:0", "1 or more"],
    ["class.monk.hp=1..30%", "write +="],
    ["class.monk.hp=1..9999:1", "a larger step"],
  ])("%s is refused", (text, message) => {
    expect(() => sweptValues(parseVariable(text))).toThrow(message);
  });

  it.each([
    ["class.monk.hp", 20],
    ["weapon.cudgel.frequency", 1],
    ["rules.map_width", 64],
    ["trap.dart.frequency", 1],
    ["monster.newt.damage", undefined],
    ["trait.pack.most_given", 100],
    ["burst.fireball.radius", 2],
    ["effect.create_monster.count", 1],
    ["effect.create_monster.radius", 2],
    ["effect.frighten.radius", undefined],
    ["status.poisoned.on_turn.chance", 100],
  ])("%s is now %s", (path, value) => {
    expect(presentValue(parseVariable(`${path}=1..2`), source)).toBe(value);
  });
});

it("plays every value on the same seeds, and shows where the goal is", async () => {
  const runner = modelRunner(healthIsWinRate);
  const result = await sweep(runner, { ...planFor("class.monk.hp=20..60:20"), classes: ["monk"] });
  expect(runner.batches.map(({ seeds }) => seeds)).toEqual(Array(3).fill({ first: 5, count: 300 }));
  for (const { value, all } of result.points) expect(Math.abs(all.value - value / 100)).toBeLessThan(0.06);
  const text = writeSweep(result, "text");
  expect(text).toMatch(/\(now\) 20 │ +─+●─+ +┊ +┊\n/);
  expect(text).toContain("monk_wins wants 30% to 50%; the estimate is in that range at 40.");
  expect(writeSweep(result, "html")).toContain('class="target"');
});

it("gives each class and all of them", async () => {
  const result = await sweep(modelRunner(healthIsWinRate), {
    ...planFor("class.monk.hp=20..80:60"),
    measure: { name: "class_gap" },
  });
  const [even, uneven] = result.points;
  expect(uneven!.classes.smith).toEqual(even!.classes.smith);
  expect(uneven!.all.value).toBeCloseTo(0.6, 1);
  expect(writeSweep(result, "csv").split("\n").slice(3, 5)).toEqual([
    expect.stringMatching(/^20,monk,win_rate,300,/),
    expect.stringMatching(/^20,all,class_gap,300,/),
  ]);
});

it.each([
  ["class.monk.hp=0..9", "refuses class.monk.hp=0"],
  ["class.mnok.hp=1..9", "did you mean 'monk'"],
])("refuses %s before it plays", async (text, message) => {
  const runner = modelRunner(healthIsWinRate);
  await expect(sweep(runner, planFor(text))).rejects.toThrow(message);
  expect(runner.batches).toEqual([]);
});

it("names the value at which the game could not be played", async () => {
  const runner = modelRunner(({ hero }) => {
    if (hero.hp === 3) throw new ContentError("no vault fits");
    return {};
  });
  await expect(sweep(runner, planFor("class.monk.hp=2..4"))).rejects.toThrow(
    "with class.monk.hp=3: no vault fits",
  );
});

it("keeps the finished values when it is stopped", async () => {
  const stop = new AbortController();
  let played = 0;
  const watch = { signal: stop.signal, onRun: () => ++played === 1000 && stop.abort() };
  const result = await sweep(modelRunner(healthIsWinRate), planFor("class.monk.hp=1..5"), watch);
  expect(result).toMatchObject({ complete: false, points: [{ value: 1, runs: 900 }] });
});
