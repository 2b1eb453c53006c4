import fc from "fast-check";
import { expect, it } from "vitest";
import { SideDice } from "./side-dice.js";

it("agrees with the same sums done in 64 bits", () => {
  fc.assert(
    fc.property(fc.nat(2 ** 31), fc.array(fc.integer({ min: 1, max: 1e6 })), (half, draws) => {
      const dice = new SideDice(half * 2 - (half ? 1 : 0));
      let state = BigInt(half * 2 - (half ? 1 : 0));
      for (const outcomes of draws) {
        state = BigInt.asUintN(64, state * 0xff1cd035n + 5n);
        expect(dice.draw(outcomes)).toBe(Number(((state >> 32n) * BigInt(outcomes)) >> 32n));
      }
    }),
  );
});
