import { describe, expect, it } from "vitest";
import type { Runner } from "../batch/batch.js";
import {
  modelBase as base,
  healthIsWinRate,
  type Model,
  modelRunner,
  planFor,
  winsIf,
} from "../measures/model-game.test-support.js";
import { compare } from "./compare.js";
import type { Comparison } from "./comparison.js";
import { writeComparison } from "./report.js";

const verdicts = ({ classes, all }: Comparison) =>
  [...Object.values(classes), all].map(({ verdict }) => verdict);

/** Runs are dealt afresh when the newt's sight changes, as most changes to a real game deal them. */
const reshuffled: Model = ({ data, hero, luckWith }) =>
  winsIf(luckWith(data.monsters[0]!.sight) < hero.hp / 100);

describe("verdicts", () => {
  it("finds exactly nothing between a game and itself, by any measure", async () => {
    for (const name of ["win_rate", "stuck_rate", "mean_floor", "class_gap", "top_killer_share"] as const) {
      const result = await compare(modelRunner(healthIsWinRate), { ...planFor(100), measure: { name } });
      expect(result.all).toMatchObject({ difference: { value: 0 }, verdict: "unclear", changedRuns: 0 });
      expect(writeComparison(result, "text")).toContain("the same rules");
    }
  });

  it("can skip the runs when only looks differ, and says so", async () => {
    const runner = modelRunner(healthIsWinRate);
    const result = await compare(runner, { ...planFor(100, "monster.newt.glyph=N"), skipIfSame: true });
    expect(runner.batches).toEqual([]);
    for (const format of ["text", "markdown", "html"] as const) {
      expect(writeComparison(result, format)).toContain("no run was played");
      expect(writeComparison(result, format)).not.toContain("unclear");
    }
    await compare(runner, { ...planFor(1, "monster.newt.hp=1"), skipIfSame: true });
    expect(runner.batches).toHaveLength(2);
  });

  it("names the class that changed, and leaves the others", async () => {
    const result = await compare(modelRunner(healthIsWinRate), planFor(300, "class.monk.hp=8"));
    expect(verdicts(result)).toEqual(["unclear", "unclear", "harder", "harder"]);
    const { monk, smith } = result.classes;
    const lost = monk!.base.won - monk!.candidate.won;
    expect(monk!.difference.value).toBe(-lost / 300);
    expect(smith!.changedRuns).toBe(0);
    expect(result.floors).toMatchObject([{ floor: 2 }]);
    expect(result.causes[0]!.deaths.candidate - result.causes[0]!.deaths.base).toBe(lost);
    expect(result.turnedRuns[0]).toMatchObject({
      class: "monk",
      base: { ending: "won" },
      candidate: { ending: "died" },
    });
  });

  it("calls fewer deaths easier, and more hits harder without playing", async () => {
    const runner = modelRunner(healthIsWinRate);
    const hits = await compare(runner, {
      ...planFor(300, "monster.newt.hp=18"),
      measure: { name: "hits_to_kill", monster: "newt" },
    });
    expect(hits.all).toMatchObject({ difference: { value: 2 }, verdict: "harder" });
    expect(runner.batches).toEqual([]);
    const deaths = await compare(runner, {
      ...planFor(300, "class.*.hp=40"),
      measure: { name: "death_rate", floor: 2 },
    });
    expect(deaths.all.verdict).toBe("easier");
  });

  it("says how many runs would tell, when it can't", async () => {
    const result = await compare(modelRunner(reshuffled), planFor(60, "monster.newt.sight=6"));
    expect(result.all.verdict).toBe("unclear");
    expect(result.all.seedsNeeded).toBeGreaterThan(60);
    expect(writeComparison(result, "text")).toMatch(/can't tell.*About [\d,]+ runs a class would tell/);
  });

  it("gives any verdict in at most 10% of trials when nothing truly changed", async () => {
    const plan = planFor(600, "monster.newt.sight=6");
    const trials = 200;
    let withVerdict = 0;
    for (let trial = 0; trial < trials; trial++) {
      const result = await compare(modelRunner(reshuffled), {
        ...plan,
        seeds: { first: 1 + 600 * trial, count: 600 },
      });
      withVerdict += Number(verdicts(result).some((verdict) => verdict !== "unclear"));
    }
    expect(withVerdict / trials).toBeLessThanOrEqual(0.1);
    expect(withVerdict).toBeGreaterThan(0);
  });
});

describe("while it runs", () => {
  it("narrows, with no verdict until the planned count", async () => {
    const seen: Comparison[] = [];
    const result = await compare(modelRunner(healthIsWinRate), planFor(300, "class.*.hp=70"), {
      onSeed: (played, soFar) => played % 100 === 0 && seen.push(soFar()),
    });
    expect(seen.map(({ all }) => all.verdict)).toEqual(["unclear", "unclear", "easier"]);
    const widths = seen.map(({ all }) => all.difference.high - all.difference.low);
    expect(widths).toEqual(widths.toSorted((a, b) => b - a));
    expect(seen.at(-1)).toEqual(result);
  });

  it.each([1, 601])("can be stopped after %i runs, and keeps whole seeds", async (runs) => {
    const stop = new AbortController();
    let played = 0;
    const result = await compare(modelRunner(healthIsWinRate), planFor(300, "class.*.hp=70"), {
      signal: stop.signal,
      onRun: () => ++played === runs && stop.abort(),
    });
    expect(result).toMatchObject({
      complete: false,
      seeds: { count: Math.floor(runs / 6) },
      all: { verdict: "unclear" },
    });
    expect(writeComparison(result, "text")).toContain("No verdict");
    expect(writeComparison(result, "html")).not.toContain("NaN");
  });

  it("leaves the other version's stream when one fails", async () => {
    let wasLeft = false;
    const runner: Runner = {
      async *play(batch) {
        if (batch.data !== base) throw new Error("no floor");
        try {
          yield* modelRunner(healthIsWinRate).play(batch);
        } finally {
          wasLeft = true;
        }
      },
      async close() {},
    };
    await expect(compare(runner, planFor(10))).rejects.toThrow("no floor");
    expect(wasLeft).toBe(true);
  });
});

describe("warnings", () => {
  it("tells of differing stuck rates, and not of equal ones", async () => {
    const runner = modelRunner(({ hero, luck }) => (luck < hero.hp / 400 ? { ending: "stuck" } : {}));
    expect((await compare(runner, planFor(200, "class.monk.hp=80"))).warnings).toEqual([
      expect.stringContaining("stuck rates differ"),
    ]);
    expect((await compare(runner, planFor(200, "monster.newt.hp=3"))).warnings).toEqual([]);
  });

  it("leaves out a class that one version lacks, and refuses to compare it alone", async () => {
    const plan = planFor(5, "class.monk.remove=yes");
    const result = await compare(modelRunner(healthIsWinRate), plan);
    expect(Object.keys(result.classes)).toEqual(["smith", "scout"]);
    expect(result.warnings).toEqual(["the class monk is only in the base, so it is left out"]);
    await expect(compare(modelRunner(healthIsWinRate), { ...plan, classes: ["monk"] })).rejects.toThrow(
      "not a class of both",
    );
  });
});

it("keeps a cause's text as text in every format", async () => {
  const cause = "<img src=x>|[a](b)\u001b[2J";
  const runner = modelRunner(({ hero }) => (hero.hp > 20 ? { cause } : {}));
  const result = await compare(runner, planFor(20, "class.monk.hp=30", "class.monk.name=<i>"));
  expect(writeComparison(result, "html")).not.toMatch(/<img|<i>/);
  expect(writeComparison(result, "markdown")).toContain("| &lt;img src=x&gt;\\|\\[a\\](b)");
  expect(writeComparison(result, "text")).not.toContain("\u001b");
  expect(JSON.parse(writeComparison(result, "json")).causes).toContainEqual(
    expect.objectContaining({ cause }),
  );
  expect(writeComparison(result, "csv").split("\n")[3]).toMatch(
    /^monk,win_rate,20,0,0,0,-0\.16\d*,0\.16\d*,20,unclear,classic,,classic,,,class\.monk\.name class\.monk\.hp,$/,
  );
});
