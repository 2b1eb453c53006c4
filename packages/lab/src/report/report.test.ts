import { describe, expect, it } from "vitest";
import type { RunRecord } from "../batch/batch.js";
import { guardedWilson } from "../stats/proportions.js";
import { type ReportHeader, runsOf } from "./header.js";
import { createSummarizer } from "./summary.js";
import { CSV_TABLES, reportPieces } from "./writer.js";

function headerOf(monsterName = "moth"): ReportHeader {
  return {
    formatVersion: 1,
    engineVersion: 1,
    player: "classic",
    playerOptions: {},
    rulesHash: "0123456789abcdef",
    seeds: { first: 1, count: 4 },
    watchCommand: "amulets replay --seed SEED --class CLASS --player classic",
    game: {
      lastFloor: 3,
      classes: [{ id: "monk", name: "Monk" }],
      monsters: [
        { id: "moth", name: monsterName },
        { id: "constructor", name: "mason" },
      ],
      items: [{ id: "tonic", name: "tonic" }],
    },
  };
}

function runsWith(monsterName = "moth"): RunRecord[] {
  const floor = (health: number, damage = {}, hazards = undefined) => ({
    turn: 0,
    health,
    potions: 1,
    damage,
    hazards,
  });
  const run = (seed: number, ending, floors, more = {}, details = {}): RunRecord => ({
    class: "monk",
    seed,
    ending,
    floor: floors.length,
    turns: 100,
    amuletsLeft: [],
    details: { floors, met: { moth: 2 }, found: {}, used: {}, unused: {}, ...details },
    ...more,
  });
  const byMoth = { cause: `a ${monsterName}` };
  return [
    run(
      1,
      "won",
      [floor(20), floor(20, { moth: 3 }), floor(20)],
      {},
      { found: { tonic: 2 }, used: { tonic: 1 } },
    ),
    run(2, "died", [floor(20), floor(8, { moth: 8 })], byMoth, { killer: "moth", unused: { tonic: 3 } }),
    run(3, "died", [floor(20), floor(4, {}, { poison: 4 })], { cause: "poison" }, { met: {} }),
    run(4, "stuck", [floor(20), floor(16), floor(20)], { amuletsLeft: [{ floor: 2, reason: "unseen" }] }),
  ];
}

describe("a summary", () => {
  const summarizer = createSummarizer(headerOf(), 2);
  for (const run of runsWith()) summarizer.add(run);
  const summary = summarizer.finish();

  it("gives each rate its interval", () => {
    expect(summary.classes.monk).toMatchObject({ runs: 4, won: 1, stuck: 1, winRate: guardedWilson(1, 4) });
    expect(summary.all.floors[1]).toMatchObject({ reached: 4, died: 2, deathRate: guardedWilson(2, 4) });
    expect(summary.all.floors[2]).toMatchObject({ reached: 2, died: 0, reachRate: guardedWilson(2, 4) });
  });

  it("accounts for each monster, item and Amulet", () => {
    expect(summary.monsters).toMatchObject([
      { met: 6, metRate: guardedWilson(3, 4), damage: 11, runsEnded: 1, killRate: guardedWilson(1, 3) },
      { met: 0, damage: 0, runsEnded: 0 },
    ]);
    expect(summary.items).toMatchObject([
      { found: 2, used: 1, usedRate: guardedWilson(1, 4), unusedAtDeath: 3 },
    ]);
    expect(summary.amuletsLeft).toEqual([{ floor: 2, reason: "unseen", runs: 1 }]);
  });

  it("studies a floor", () => {
    expect(summary.floorStudy?.monk).toMatchObject({
      healthOnArrival: { all: 12, died: 6 },
      damage: [
        { source: "moth", amount: 11, deaths: 1 },
        { source: "poison", amount: 4, deaths: 1 },
      ],
      unusedAtDeath: [{ id: "tonic", count: 3, deaths: 1 }],
      seedsToWatch: [
        { command: "amulets replay --seed 2 --class monk --player classic" },
        { seed: 3 },
        { seed: 1 },
      ],
    });
  });
});

describe("each format", () => {
  const name = "=<img src=x>|*b*\x1b[2J\x9b";
  const write = (options, runs = runsWith(name)) => [...reportPieces(headerOf(name), runs, options)].join("");
  const all = [
    ...["text", "json", "markdown", "html"].flatMap((format) => [{ format }, { format, floor: 2 }]),
    ...CSV_TABLES.map((table) => ({ format: "csv", floor: 2, table })),
  ];

  it.each(all)("keeps text as text: %o", (options) => {
    const report = write(options);
    expect(report.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
    if (options.format === "csv") expect(report).not.toMatch(/(^|,)"?=/m);
    if (options.format === "markdown") expect(report).toContain("=&lt;img src=x&gt;\\|\\*b\\*");
    if (options.format === "markdown" || options.format === "html") expect(report).not.toContain("<img");
    if (options.format === "json") expect(JSON.parse(report).monsters[0].name).toBe(name);
  });

  it.each(all)("holds no NaN, with one run or none: %o", (options) => {
    for (const count of [0, 1]) {
      expect(write(options, runsWith().slice(0, count))).not.toMatch(
        /NaN|Infinity|undefined|"(value|low|high)":null/,
      );
    }
  });

  it("gives a spreadsheet an interval's ends as numbers", () => {
    expect(write({ format: "csv", table: "survival" }).split("\n")).toMatchObject({
      0: "floor,monk,monk_low,monk_high,player,player_options",
      3: "3,0.5,0.06759,0.93241,classic,",
    });
  });
});

it("splits seeds into shards that cover them once", () => {
  const seedsOf = (index: number) => runsOf({ ...headerOf(), shard: { index, count: 3 } }).seeds;
  expect([1, 2, 3].map(seedsOf)).toEqual([
    { first: 1, count: 2 },
    { first: 3, count: 1 },
    { first: 4, count: 1 },
  ]);
});
