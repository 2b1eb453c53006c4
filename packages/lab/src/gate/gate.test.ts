import { describe, expect, it } from "vitest";
import { countRuns } from "../batch/batch.js";
import { healthIsWinRate, modelGame, modelRunner, winsIf } from "../measures/model-game.test-support.js";
import { sum } from "../stats/estimate.js";
import { type GatePlan, type GateResult, gate } from "./gate.js";
import { gatePasses, writeGate } from "./report.js";

const monkWins = (between: string) => ({ measure: "win_rate", class: "monk", between });
const statuses = ({ goals }: GateResult) => goals.map(({ status }) => status);
const threeWays = [monkWins("10 30"), monkWins("40 50"), monkWins("20 60")];

async function repeatedly(trials: number, plan: GatePlan, model = healthIsWinRate) {
  const results: GateResult[] = [];
  for (let trial = 0; trial < trials; trial++) {
    results.push(await gate(modelRunner(model), { ...plan, firstSeed: 1 + 3_000_000 * trial }));
  }
  return results;
}

describe("with a number of seeds", () => {
  it("plays just those, once for all the goals that share them", async () => {
    const runner = modelRunner(healthIsWinRate);
    const result = await gate(runner, { data: modelGame(threeWays), seeds: 400, firstSeed: 7 });
    expect(statuses(result)).toEqual(["met", "missed", "unclear"]);
    expect(result).toMatchObject({ status: "missed", runs: 400 });
    expect(runner.batches).toMatchObject([
      { seeds: { first: 7, count: 400 }, classes: ["monk"], player: "classic" },
    ]);
  });

  it("passes on unclear, unless it is strict", async () => {
    const result = await gate(modelRunner(healthIsWinRate), {
      data: modelGame(threeWays),
      seeds: 400,
      goals: ["goal_1", "goal_3"],
    });
    expect([gatePasses(result), gatePasses(result, true)]).toEqual([true, false]);
    for (const format of ["text", "markdown", "html", "github"] as const) {
      expect(writeGate(result, format)).toContain("The gate is undecided");
      expect(writeGate(result, format, { strict: true })).toContain("The gate fails");
    }
  });
});

describe("in stages", () => {
  it("spends runs only on the players and classes that are still undecided", async () => {
    const runner = modelRunner(healthIsWinRate);
    const data = modelGame([{ measure: "win_rate", player: "classic", between: "0 90" }, monkWins("17 23")]);
    const result = await gate(runner, { data, player: "./mine.mjs", playerOptions: { nerve: "9" } });
    expect(statuses(result)).toEqual(["met", "met"]);
    const classic = runner.batches.filter(({ player }) => player === "classic");
    expect(classic.map((batch) => [countRuns(batch), batch.playerOptions])).toEqual(
      Array(3).fill([100, undefined]),
    );
    const mine = runner.batches.filter(({ player }) => player !== "classic");
    expect(
      mine.every(({ classes, playerOptions }) => classes.join() === "monk" && playerOptions?.nerve === "9"),
    ).toBe(true);
    expect(result.goals[1]!.runs).toBe(sum(mine, countRuns));
    expect(result.goals[1]!.runs).toBeGreaterThan(800);
  });

  it("stops at its budget, having played no run twice", async () => {
    const runner = modelRunner(healthIsWinRate);
    const result = await gate(runner, {
      data: modelGame([{ measure: "win_rate", between: "20 40" }]),
      budget: 1000,
    });
    expect(result).toMatchObject({ status: "unclear", runs: 999 });
    const seeds = runner.batches.flatMap(({ seeds }) =>
      Array.from({ length: seeds.count }, (_, at) => seeds.first + at),
    );
    expect(new Set(seeds).size).toBe(999);
  });

  it("decides that under one run in a thousand is stuck, even if classes get stuck together", async () => {
    const data = modelGame([{ measure: "stuck_rate", between: "0 0.1" }]);
    const stuckIn = (share: number) =>
      modelRunner(({ seedLuck }) => (seedLuck < share ? { ending: "stuck" } : {}));
    expect(await gate(stuckIn(0), { data })).toMatchObject({ status: "met", runs: 9600 });
    expect((await gate(stuckIn(0.0002), { data })).status).toBe("met");
    expect((await gate(stuckIn(0.004), { data })).status).toBe("missed");
  });

  it.each([5, 50, 75])("fails a win rate of %i percent, 5 points outside its range", async (rate) => {
    const data = modelGame(
      [monkWins(rate === 75 ? "40 70" : `${rate + 5} ${rate + 20}`)],
      `class.monk.hp=${rate}`,
    );
    expect(new Set((await repeatedly(25, { data })).map(({ status }) => status))).toEqual(
      new Set(["missed"]),
    );
  });

  it.each([
    [20, "20 40"],
    [2, "0 2"],
  ])("holds a true rate of %i percent on the edge of %s, for all its looks", async (rate, between) => {
    const data = modelGame([{ measure: "win_rate", between }], `class.*.hp=${rate}`);
    const results = await repeatedly(200, { data, budget: 1800 }, ({ hero, seedLuck }) =>
      winsIf(seedLuck < hero.hp / 100),
    );
    const held = results.filter(
      ({ goals: [goal] }) => goal!.estimate.low <= rate / 100 && rate / 100 <= goal!.estimate.high,
    );
    expect(held.length / results.length).toBeGreaterThanOrEqual(0.93);
  });

  it("plays nothing for hits to kill", async () => {
    const data = modelGame(
      ["4 5", "1 3.9"].map((between) => ({ measure: "hits_to_kill", monster: "newt", between })),
    );
    const result = await gate(modelRunner(healthIsWinRate), { data });
    expect([...statuses(result), result.runs]).toEqual(["met", "missed", 0]);
  });

  it("decides nothing on a stage that was cut short", async () => {
    const stop = new AbortController();
    let played = 0;
    const watch = { signal: stop.signal, onRun: () => ++played === 90 && stop.abort() };
    const result = await gate(modelRunner(healthIsWinRate), { data: modelGame([monkWins("80 90")]) }, watch);
    expect(result).toMatchObject({ complete: false, status: "unclear", runs: 90 });
  });
});

it.each<[string, Partial<GatePlan>]>([
  ["no goals", { data: modelGame() }],
  ['no goal "nope"', { goals: ["nope"] }],
  ["seeds run from 1", { seeds: 10, firstSeed: 2 ** 32 - 5 }],
  ["the budget must be", { budget: 0 }],
  ['names the player "./theirs.mjs"', { data: modelGame([{ ...monkWins("1 2"), player: "./theirs.mjs" }]) }],
])("refuses a call with: %s", async (message, plan) => {
  await expect(gate(modelRunner(healthIsWinRate), { data: modelGame(threeWays), ...plan })).rejects.toThrow(
    message,
  );
});

describe("reports", async () => {
  const data = modelGame(threeWays, 'class.monk.name=<b>"&%0A##[x]');
  const result = await gate(modelRunner(healthIsWinRate), { data, seeds: 400 });

  it("gives JUnit a case for each goal", () => {
    const xml = writeGate(result, "junit");
    expect(xml).toContain('tests="3" failures="1" errors="0" skipped="1"');
    expect(xml).toContain(
      'name="goal_2"><failure type="missed" message="missed. Win rate, &lt;b&gt;&quot;&amp;',
    );
    expect(writeGate(result, "junit", { strict: true })).toContain('failures="2" errors="0" skipped="0"');
  });

  it("annotates the goal's line, and lets no text become a command", () => {
    const lines = writeGate(result, "github", {
      placeOf: () => ({ file: "a,b/balance.txt", line: 9 }),
    }).split("\n");
    expect(lines.map((line) => /^::\w+/.exec(line)?.[0])).toEqual([
      undefined,
      "::error",
      "::warning",
      undefined,
      undefined,
    ]);
    expect(lines[1]).toContain(
      'file=a%2Cb/balance.txt,line=9,title=Goal goal_2 is missed::Win rate, <b>"&%250A',
    );
    expect(lines.join()).not.toContain("##[");
  });

  it("never rounds a number that is outside its range onto the edge", () => {
    const goal = { ...result.goals[0]!, estimate: { value: 0.25, low: 0.2, high: 0.30004 } };
    expect(writeGate({ ...result, goals: [goal] }, "text")).toContain("20.0% to 30.004%");
  });

  it("says which way a goal is missed, in text, Markdown and a page", () => {
    expect(writeGate(result, "text")).toMatch(
      /^The gate fails\n1 met, 1 missed, 1 unclear, in 400 runs by the classic player\n.*goal_2 is too low/s,
    );
    for (const format of ["markdown", "html"] as const) {
      expect(writeGate(result, format)).toContain("is too low. Win rate, &lt;b&gt;");
    }
    expect(writeGate(result, "csv")).toMatch(/^goal_2,missed,win_rate,monk,classic,[\d.,]+,0\.4,0\.5,400$/m);
  });
});
