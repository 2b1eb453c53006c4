import { describe, expect, it } from "vitest";
import type { RunRecord } from "../batch/batch.js";
import { type Measure, WIN_RATE } from "../measures/measure.js";
import { CLASSES, healthIsWinRate, modelGame, modelRunner } from "../measures/model-game.test-support.js";
import { sum } from "../stats/estimate.js";
import { luckOfClasses, seededChance, times } from "../stats/simulation.test-support.js";
import { type ComparePlan, compare } from "./compare.js";
import type { Comparison } from "./comparison.js";
import { comparisonGlance } from "./glance.js";
import type { Inquiry } from "./inquiry.js";
import { isLook, isSettled, judge } from "./judge.js";
import { writeComparison } from "./report.js";

const base = modelGame();
const planFor = (...sets: string[]): ComparePlan => ({
  base,
  candidate: modelGame([], ...sets),
  seeds: { first: 1, count: 2000 },
  untilClear: {},
});
const runner = modelRunner(healthIsWinRate);

describe("where it stops", () => {
  it("is the first seed with a verdict", async () => {
    const plan = planFor("class.*.hp=35");
    const result = await compare(runner, plan);
    expect(result).toMatchObject({ complete: true, plannedSeeds: 2000, all: { verdict: "easier" } });
    expect(result.all.difference.low).toBeGreaterThan(0);
    expect(result.seeds.count).toBeLessThan(67);

    const sooner = await compare(runner, { ...plan, seeds: { first: 1, count: result.seeds.count - 1 } });
    expect(sooner.all).toMatchObject({ verdict: "unclear", noLargerThan: undefined });
    expect(writeComparison(sooner, "text")).toContain(`reached the limit of ${sooner.seeds.count} seeds`);
  });

  it("is where no change can be larger than the margin, which every format gives", async () => {
    const plan = planFor("monster.newt.hp=3");
    const [usual, fine] = [
      await compare(runner, plan),
      await compare(runner, { ...plan, untilClear: { within: 2 } }),
    ];
    expect(usual.all).toMatchObject({ verdict: "unclear", noLargerThan: 0.05 });
    expect(fine.seeds.count).toBeGreaterThan(2 * usual.seeds.count);
    expect(fine.all.difference.high).toBeLessThanOrEqual(0.02);
    for (const format of ["text", "markdown", "html"] as const)
      expect(writeComparison(fine, format)).toContain("no change larger than 2 points");
    expect(writeComparison(fine, "csv")).toMatch(/^all,.*,unclear,.*,0\.02,monster\.newt\.hp,$/m);
  });

  it("doesn't hide classes that move opposite ways", async () => {
    const { classes, all } = await compare(runner, planFor("class.monk.hp=40", "class.smith.hp=1"));
    expect([classes.monk, classes.smith, all].map((change) => change!.verdict)).toEqual([
      "easier",
      "harder",
      "unclear",
    ]);
  });

  it("is found for any measure", async () => {
    for (const measure of [{ name: "mean_floor" }, { name: "death_rate", floor: 2 }] as const) {
      const moved = await compare(runner, { ...planFor("class.*.hp=50"), measure });
      expect([moved.all.verdict, moved.seeds.count < 67]).toEqual(["easier", true]);
      const still = await compare(runner, { ...planFor("monster.newt.hp=3"), measure });
      expect(still.all.noLargerThan).toBe(measure.name === "mean_floor" ? 0.1 : 0.05);
    }
  });

  it("claims nothing if it is stopped first", async () => {
    const stop = new AbortController();
    const onSeed = (played: number) => played === 10 && stop.abort();
    const result = await compare(runner, planFor("class.*.hp=35"), { signal: stop.signal, onSeed });
    expect(result).toMatchObject({ complete: false, seeds: { count: 10 }, all: { verdict: "unclear" } });
  });
});

it("narrows at a glance, over an axis that holds still", async () => {
  const seen: Comparison[] = [];
  await compare(runner, planFor("monster.newt.hp=3"), {
    onSeed: (played, soFar) => [20, 80].includes(played) && seen.push(soFar()),
  });
  const [early, late] = seen.map(comparisonGlance) as [string, string];
  const width = (glance: string) => /All │ *(─*●─*)/.exec(glance)![1]!.length;
  expect(width(late)).toBeLessThan(width(early) / 2);
  expect(late.split("└")[1]).toBe(early.split("└")[1]);
  expect(late).toMatch(/^Win rate: 80 of at most 2,000 seeds.*\nmonster\.newt\.hp: 12 → 3\n/);
});

describe("on simulated runs", () => {
  const TRIALS = Number(process.env.AMULETS_CLEAR_TRIALS ?? 0);

  /** A change deals a share of the runs afresh, and on a tenth of the seeds all classes have the same luck. */
  function simulate(trials: number, rates: readonly number[], redealt: number, measure: Measure = WIN_RATE) {
    const outcomes = times(TRIALS || trials, (trial) => {
      const chance = seededChance(trial + 1);
      const [before, after] = times(2, () => ({ data: base, classes: CLASSES, runs: [] as RunRecord[] }));
      for (let seed = 1; ; seed++) {
        const [first, fresh] = times(2, () => luckOfClasses(chance, CLASSES.length, 0.1));
        const second = first!.map((luck, at) => (chance() < redealt ? fresh![at]! : luck));
        [first!, second].forEach((lucks, side) => {
          for (const [at, luck] of lucks.entries()) {
            const [ending, floor] =
              luck < rates[side]!
                ? (["won", 4] as const)
                : (["died", 1 + (Math.floor(luck * 999) % 3)] as const);
            [before, after][side]!.runs.push({
              class: CLASSES[at]!,
              seed,
              ending,
              floor,
              turns: 1,
              amuletsLeft: [],
            });
          }
        });
        const seeds = { first: 1, count: seed };
        const within = measure.name === "mean_floor" ? 0.1 : 0.05;
        const inquiry: Inquiry = { before: before!, after: after!, measure, seeds, parts: [], within };
        if (seed < 2000 && !(isLook(seed) && isSettled(inquiry))) continue;
        const { all, classes } = judge(inquiry, true);
        return { seed, hasVerdict: [all, ...classes].some(({ verdict }) => verdict !== "unclear") };
      }
    });
    const [seeds, verdicts] = [
      sum(outcomes, ({ seed }) => seed),
      sum(outcomes, ({ hasVerdict }) => Number(hasVerdict)),
    ];
    const means = { seeds: seeds / outcomes.length, verdicts: verdicts / outcomes.length };
    if (TRIALS) console.log(measure.name, rates, redealt, means);
    return means;
  }

  it.each<[number, number, Measure]>([
    [0.11, 0.5, WIN_RATE],
    ...((TRIALS
      ? [
          [0.3, 1, WIN_RATE],
          [0.2, 0.02, WIN_RATE],
          [0.2, 0.5, { name: "mean_floor" }],
          [0.2, 0.5, { name: "death_rate", floor: 2 }],
        ]
      : []) as [number, number, Measure][]),
  ])(
    "gives any verdict, a class's too, in at most one in twenty trials with no change: %s, %s, %j",
    (rate, redealt, measure) => {
      expect(simulate(100, [rate, rate], redealt, measure).verdicts).toBeLessThanOrEqual(0.05);
    },
  );

  it.each([
    [0.11, 0.26, 0.5],
    [0.3, 0.15, 0.5],
    [0.15, 0.3, 1],
  ])("tells %s from %s in a third of 200 seeds, with %s of the runs dealt afresh", (from, to, redealt) => {
    const { seeds, verdicts } = simulate(60, [from, to], redealt);
    expect(seeds).toBeLessThanOrEqual(200 / 3);
    expect(verdicts).toBeGreaterThan(0.99);
  });

  it("takes under half of them in the noisiest case: half the runs are won, and all are dealt afresh", () => {
    expect(simulate(30, [0.4, 0.55], 1).seeds).toBeLessThan(200 / 2);
  });
});
