import { describe, expect, it } from "vitest";
import type { RunRecord } from "../batch/batch.js";
import type { Estimate } from "../stats/estimate.js";
import { guardedWilson } from "../stats/proportions.js";
import { type Chance, coverage, luckOfClasses, times } from "../stats/simulation.test-support.js";
import { changeIn } from "./change.js";
import { estimatorOf } from "./estimate.js";
import { checkMeasure, type Measure } from "./measure.js";
import { CLASSES, modelGame } from "./model-game.test-support.js";

const data = modelGame();
const run = (
  seed: number,
  classId: string,
  ending: RunRecord["ending"],
  floor = 1,
  cause?: string,
): RunRecord => ({
  class: classId,
  seed,
  ending,
  floor,
  cause,
  turns: 9,
  amuletsLeft: [],
});
const measured = (measure: Measure, runs: RunRecord[], classes = CLASSES, game = data) =>
  estimatorOf(measure, { data: game, classes, runs })(0.95);

describe("each measure counts what it says", () => {
  const runs: RunRecord[] = [
    run(1, "monk", "won", 4),
    run(2, "monk", "died", 1, "a newt"),
    run(3, "monk", "died", 2, "a newt"),
    run(4, "monk", "died", 3, "poison"),
    {
      ...run(5, "monk", "stuck", 2, "a crash"),
      amuletsLeft: [
        { floor: 1, reason: "seen" },
        { floor: 2, reason: "fell" },
      ],
    },
  ];

  it.each<[Measure, Estimate]>([
    [{ name: "win_rate" }, guardedWilson(1, 5)],
    [{ name: "stuck_rate" }, guardedWilson(1, 5)],
    [{ name: "amulet_left_rate" }, guardedWilson(1, 5)],
    [{ name: "death_rate", floor: 2 }, guardedWilson(1, 4)],
  ])("%j", (measure, expected) => {
    expect(measured(measure, runs)).toEqual(expected);
  });

  it("the mean floor, within the dungeon", () => {
    expect(measured({ name: "mean_floor" }, runs)).toMatchObject({ value: 2.4, low: 1, high: 4 });
  });

  it("the top killer's share, of deaths alone", () => {
    expect(measured({ name: "top_killer_share" }, runs).value).toBe(2 / 3);
  });

  it("the gap from the best class to the worst", () => {
    const wins = [5, 1, 3];
    const played = times(10, (seed) =>
      CLASSES.map((id, at) => run(seed, id, seed < wins[at]! ? "won" : "died")),
    ).flat();
    expect(measured({ name: "class_gap" }, played).value).toBe(0.4);
  });

  it("hits to kill, as the mean of the classes, or never", () => {
    const hits: Measure = { name: "hits_to_kill", monster: "newt" };
    const game = modelGame([], "class.monk.strength=9");
    expect(measured(hits, [], ["smith"], game)).toEqual({ value: 4, low: 4, high: 4 });
    expect(measured(hits, [], CLASSES, game).value).toBe(3);
    const troll = modelGame([], "monster.newt.traits=regenerates", "rules.monster_regeneration=5");
    expect(measured(hits, [], CLASSES, troll).value).toBe(Infinity);
  });

  it("and claims nothing of a floor that no run reached", () => {
    expect(measured({ name: "death_rate", floor: 4 }, runs.slice(1))).toMatchObject({ low: 0, high: 1 });
  });
});

it.each<[Measure, string]>([
  [{ name: "death_rate" }, "needs a floor"],
  [{ name: "death_rate", floor: 5 }, "the floors are 1 to 4"],
  [{ name: "win_rate", floor: 2 }, "goes with the measure death_rate"],
  [{ name: "hits_to_kill" }, "needs a monster"],
  [{ name: "hits_to_kill", monster: "yak" }, 'no monster "yak"'],
  [{ name: "class_gap" }, "two or more classes"],
])("refuses %j", (measure, message) => {
  expect(() => checkMeasure(measure, data, ["monk"])).toThrow(message);
});

describe("at 600 seeds, the interval of a largest value holds the truth", () => {
  const play = (chance: Chance, winRates: number[], apart = 0) =>
    times(600, (seed) =>
      luckOfClasses(chance, 3, apart ? 0 : 0.5).map((luck, at) =>
        run(seed + at * apart, CLASSES[at]!, luck < winRates[at]! ? "won" : "died"),
      ),
    ).flat();

  it.each([
    [[0.15, 0.15, 0.15], 0],
    [[0.15, 0.15, 0.15], 1000],
    [[0.02, 0.02, 0.04], 0],
    [[0.1, 0.15, 0.2], 1000],
  ])("for the gap between win rates of %j, on seeds %i apart", (rates, apart) => {
    const gap = Math.max(...rates) - Math.min(...rates);
    expect(
      coverage(gap, 400, (chance) => measured({ name: "class_gap" }, play(chance, rates, apart))),
    ).toBeGreaterThanOrEqual(0.93);
  });

  it("for a change in the gap", () => {
    const sample = (chance: Chance, rates: number[]) => ({
      data,
      classes: CLASSES,
      runs: play(chance, rates),
    });
    const covered = coverage(0.1, 200, (chance) =>
      changeIn({ name: "class_gap" }, sample(chance, [0.2, 0.2, 0.2]), sample(chance, [0.2, 0.2, 0.3]))(0.95),
    );
    expect(covered).toBeGreaterThanOrEqual(0.93);
  });

  it.each([
    [0.125, (luck: number) => Math.floor(8 * luck)],
    [0.3, (luck: number) => Math.max(2, Math.floor(10 * luck))],
  ])("for a top killer's share of %f", (share, causeOf) => {
    const covered = coverage(share, 300, (chance) => {
      const runs = times(600, (seed) =>
        luckOfClasses(chance, 3, 0.5).map((luck, at) =>
          run(seed, CLASSES[at]!, "died", 1, String(causeOf(luck))),
        ),
      );
      return measured({ name: "top_killer_share" }, runs.flat());
    });
    expect(covered).toBeGreaterThanOrEqual(0.93);
  });
});
