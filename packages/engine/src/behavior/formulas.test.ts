import { describe, expect, it } from "vitest";
import { matchupOf } from "../index.js";
import { stage } from "./stage.test-support.js";

/** The value of a formula for the hero, with the first monster that it sees, or else itself, as `other`. */
function resultOf(formula: string, rows: string | string[] = "@", staging: Parameters<typeof stage>[1] = {}) {
  const game = stage(rows, {
    ...staging,
    pack: ["sum"],
    statuses: `stat result least=-2000000000; most=2000000000\ntable steps values=9:90 2:20 5:50`,
    effects: `raise note stat=result; to=self; amount=${formula}\n${rows === "@" ? "all" : "each"} sum do=note`,
  });
  game.use("sum");
  return game.hero.raised.get("result") ?? 0;
}

describe("a formula in play", () => {
  it.each([
    ["(0 and 0) + 2 * (0 and 5) + 4 * (5 and 0) + 8 * (5 and 5)", 8],
    ["(0 or 0) + 2 * (0 or 5) + 4 * (5 or 0) + 8 * (5 or 5)", 14],
    ["(not 0) + 2 * (not 5)", 1],
    ["steps(0) + steps(4) + 10 * steps(5) + 100 * steps(10)", 9540],
    ["3d(turn) + 3d(0 - 1) + (0 - 1)d6 + 2d1", 2],
    ["self.is(hero) + 2 * self.is(blind)", 1],
  ])("%s is %i", (formula, value) => {
    expect(resultOf(formula)).toBe(value);
  });

  it("measures the way to the other", () => {
    const rows = [".....", ".p...", ".....", "....@"];
    expect(resultOf("1000 * count + 100 * distance + 10 * dx + dy", rows)).toBe(1332);
  });

  it("knows how far the run has come", () => {
    expect(
      resultOf("100 * depth + 10 * deepest + amulets", "@", { depth: 4, set: ["amulet_floors=2 3 9"] }),
    ).toBe(442);
  });

  it("rolls no dice in a part that it skips, and none of over a million sides", () => {
    const game = stage("@", {
      pack: ["sum"],
      effects: "heal sum amount=(0 and 1d4) + (1 or 1d6) + 1d(3000000 * depth)",
    });
    game.use("sum");
    expect(game.rolled).toEqual(["1-1000000"]);
  });

  it("finds nothing of an other who isn't there, and puts it far away", () => {
    const healthOf = (formula: string) => stage("@p", { set: [`monster.post.hp=${formula}`] }).monster.health;
    expect(["1 + other.speed + other.is(hero) + dy", "distance", "dx"].map(healthOf)).toEqual([
      1, 1000, 1000,
    ]);
  });

  it("takes the fighters of an estimate to be side by side, on the deepest floor, with no Amulet", () => {
    const rules = "[combat]\ndamage = 1000 * deepest + 100 * dx + 10 * dy + amulets";
    const { state, hero, monster } = stage("@p", { rules });
    expect(matchupOf(state.data, hero.classKind, monster.kind, 3).heroBlows[0].outcomes().mean).toBe(3100);
  });
});
