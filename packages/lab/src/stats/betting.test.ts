import { expect, it } from "vitest";
import { meanByBetting } from "./betting.js";
import { seededChance, times } from "./simulation.test-support.js";

it("rules out a mean just when steady bets against it have won enough", () => {
  // With nothing but zeros, a gambler who risks r against a mean of -m has (1 + r m / (1 - m))^n.
  const { value, low, high } = meanByBetting(times(100, () => 0))(0.95);
  const won = (risk: number) => (1 + (risk * high) / (1 - high)) ** 100;
  expect(0.5 * won(0.85) + 0.3 * won(0.6) + 0.15 * won(0.3) + 0.05 * won(0.1)).toBeCloseTo(40, 2);
  expect([value, low]).toEqual([0, -high]);
});

it("rules out nothing with no amounts, and stays within what is possible", () => {
  expect(meanByBetting([])(0.95)).toEqual({ value: 0, low: -1, high: 1 });
  expect(meanByBetting(times(100_000, () => 1))(0.95)).toEqual({
    value: 1,
    low: expect.closeTo(1, 3),
    high: 1,
  });
});

it.each([
  ["rare and one way", 0.03, 0],
  ["common", 0.4, 0.15],
])("holds the true mean at every look, when changes are %s", (_name, gained, lost) => {
  const everWrong = times(300, (trial) => {
    const chance = seededChance(trial + 1);
    const amounts = times(300, chance).map((luck) => Number(luck < gained) - Number(luck > 1 - lost));
    return times(20, (look) => meanByBetting(amounts.slice(0, 15 * (look + 1)))(0.95)).some(
      ({ low, high }) => low > gained - lost || high < gained - lost,
    );
  });
  expect(everWrong.filter(Boolean).length / 300).toBeLessThanOrEqual(0.05);
});
