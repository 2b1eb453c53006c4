import { testContent } from "@amulets/testing/game";
import { describe, expect, it } from "vitest";
import { hitsTable } from "./hits.js";
import { meleeFigures } from "./melee-figures.js";

// The imp has 12 health and does 3. The first class has a club that does 5, and the others a knife that does 3.
function figures(...sets: string[]) {
  const data = testContent(sets);
  return meleeFigures(data, data.monsters[0]!);
}

const expectWithinOnePercent = (figure: number | undefined, truth: number) =>
  expect(Math.abs(figure! / truth - 1)).toBeLessThan(0.01);

describe("the figures of a melee", () => {
  it("has one for each class, and leaves triggers out", () => {
    expect(figures("monster.imp.traits=regenerates", "class.seer.defense=1")).toEqual({
      meanHealth: 12,
      meanXp: 0,
      swings: [3, 4, 4],
      damagePerRound: [3, 3, 2],
    });
  });

  it("counts misses, exactly", () => {
    const { swings, damagePerRound } = figures("combat.hits=1d20 >= 16");
    expect([swings[0], damagePerRound[0]]).toEqual([12, 0.75]);
    expect(figures("combat.hits=1d20 > 20").swings).toEqual([undefined, undefined, undefined]);
  });

  it("weighs each health that can be rolled", () => {
    expect(figures("monster.imp.hp=1d8")).toMatchObject({
      meanHealth: 4.5,
      swings: [11 / 8, 15 / 8, 15 / 8],
    });
  });

  it("gives the mean experience, which may depend on the health that was rolled", () => {
    expect(figures("monster.imp.hp=1d8", "monster.imp.xp=10 + self.max_health / 4").meanXp).toBe(10.75);
  });

  it("takes all the blows of an action as one swing", () => {
    expect(figures("item.club.damage=5 then 2").swings[0]).toBe(2);
    // Two hits are needed of two tosses a swing: S2 = 1 + S2 / 4 + S1 / 2, where S1 = 4 / 3.
    expect(figures("item.club.damage=6 then 6", "combat.hits=1d2 == 1").swings[0]).toBeCloseTo(20 / 9, 8);
  });

  it.each([
    [["monster.imp.damage=1d8 then 2d6"], 11.5],
    [["monster.imp.speed=150"], 4.5],
    [["monster.imp.traits=slow"], 1.5],
    [["monster.imp.traits=stationary"], 0],
    [["class.plain.speed=200"], 3],
  ])("with %j a round does %d", (sets, damage) => {
    expect(figures(...sets).damagePerRound[0]).toBe(damage);
  });

  it("is within 1% where the dice fall too many ways", () => {
    const many = figures("monster.imp.hp=10d8", "monster.imp.damage=6d10", "combat.hits=1d2 == 1");
    expectWithinOnePercent(many.meanHealth, 45);
    expectWithinOnePercent(many.damagePerRound[0], 16.5);
    expectWithinOnePercent(many.swings[0], 2 * (45 / 5 + 0.4));
  });

  it("plays duels where a blow depends on the health that is left", () => {
    const sets = ["combat.damage=if(other.health < other.max_health, 99, 1)", "combat.hits=1d2 == 1"];
    expectWithinOnePercent(figures(...sets).swings[0], 4);
  });

  it("answers for the largest numbers", () => {
    expectWithinOnePercent(figures("monster.imp.hp=1000000", "item.club.damage=1 199").swings[0], 10_000);
  });
});

describe("the hits table, on new behaviour", () => {
  const impRow = (sets: string[], mod = {}) => {
    const { attacks, rows } = hitsTable(testContent(sets, mod), { fights: 20 });
    return Object.fromEntries(attacks.map(({ name }, at) => [name, rows[0]!.hits[at]]));
  };

  it("is exact under combat formulas, however few fights are asked for", () => {
    expect(impRow(["combat.hits=1d20 >= 16", "monster.imp.hp=1d8"]).club).toBe(11 / 8);
  });

  it("counts each blow that lands, and no miss", () => {
    expect(impRow(["combat.hits=1d4 == 1", "combat.damage=roll * 2"]).club).toBe(2);
    expect(impRow(["item.club.damage=5 then 1"]).club).toBe(4);
    expect(impRow(["combat.hits=0"]).club).toBeUndefined();
  });

  it("has a column for any spell that does damage, and minds resistance", () => {
    const mod = { "effects.txt": "[bolt]\nid = ember_dart\nelement = fire\ndamage = 4" };
    const sets = ["class.seer.gifts=lightning_by_heart", "trait.lightning_by_heart.casts=ember_dart"];
    expect(impRow([...sets, "monster.imp.resists=fire:50"], mod)["ember dart"]).toBe(6);
    expect(Object.keys(impRow(["trait.lightning_by_heart.casts=heal"]))).toEqual(["club", "knife", "bow"]);
  });
});
