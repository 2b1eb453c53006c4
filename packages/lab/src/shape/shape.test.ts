import { hitsTable } from "@amulets/bot";
import { describe, expect, it } from "vitest";
import { playAll, type RunRecord } from "../batch/batch.js";
import { createLocalRunner } from "../batch/local-runner.js";
import { estimatorOf } from "../measures/estimate.js";
import type { Measure } from "../measures/measure.js";
import { modelGame } from "../measures/model-game.test-support.js";
import { describeBatch } from "../report/header.js";
import { createSummarizer } from "../report/summary.js";
import { type ReportOptions, reportPieces } from "../report/writer.js";
import { sum } from "../stats/estimate.js";
import { times } from "../stats/simulation.test-support.js";
import { smallGame } from "../usage/small-game.test-support.js";
import { hitsOnFloor } from "./arrival-hits.js";
import type { FloorShape } from "./floor-shape.js";

describe("of runs that are written out", () => {
  const data = modelGame([], "weapon.flail.like=cudgel", "rules.last_floor=4");
  const batch = { data, player: "classic", seeds: { first: 1, count: 40 }, classes: ["monk"] };

  /** Odd seeds choose the flail and win. The others die: on guarded floor 4, or one in four on floor 3. */
  const runs = times(40, (at): RunRecord => {
    const [seed, hasFlail] = [at + 1, at % 2 === 0];
    const [taken, passed] = hasFlail ? ["flail", "cudgel"] : ["cudgel", "flail"];
    const shapeOf = (floor: number): FloorShape => ({
      hero: { maxHealth: 20 + floor, strength: floor, defense: 1, blow: [2, 2 + 2 * floor], gear: [taken] },
      ...{ guarded: floor === 4, decisions: 100, rests: 10 * floor, closeCalls: 1, hits: 6, kills: 2 },
      ...(floor === 1 && { offers: [{ taken, passed: [passed] }] }),
    });
    const floors = times(seed % 8 === 0 ? 3 : 4, (above) => ({
      ...{ turn: 0, health: 20, potions: 0, shape: shapeOf(above + 1) },
      ...{ damage: { newt: 5 * (above + 1) }, hazards: { poison: 5 } },
    }));
    return {
      ...{ class: "monk", seed, floor: floors.length, turns: 100, amuletsLeft: [] },
      ...(hasFlail ? { ending: "won" } : { ending: "died", cause: "a newt" }),
      details: { floors, met: { newt: 1 }, seen: [taken], found: {}, used: {}, unused: {} },
    };
  });
  const write = (options: ReportOptions, of = runs) =>
    [...reportPieces(describeBatch(batch), of, options)].join("");

  it.each<[Measure, number]>([
    [{ name: "mean_damage", floor: 2 }, 15],
    [{ name: "close_calls" }, 4 - 1 / 8],
    [{ name: "rest_share", floor: 3 }, 0.3],
    [{ name: "hero_health", floor: 2 }, 22],
    [{ name: "hero_strength", floor: 3 }, 3],
    [{ name: "hero_defense", floor: 3 }, 1],
    [{ name: "hero_damage", floor: 3 }, 5],
    [{ name: "least_damage_share" }, 10 / 25],
    [{ name: "least_damage_share", floor: 2 }, 15 / 25],
    [{ name: "unguarded_death_share" }, 1 / 4],
    [{ name: "shared_kinds", floor: 1 }, 1 / 3],
    [{ name: "build_win_rate", of: ["flail"] }, 1],
    [{ name: "least_pick_rate" }, 0.5],
    [{ name: "most_pick_rate", of: ["flail"] }, 0.5],
  ])("a goal of %j is %d", (measure, value) => {
    expect(estimatorOf(measure, { data, classes: ["monk"], runs })(0.95).value).toBeCloseTo(value, 6);
  });

  it("the report has the same figures, and ranks the builds", () => {
    const summarizer = createSummarizer(describeBatch(batch));
    for (const run of runs) summarizer.add(run);
    expect(summarizer.finish().shape).toMatchObject({
      floors: [10, 15, 20, 25].map((value) => ({ damage: { value }, hitsAKill: { value: 3 } })),
      leastDamageShare: { value: 0.6 },
      unguardedDeathShare: { value: 0.25 },
      builds: {
        floor: 3,
        items: [
          { items: ["flail"], runs: 20, winRate: { value: 1 } },
          { items: ["cudgel"], runs: 20, winRate: { value: 0 } },
        ],
      },
    });
  });

  it("one table can be asked for as text, and each is a picture on the page", () => {
    expect(write({ format: "text", table: "curve" })).toMatch(
      /^The curve.*\nFloor.*\n(.*\n){3}.*35 +25\.0.*yes\n$/,
    );
    const page = write({ format: "html" });
    for (const title of ["Damage taken", "Close calls", "Rests", "Runs won, by build", "Offers in which"])
      expect(page).toMatch(new RegExp(`<figcaption>${title}`));
  });

  it("a report of runs with no shape, as the first release stored them, leaves it out", () => {
    const old = runs.map(({ details, ...run }) => ({
      ...run,
      details: { ...details!, floors: details!.floors.map(({ shape: _, ...floor }) => floor) },
    }));
    expect(write({ format: "html" }, old)).not.toContain("The curve");
  });
});

describe("of real runs", () => {
  const seeds = { first: 1, count: 6 };
  const floorsIn = async (...sets: string[]) => {
    const batch = { data: smallGame(...sets), player: "classic", seeds, classes: ["smith"], details: true };
    return (await playAll(createLocalRunner(), batch)).map(({ details }) =>
      details!.floors.map(({ shape }) => shape!),
    );
  };

  it("notes the hero on arrival, the Amulet's floor, and no close call for one who is never in danger", async () => {
    const runs = await floorsIn();
    expect(runs[0]).toMatchObject([
      { guarded: false, closeCalls: 0, hero: { maxHealth: 200, blow: [3, 3], gear: ["cudgel"] } },
      { guarded: true, closeCalls: 0 },
    ]);
    expect(runs.flat().every(({ hits, kills }) => kills > 0 && hits >= kills)).toBe(true);
  });

  it("counts a frail hero's close calls and rests, but not a death", async () => {
    const frail = (await floorsIn("class.smith.hp=8", "monster.newt.damage=3 3")).flat();
    expect(sum(frail, ({ closeCalls }) => closeCalls)).toBeGreaterThan(0);
    expect(sum(frail, ({ rests }) => rests)).toBeGreaterThan(0);
    const doomed = (await floorsIn("class.smith.hp=8", "monster.newt.damage=50 50")).flat();
    expect(sum(doomed, ({ closeCalls }) => closeCalls)).toBe(0);
  });

  it("the heroes who reach a floor need fewer hits than new ones, if they find better weapons", async () => {
    const data = smallGame(
      ...["weapon.maul.like=cudgel", "item.maul.damage=12 12", "item.maul.frequency=50"],
      ...["class.*.hp=200", "monster.newt.hp=12"],
    );
    const hitsOn = async (floor: number) =>
      (await hitsOnFloor(createLocalRunner(), { data, floor, seeds: { first: 1, count: 3 } })).rows;
    const [newt, wyrm] = await hitsOn(2);
    expect((await hitsOn(1))[0]!.hits).toEqual(hitsTable(data).rows[0]!.hits);
    expect(Math.max(...newt!.hits.map(Number))).toBeLessThan(2);
    expect([newt, wyrm]).toMatchObject([{ present: 1 }, { id: "wyrm", present: 0 }]);
  });
});
