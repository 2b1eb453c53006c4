import { expect, it } from "vitest";
import { chanceOfReaching } from "./tolls.js";

it.each([
  [3, 20],
  [6, 30],
  [6, 50],
  [10, 40],
])(
  "puts the chance that %i blows of 1d12, of which a third miss, do %i within 4 points of the truth",
  (blows, health) => {
    const blow = [1 / 3, ...new Array<number>(12).fill(2 / 3 / 12)];
    let totals = [1];
    for (let count = 0; count < blows; count++) {
      const before = totals;
      totals = Array.from({ length: before.length + 12 }, (_, total) =>
        blow.reduce((sum, chance, damage) => sum + chance * (before[total - damage] ?? 0), 0),
      );
    }
    const mean = totals.reduce((sum, chance, total) => sum + chance * total, 0);
    const variance = totals.reduce((sum, chance, total) => sum + chance * (total - mean) ** 2, 0);
    const truth = totals.slice(health).reduce((sum, chance) => sum + chance, 0);
    expect(Math.abs(chanceOfReaching({ mean, variance }, health) - truth)).toBeLessThan(0.04);
  },
);
