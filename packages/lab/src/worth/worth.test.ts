import { beforeAll, describe, expect, it } from "vitest";
import { createLocalRunner } from "../batch/local-runner.js";
import { gate } from "../gate/gate.js";
import { type Model, modelGame, modelRunner, winsIf } from "../measures/model-game.test-support.js";
import { sum } from "../stats/estimate.js";
import { times } from "../stats/simulation.test-support.js";
import { smallGame } from "../usage/small-game.test-support.js";
import { writeWorth } from "./report.js";
import { type Worth, type WorthPlan, worth } from "./worth.js";

const byId = ({ things }: Worth) => Object.fromEntries(things.map((thing) => [thing.id, thing]));

describe("in a real game", () => {
  const data = smallGame(
    ...["weapon.doom.like=cudgel", "item.doom.damage=50 50", "item.doom.frequency=0"],
    ...["weapon.noodle.like=cudgel", "item.noodle.name=noodle", "item.noodle.damage=1 1"],
    ...["potion.water.like=tea", "item.water.effect=drool", "item.water.frequency=9"],
    ...["class.smith.kit=doom cudgel noodle", "class.smith.hp=14", "monster.newt.hp=40"],
  );
  let result: Worth;
  beforeAll(async () => {
    result = await worth(createLocalRunner(), { data, seeds: { first: 1, count: 40 }, classes: ["smith"] });
  });

  it("finds what was planted, and ranks the dominant first", () => {
    expect(result.things[0]).toMatchObject({ id: "doom", verdict: "dominant" });
    expect(byId(result)).toMatchObject({
      noodle: { verdict: "useless", why: "never_used", difference: { value: 0 } },
      water: { verdict: "useless", why: "does_nothing" },
      wyrm: { verdict: "rare", met: 0 },
    });
  });

  it("says so in every format", () => {
    for (const format of ["text", "markdown", "html"] as const)
      expect(writeWorth(result, format)).toMatch(/: dominant\..*: useless\. It was at hand in 40 runs/s);
    expect(writeWorth(result, "html")).toContain("<svg");
    expect(writeWorth(result, "csv")).toMatch(/^item,noodle,.*,useless,never_used$/m);
    expect(JSON.parse(writeWorth(result, "json")).dominant).toContain("doom");
  });

  it("can save more damage than any run with it takes", async () => {
    const plan = { data, seeds: { first: 1, count: 4 }, classes: ["smith"], of: ["doom"] };
    const sturdy = {
      ...plan,
      data: { ...data, classes: data.classes.map((kind) => ({ ...kind, hp: 900 })) },
    };
    const { things, baseline } = await worth(createLocalRunner(), { ...sturdy, measure: "mean_damage" });
    expect(things[0]!.difference.value).toBeLessThan(-5 * baseline.value);
  });

  it("measures a monster by its damage on one floor", async () => {
    const plan = { data: smallGame(), seeds: { first: 1, count: 8 }, classes: ["smith"] };
    const { things, baseline } = await worth(createLocalRunner(), { ...plan, of: ["newt"], floor: 2 });
    expect(things).toMatchObject([{ verdict: expect.stringMatching(/matters|dominant/), met: 8 }]);
    expect(things[0]!.difference.value).toBeCloseTo(baseline.value);
    expect(things[0]!.dealt).toBeCloseTo(baseline.value);
  });
});

describe("where the truth is known", () => {
  const BLADES = times(12, (at) => `blade_${at}`);
  const KEYS = BLADES.map((id) => `item.${id}`);
  const sets = BLADES.map((id) => `weapon.${id}.like=cudgel`);
  const data = modelGame([], ...sets);
  const planFor = (count: number, rest?: Partial<WorthPlan>): WorthPlan => ({
    ...{ data, of: BLADES, seeds: { first: 1, count } },
    ...rest,
  });

  /** Every hero uses every blade, and never its cudgel. The first adds this much, and any bar deals the run afresh. */
  const firstAdds =
    (gain: number): Model =>
    ({ barred, luckWith }) => ({
      ...winsIf(
        luckWith(sum(barred, (key) => 2 ** (1 + KEYS.indexOf(key)))) <
          0.3 + (barred.includes(KEYS[0]!) ? 0 : gain),
      ),
      things: { met: Object.fromEntries([...KEYS, "item.cudgel"].map((key) => [key, 1])) },
      usage: { used: KEYS, idle: [] },
    });

  it("bars many things at once to keep within its batches, and agrees with barring each alone", async () => {
    const runner = modelRunner(firstAdds(0.4));
    const groups = await worth(runner, planFor(100));
    const alone = await worth(runner, planFor(100, { alone: true }));
    expect(groups).toMatchObject({ design: "groups", dominant: ["blade_0"], played: { trials: 7 * 300 } });
    expect(alone).toMatchObject({ design: "alone", dominant: ["blade_0"], played: { trials: 12 * 300 } });
    for (const { things } of [groups, alone]) expect(things[0]!.difference.value).toBeCloseTo(0.4, 0.8);
  });

  it.each([false, true])("seldom finds anything among idle things (alone: %s)", async (alone) => {
    let wrong = 0;
    for (let trial = 0; trial < 30; trial++) {
      const plan = planFor(20, { alone, seeds: { first: 1 + 20 * trial, count: 20 } });
      const { things } = await worth(modelRunner(firstAdds(0)), plan);
      wrong += Number(things.some(({ verdict }) => verdict !== "unclear"));
    }
    expect(wrong).toBeLessThanOrEqual(3);
  });

  it("flags what the hero does better without", async () => {
    const result = await worth(modelRunner(firstAdds(-0.25)), planFor(60, { of: ["blade_0"] }));
    expect(result.things).toMatchObject([{ verdict: "useless", why: "harms" }]);
  });

  it("judges nothing if it is stopped", async () => {
    const stop = new AbortController();
    let runs = 0;
    const watch = { signal: stop.signal, onRun: () => ++runs === 2000 && stop.abort() };
    const result = await worth(modelRunner(firstAdds(0.4)), planFor(100), watch);
    expect(result).toMatchObject({ complete: false, dominant: [], useless: [] });
  });

  it("holds a game to goals of worth", async () => {
    const of = BLADES.join(" ");
    const goals = [
      { measure: "worth", of: "blade_0 blade_1", between: "20 100" },
      { measure: "worth_lead", of, between: "0 15" },
      { measure: "dominant_things", of, between: "0 0" },
      { measure: "useless_things", of: "cudgel", between: "0 0" },
    ];
    const statusesAt = async (gain: number, seeds: number) => {
      const result = await gate(modelRunner(firstAdds(gain)), { data: modelGame(goals, ...sets), seeds });
      return result.goals.map(({ status }) => status);
    };
    expect(await statusesAt(0.4, 100)).toEqual(["met", "missed", "missed", "missed"]);
    expect(await statusesAt(0, 300)).toEqual(["missed", "met", "met", "missed"]);
  });

  it.each<[Partial<WorthPlan>, string]>([
    [{ of: ["cudgle"] }, 'did you mean "cudgel"'],
    [{ of: ["amulet"] }, "can't be barred"],
    [{ of: ["abilities"] }, "has no abilities"],
    [{ of: [], together: true }, "name the things"],
    [{ floor: 5 }, "there is no floor 5"],
    [{ batches: 3 }, "7 batches or more"],
  ])("refuses %j", async (rest, message) => {
    await expect(worth(modelRunner(firstAdds(0)), planFor(5, rest))).rejects.toThrow(message);
  });
});
