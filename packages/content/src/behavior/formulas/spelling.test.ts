import { expect, it } from "vitest";
import { writeFormula } from "./formula.js";
import { parseFormula } from "./parse.js";

it("keeps a table called d apart from a die", () => {
  expect(["d (6)", "d(6)"].map((text) => writeFormula(parseFormula(text)))).toEqual(["d (6)", "1d6"]);
});

it("never takes 'not' for a table", () => {
  expect(() => parseFormula("1 + not (2)")).toThrow("unexpected 'not' in the formula");
});

it("places the mistake of an empty formula at its start", () => {
  expect(() => parseFormula("")).toThrow(expect.objectContaining({ stretch: { start: 0, length: 1 } }));
});
