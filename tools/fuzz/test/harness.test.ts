import { expect, it } from "vitest";
import { fuzz } from "../src/harness/fuzz.js";
import { unlessRefused } from "../src/target.js";

const PLANTED = new URL("../dist/planted.js", import.meta.url);

it.each([
  ["crash", /^TypeError/, 60],
  ["loop", /^It hangs: one case took over/, 0.5],
  ["wait", /^It hangs: it waits/, 60],
])("gives the seed of a planted %s, and goes on", async (target, text, patience) => {
  const order = { target, firstSeed: 1, cases: 5, seconds: 600, showsInput: false };
  const { faults, outcomes } = await fuzz(PLANTED, order, patience);
  expect(faults).toEqual([{ seed: 3, text: expect.stringMatching(text) }]);
  expect(outcomes).toEqual(new Map([["fine", 4]]));
});

it("takes only the promised error, in words of its own, for a refusal", async () => {
  const refusing = (error: Error) => unlessRefused(RangeError, () => Promise.reject(error));
  await expect(refusing(new RangeError("the file is empty"))).resolves.toBeUndefined();
  await expect(refusing(new TypeError("the file is empty"))).rejects.toThrow(TypeError);
  await expect(refusing(new RangeError("it has no undefined"))).rejects.toThrow("explains nothing");
});
