import { describe, expect, it } from "vitest";
import { BAZAAR } from "../expert/testing/bazaar.js";
import { Stage } from "../expert/testing/stage.js";
import { builtInPlayers, novicePlayer, readPlayerOptions } from "../index.js";

describe("skill", () => {
  it("is a whole number from 0 to 100", () => {
    expect(readPlayerOptions(builtInPlayers.novice!).skill).toBe(50);
    expect(() => readPlayerOptions(novicePlayer, { skill: 101 })).toThrow("from 0 to 100");
  });

  it("decides whether a wound is rested or a wand is thought of", () => {
    const first = (row: string, skill: number, seed: number = 1) =>
      new Stage(["#######", row, "#######"], {
        ...{ player: novicePlayer, options: { skill }, seed, mod: BAZAAR, kit: "sparking", health: 20 },
        sets: ["monster.imp.damage=7 7", "monster.imp.hp=14"],
      }).play(1)[0];
    expect([0, 50].map((skill) => first("#@...>#", skill))).toEqual(["walks to the stairs", "rests"]);
    const zaps = (skill: number) =>
      [1, 2, 3, 4, 5, 6, 7, 8].filter((seed) => first("#@...i#", skill, seed)!.startsWith("uses")).length;
    expect(zaps(0)).toBeLessThan(5);
    expect(zaps(50)).toBe(8);
  });

  it("at its best outwits a slow brute that kills the ordinary novice", () => {
    const rows = [
      "#########",
      ...["#.......#", "#.......#", "#...@i..#", "#.......#", "#.......#"],
      "#########",
    ];
    const sets = ["monster.imp.damage=15 15", "monster.imp.hp=40", "monster.imp.traits=slow never_flees"];
    const survives = (skill: number) => {
      const stage = new Stage(rows, { player: novicePlayer, options: { skill }, sets });
      stage.play(40);
      return stage.health > 0;
    };
    expect([50, 100].map(survives)).toEqual([false, true]);
  });
});
