import { loadContent, rulesHash } from "@amulets/content";
import { describe, expect, it } from "vitest";
import { countRuns } from "../batch/batch.js";
import {
  healthIsWinRate,
  type Model,
  modelRunner,
  modelSource,
  winsIf,
} from "../measures/model-game.test-support.js";
import { sum } from "../stats/estimate.js";
import { parseVariable } from "../sweep/variable.js";
import { writeTuning } from "./report.js";
import { type TunePlan, type Tuning, tune } from "./tune.js";

const wins = (classId: string, between: string) => ({ measure: "win_rate", class: classId, between });
const planFor = (goals: Record<string, string>[], ...vary: string[]): TunePlan => ({
  source: modelSource(goals),
  variables: vary.map(parseVariable),
});
const valuesOf = ({ numbers }: Tuning) => numbers.map(({ after }) => after);

describe("the search", () => {
  it("moves a number to the middle of its goal, whatever the seeds", async () => {
    // 20% at 40 health, 25% at 50, and 30% at 60.
    const halfHealth: Model = ({ hero, luck }) => winsIf(luck < hero.hp / 200);
    const plan = planFor([wins("monk", "20 30")], "class.monk.hp=10..150");
    const results: Tuning[] = [];
    for (let trial = 0; trial < 20; trial++)
      results.push(await tune(modelRunner(halfHealth), { ...plan, firstSeed: 1 + 100_000 * trial }));
    expect(results.filter(({ outcome }) => outcome === "found").length).toBeGreaterThanOrEqual(18);
    for (const [health] of results.map(valuesOf)) {
      expect(health).toBeGreaterThanOrEqual(46);
      expect(health).toBeLessThanOrEqual(54);
    }
    expect(sum(results, (result) => valuesOf(result)[0]!) / results.length).toBeCloseTo(50, -0.5);
  });

  it("keeps to its budget, and confirms once on seeds that it never saw", async () => {
    const runner = modelRunner(healthIsWinRate);
    const result = await tune(runner, {
      ...planFor([wins("monk", "40 60")], "class.monk.hp=10..80"),
      budget: 3001,
    });
    expect(sum(runner.batches, countRuns)).toBe(result.runs);
    expect(result.runs).toBeLessThanOrEqual(3001);
    const confirmation = runner.batches.at(-1)!;
    expect(confirmation.seeds).toEqual(result.confirmation.seeds);
    expect(rulesHash(confirmation.data)).toBe(result.rulesHash);
    for (const { seeds } of runner.batches.slice(0, -1))
      expect(seeds.first + seeds.count).toBeLessThanOrEqual(confirmation.seeds.first);
  });

  it("leaves alone the numbers that don't help", async () => {
    const plan = planFor(
      [wins("monk", "40 60")],
      "monster.newt.hp=1..40",
      "class.monk.hp=10..80",
      "rules.heal_every=2..20",
    );
    const result = await tune(modelRunner(healthIsWinRate), plan);
    expect(result.outcome).toBe("found");
    expect(result.settings).toEqual([expect.stringMatching(/^class\.monk\.hp=(49|5[01])$/)]);
  });

  it("changes nothing that is well inside already", async () => {
    const result = await tune(
      modelRunner(healthIsWinRate),
      planFor([wins("monk", "10 30")], "class.monk.hp=10..80"),
    );
    expect(result).toMatchObject({ outcome: "found", settings: [] });
    expect(writeTuning(result, "text")).toContain("No number needs to change");
  });

  it("meets several goals with several numbers", async () => {
    const source = modelSource(
      [
        { measure: "win_rate", between: "30 45" },
        { measure: "class_gap", between: "0 12" },
        { measure: "stuck_rate", between: "0 0.05" },
      ],
      "class.smith.hp=60",
      "class.scout.hp=35",
    );
    const variables = ["smith", "scout", "monk"].map((id) => parseVariable(`class.${id}.hp=10..80`));
    const result = await tune(modelRunner(healthIsWinRate), { source, variables, budget: 20_000 });
    expect(result.outcome).toBe("found");
    expect(result.goals.map(({ status }) => status)).toEqual(["met", "met", expect.any(String)]);
    expect(Math.max(...valuesOf(result)) - Math.min(...valuesOf(result))).toBeLessThanOrEqual(9);
  });

  it("finds a goal that lies on a hump, or past a step", async () => {
    const hump: Model = ({ hero, luck }) => winsIf(luck < 0.6 * Math.exp(-(((hero.hp - 60) / 15) ** 2)));
    const step: Model = ({ hero, luck }) => winsIf(luck < (hero.hp < 57 ? 0.1 : 0.55));
    for (const model of [hump, step]) {
      const result = await tune(
        modelRunner(model),
        planFor([wins("monk", "45 65")], "class.monk.hp=10..100"),
      );
      expect(result.outcome).toBe("found");
      expect(valuesOf(result)[0]).toBeLessThanOrEqual(64);
    }
  });

  it("brings down a top killer", async () => {
    const killers: Model = ({ data, luck, luckWith }) => ({
      cause: luck < data.monsters[0]!.hp / 30 ? "a newt" : `trap ${Math.floor(10 * luckWith(1))}`,
    });
    const result = await tune(
      modelRunner(killers),
      planFor([{ measure: "top_killer_share", between: "0 25" }], "monster.newt.hp=1..20"),
    );
    expect(result).toMatchObject({ outcome: "found", settings: ["monster.newt.hp=3"] });
  });

  it("tunes hits to kill with no runs", async () => {
    const goal = { measure: "hits_to_kill", monster: "newt", class: "monk", between: "8 12" };
    const result = await tune(modelRunner(healthIsWinRate), planFor([goal], "monster.newt.hp=1..60"));
    expect(result).toMatchObject({ outcome: "found", runs: 0, goals: [{ estimate: { value: 10 } }] });
  });

  it("steps around numbers that the content refuses together", async () => {
    const plan = planFor(
      [wins("monk", "40 60")],
      "class.monk.hp=10..80",
      "rules.room_min_size=3..7",
      "rules.piece_min_height=6..12",
    );
    expect((await tune(modelRunner(healthIsWinRate), plan)).outcome).toBe("found");
  });
});

describe("with no answer", () => {
  it("shows the nearest, and gives no mod", async () => {
    const result = await tune(
      modelRunner(healthIsWinRate),
      planFor([wins("monk", "70 90")], "class.monk.hp=10..50"),
    );
    expect(result).toMatchObject({ outcome: "missed", mod: undefined });
    expect(writeTuning(result, "text")).toMatch(
      /^No answer.*more room for class\.monk\.hp.*--set class\.monk\.hp=50/s,
    );
  });

  it("gives no rate above 100%, though its fit may", async () => {
    const plan = planFor([wins("monk", "70 90")], "class.monk.hp=10..50");
    const result = await tune(modelRunner(healthIsWinRate), { ...plan, budget: 300 });
    const goals = result.goals.map((goal) => ({ ...goal, before: 1.007 }));
    expect(writeTuning({ ...result, goals }, "text")).toMatch(/was about 100(\.0)?%/);
  });

  it("claims nothing that its budget could not show", async () => {
    const result = await tune(modelRunner(healthIsWinRate), {
      ...planFor([wins("monk", "45 50")], "class.monk.hp=10..80"),
      budget: 600,
    });
    expect(result).toMatchObject({ outcome: "unproven", mod: undefined });
  });

  it("names a missed goal that no varied number affects", async () => {
    const result = await tune(
      modelRunner(healthIsWinRate),
      planFor([wins("monk", "40 60"), wins("smith", "40 60")], "class.monk.hp=10..80"),
    );
    expect(result.outcome).toBe("missed");
    expect(writeTuning(result, "text")).toContain("None of the varied numbers affects goal_2");
  });

  it.each([1, 3000])("can be stopped after %i runs", async (runs) => {
    const stop = new AbortController();
    let played = 0;
    const watch = { signal: stop.signal, onRun: () => ++played === runs && stop.abort() };
    const result = await tune(
      modelRunner(healthIsWinRate),
      planFor([wins("monk", "40 60")], "class.monk.hp=10..80"),
      watch,
    );
    expect(result).toMatchObject({ outcome: "stopped", mod: undefined });
    expect(writeTuning(result, "text")).not.toContain("NaN");
  });
});

it("writes a mod that makes the game it confirmed, its --sets included", async () => {
  const source = modelSource(
    [wins("monk", "40 60")],
    "rules.heal_every=3",
    "monster.*.hp+=50%",
    "item.cudgel.damage=2 5",
    "class.monk.hp=15",
  );
  const result = await tune(modelRunner(healthIsWinRate), {
    source,
    variables: [parseVariable("class.monk.hp=10..80:5")],
  });
  expect(result.mod?.["classes.txt"]).toContain("[class]\nid = monk\nhp = 50\n");
  const { data } = loadContent({ base: source.base, mods: [{ name: "tuned", files: result.mod! }] });
  expect(rulesHash(data!)).toBe(result.rulesHash);
});

it.each<[string, string[], Partial<TunePlan>]>([
  ["is varied twice", ["class.monk.hp=10..80", "class.monk.hp=1..9"], {}],
  ["not one number now", ["class.*.hp=10..80"], {}],
  ["none of the goals", ["class.smith.hp=10..80"], {}],
  ["refuses class.monk.hp=0", ["class.monk.hp=0..80"], {}],
  ["a budget of at least", ["class.monk.hp=10..80"], { budget: 5 }],
  [
    "meet in one key",
    ["class.monk.hp=10..80"],
    {
      source: modelSource([wins("monk", "40 60")], "class.smith.hp=30", "class.*.hp+=1", "class.smith.hp+=2"),
    },
  ],
])("refuses a call with: %s", async (message, vary, plan) => {
  const runner = modelRunner(healthIsWinRate);
  await expect(tune(runner, { ...planFor([wins("monk", "40 60")], ...vary), ...plan })).rejects.toThrow(
    message,
  );
  expect(runner.batches).toEqual([]);
});
