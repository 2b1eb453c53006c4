import { beforeAll, describe, expect, it } from "vitest";
import { amulets } from "../support/cli.js";
import {
  experienceFor,
  hitChance,
  MONSTERS,
  type MonsterFacts,
  roundOf,
  STARTING_ARMOR_CLASS,
} from "./facts.js";
import { dice, mapped, meanOf } from "./odds.js";
import { folder } from "./scene.js";

type Duel = readonly [health: number, swings: number | null, damagePerRound: number, xp: number];

/** Means of 200,000 duels each between a new hero and a monster, played by the original's own functions. */
const MEASURED: Readonly<Record<string, Duel>> = {
  aquator: [22.5, 18.33, 0, 23.3],
  centaur: [18, 10.07, 3.74, 19.6],
  emu: [4.5, 2.56, 0.53, 2.1],
  griffin: [58.5, 44.1, 16.15, 2186.6],
  ice_monster: [4.5, 2.1, 0, 5.1],
  kestrel: [4.5, 2.57, 0.88, 1.1],
  medusa: [36, 28, 14.68, 222.3],
  orc: [4.5, 2.89, 1.58, 5.1],
  quagga: [13.5, 9.54, 2.71, 16.8],
  snake: [4.5, 3.31, 0.7, 2.1],
  black_unicorn: [31.5, null, 13.02, 209.3],
  wraith: [22.5, 12.22, 1.92, 58.3],
  yeti: [18, 7.57, 3.51, 52.6],
};

/** The same by arithmetic. The mace does 2d4, and 1 for its plus and 1 for strength. */
function reckoned(facts: MonsterFacts): Duel {
  const health = dice(facts.level, 8);
  const hitsToDo = [0];
  for (let left = 1; left <= 8 * facts.level; left++)
    hitsToDo.push(1 + meanOf(mapped(dice(2, 4, 2), (damage) => hitsToDo[Math.max(0, left - damage)]!)));
  const chance = hitChance(1, facts.armorClass, 1);
  return [
    meanOf(health),
    chance === 0 ? null : meanOf(mapped(health, (left) => hitsToDo[left]!)) / chance,
    meanOf(roundOf(facts, STARTING_ARMOR_CLASS)),
    meanOf(mapped(health, (most) => experienceFor(facts, most))),
  ];
}

function expectNear(found: Duel, wanted: Duel, share: number): void {
  found.forEach((figure, index) => {
    const other = wanted[index]!;
    if (figure === null || other === null) expect(figure).toBe(other);
    else
      expect(Math.abs(figure - other), `${found} for ${wanted}`).toBeLessThanOrEqual(
        share * Math.max(1, other),
      );
  });
}

interface Row {
  readonly id: string;
  readonly meanHealth: number;
  readonly meanXp: number;
  readonly swings: readonly (number | null)[];
  readonly damagePerRound: readonly number[];
}

it("is checked without a warning", async () => {
  const { status, stdout, stderr } = await amulets(["check", "--data", folder]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^No mistakes in 26 monsters, 81 items/);
  expect(stdout).not.toMatch(/warning/);
});

describe("the table of hits", () => {
  const told = new Map<string, Duel>();
  beforeAll(async () => {
    const { stdout } = await amulets(["hits", "--data", folder, "--format", "json"]);
    for (const row of JSON.parse(stdout).monsters as Row[])
      told.set(row.id, [row.meanHealth, row.swings[0] ?? null, row.damagePerRound[0]!, row.meanXp]);
  });

  it.each(Object.entries(MEASURED))("is within 3% of the original's duels with %s", (id, duel) => {
    expectNear(told.get(id)!, duel, 0.03);
  });

  it.each(MONSTERS)("is within 1% of the arithmetic for $id", (facts) => {
    expectNear(told.get(facts.id)!, reckoned(facts), 0.01);
  });
});
