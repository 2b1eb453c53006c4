import { expect, it } from "vitest";
import { fillOutline } from "./fill-outline.js";

const AS_IT_IS = { scale: 1, offset: 0 };

it("leaves a hole where a ring runs the other way, and only there", () => {
  const middleOf = (inner: string) => fillOutline(`M0 0h3v3H0z${inner}`, 3, AS_IT_IS)[4];
  expect([middleOf("M1 1v1h1V1z"), middleOf("M1 1h1v1H1z")]).toEqual([0, 1]);
});

it("covers a curve's area, where it is placed", () => {
  const cover = fillOutline("M0 10a10 10 0 0 0 20 0a10 10 0 0 0-20 0z", 64, { scale: 2, offset: 20 });
  expect(cover.reduce((sum, each) => sum + each) / (Math.PI * 400)).toBeCloseTo(1, 1);
  expect([cover[40 * 64 + 40], cover[10 * 64 + 10]]).toEqual([1, 0]);
});
