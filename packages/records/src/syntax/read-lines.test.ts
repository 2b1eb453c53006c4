import { expect, it } from "vitest";
import { LIMITS, Report, readLines } from "../index.js";

it.each([" a b\n\nc\n", "\ufeff a\u00a0b\r\n\r\nc", Buffer.from("\ufeff a b\r\rc\r", "utf16le")])(
  "gives the same lines however they are saved: %#",
  (input) => expect(readLines(input, "f", new Report())).toEqual([" a b", "", "c"]),
);

it.each([
  ["this is RTF (rich text), not plain text", "{\\rtf1"],
  ["the line is over the limit of 100000 characters", "x".repeat(LIMITS.lineLength + 1)],
  ["the file is over the limit of 2500000 lines", "\n".repeat(LIMITS.keysInFile + 1)],
])("refuses a file: %s", (message, input) => {
  const report = new Report();
  expect(readLines(input, "f", report)).toBeUndefined();
  expect(report.diagnostics).toMatchObject([{ message }]);
});
