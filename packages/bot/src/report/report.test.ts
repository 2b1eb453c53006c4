import { defaultRules } from "@amulets/content";
import { describe, expect, it } from "vitest";
import { BotReport } from "./bot-report.js";
import { oneDecimal } from "./columns.js";
import { formatHitsTable, hitsTable } from "./hits.js";

it("rounds as C does", () => {
  expect([5.25, 5.75, 5.35, 5.45, 0.25, 16].map(oneDecimal)).toEqual([
    "5.2",
    "5.8",
    "5.3",
    "5.5",
    "0.2",
    "16.0",
  ]);
});

describe("BotReport", () => {
  const game = { classes: [{ id: "monk", name: "Monk" }], rules: { lastFloor: 3 } };
  const run = (ending, floor: number, cause?: string) => ({
    class: "monk",
    seed: 7,
    ending,
    floor,
    turns: 812,
    cause,
  });

  it("rounds a half percent up, and lists tied causes from z to a", () => {
    const report = new BotReport(game);
    report.add(run("won", 3));
    report.add(run("stuck", 1, "the player threw: oops"));
    for (const cause of ["a moth", "poison", "a wasp"])
      for (const floor of [1, 3]) report.add(run("died", floor, cause));
    expect(String(report).split("\n")).toEqual([
      "The bot's 8 runs",
      "",
      "Class     Runs   Won  Stuck  Floor   Deaths on floors 1 to 3",
      "Monk         8   13%      1    2.0     3   0   3",
      "All          8   13%      1    2.0     3   0   3",
      "",
      "What killed it most:",
      "     2  poison",
      "     2  a wasp",
      "     2  a moth",
      "",
    ]);
  });

  it.each([
    ["潜水夫", "潜水夫  ", "All     "],
    ["Pe\u0302cheur", "Pe\u0302cheur ", "All     "],
    ["🧙‍♀️", "🧙‍♀️      ", "All     "],
    ["深海の潜水夫", "深海の潜水夫", "All         "],
  ])("keeps its columns straight beside %s", (name, cell, all) => {
    const report = new BotReport({ ...game, classes: [{ id: "monk", name }] });
    report.add(run("won", 3));
    const figures = "     1  100%      0    3.0     0   0   0";
    expect(String(report).split("\n").slice(3, 5)).toEqual([cell + figures, all + figures]);
  });

  it("follows a stuck run's line with its last decisions", () => {
    const lastDecisions = [{ turn: 811, floor: 2, x: 4, y: 9, reason: "sulks\x1b[2J" }];
    expect(new BotReport(game).describeRun({ ...run("stuck", 2), lastDecisions })).toBe(
      "Monk              7  stuck floor 2, turn   812  \n      turn 811, floor 2, (4,9): sulks\ufffd[2J\n",
    );
  });
});

describe("the hits table", () => {
  const always = (amount: number) => ({ low: amount, high: amount });
  const monster = (name: string, defense: number, regenerates: boolean) => ({
    id: name,
    name,
    floors: { low: 1, high: 2 },
    hp: 12,
    defense,
    traits: { regenerates },
  });
  const data = {
    rules: { ...defaultRules, fistDamage: always(2), lightningDamage: always(3) },
    items: [{ id: "sling", name: "sling", type: "bow", damage: always(2) }],
    classes: [
      {
        id: "monk",
        name: "Monk",
        strength: 4,
        kit: [{ id: "sling" }],
        gifts: { lightningByHeart: true, scrollPower: true },
      },
    ],
    monsters: [monster("moth", 0, false), monster("slug", 2, true)],
  };

  it("keeps its columns straight beside wide and long names", () => {
    const classes = [{ ...data.classes[0], name: "深海の大潜水夫", kit: [], gifts: {} }];
    const table = hitsTable({ ...data, classes, monsters: [monster("蛾", 0, false)] });
    expect(formatHitsTable(table).split("\n").slice(2, 5)).toEqual([
      "                   floors   hp  def 深海の大潜水夫",
      "                                             fists",
      "蛾                    1-2   12    0            2.0",
    ]);
  });

  it("adds strength to melee alone, lets lightning past defence, and knows a hopeless fight", () => {
    expect(formatHitsTable(hitsTable(data)).split("\n").slice(2)).toEqual([
      "                   floors   hp  def         Monk         Monk         Monk",
      "                                           fists        sling    lightning",
      "moth                  1-2   12    0          2.0          6.0          3.0",
      "slug                  1-2   12    2          4.0        never          4.0",
      "",
    ]);
  });
});
