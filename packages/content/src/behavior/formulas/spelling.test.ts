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

it.each([
  ["not ", ""],
  ["curve(", ")d6"],
])("refuses a nest of `%s` whose one spelling would be too deep to read again", (before, after) => {
  const nest = (depth: number) => `${before.repeat(depth)}2${after.repeat(depth)}`;
  expect(() => parseFormula(writeFormula(parseFormula(nest(100))))).not.toThrow();
  expect(() => parseFormula(nest(101))).toThrow("a formula can have up to 200 terms");
});
