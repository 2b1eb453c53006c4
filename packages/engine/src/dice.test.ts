import fc from "fast-check";
import { expect, it } from "vitest";
import { Dice, diceFor } from "./dice.js";

it("is the standard Mersenne Twister", () => {
  // The C++ standard fixes the 10,000th output for seed 5489: 4123659995.
  const dice = new Dice(5489);
  for (let draw = 1; draw < 10_000; draw++) dice.roll(0, 1);
  expect(dice.roll(0, 2 ** 30 - 1)).toBe(4123659995 >>> 2);
});

it("draws for a roll with one outcome, and not for a choice of nothing", () => {
  const dice = new Dice(1);
  expect([dice.roll(4, 4), dice.pick([]), dice.pickByFrequency([{ frequency: 0 }])]).toEqual([
    4,
    undefined,
    undefined,
  ]);
  expect(dice.draws).toBe(1);
});

it("draws again rather than favour some outcomes", () => {
  const dice = new Dice(1);
  for (let roll = 0; roll < 1000; roll++) dice.roll(1, 2 ** 30 + 1);
  expect(dice.draws).toBeGreaterThan(1200);
});

it("stays within its range", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: -1000, max: 1000 }), fc.nat(1e9), (seed, low, span) => {
      const roll = new Dice(seed).roll(low, low + span);
      return Number.isInteger(roll) && roll >= low && roll <= low + span;
    }),
  );
});

it("goes on from a snapshot as it would have", () => {
  const dice = new Dice(7);
  for (let draw = 0; draw < 700; draw++) dice.roll(1, 6);
  const copy = Dice.restore(JSON.parse(JSON.stringify(dice.snapshot())));
  const rolls = (from: Dice) => Array.from({ length: 700 }, () => from.roll(1, 1000));
  expect(rolls(copy)).toEqual(rolls(dice));
});

it("gives each seed, depth and purpose a stream of its own", () => {
  const firstRolls = [1, 2, 3].flatMap((seed) =>
    [1, 2, 3].flatMap((depth) => [diceFor(seed, depth, "building"), diceFor(seed, depth, "playing")]),
  );
  expect(new Set(firstRolls.map((dice) => dice.roll(1, 1e9))).size).toBe(18);
});
