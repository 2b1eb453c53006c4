import { expect, it } from "vitest";
import { Scenario } from "../testing/scenario.js";
import { copyHero, copyMonster } from "./copies.js";

/** The fields of a creature that a copy doesn't carry over. */
function leftOut<Thing extends object>(creature: Thing, copy: (from: Thing, to: Thing) => void): string[] {
  const to = {} as Thing;
  copy(creature, to);
  return [...Object.keys(creature), "profile"].filter((key) => !(key in to)).sort();
}

it("copies every field but those that never change or are rewound apart", () => {
  const { hero, monster } = new Scenario(["####", "#@i#", "####"]);
  expect(leftOut(hero, copyHero)).toEqual(["classKind", "equipment", "pack"]);
  expect(leftOut(monster, copyMonster)).toEqual(["pack"]);
});
