import { expect, it } from "vitest";
import { findEntry, parseRecords, Report, readLines } from "../index.js";

const recordIn = (text: string) => parseRecords(text).records[0];

it.each([..."\t\u00a0\u2000\u200a\u200b\u202f\u205f\u2060\u3000\ufeff"])("trims the blank %j", (blank) => {
  const { type, entries } = recordIn(`[${blank}a${blank}]\n${blank}k${blank}=${blank}v${blank}`);
  expect([type, entries[0].key, entries[0].value]).toEqual(["a", "k", "v"]);
});

it.each([..."\u009f\u00a1\u1fff\u200c\u2030\u3001"])(
  "keeps %j, which is next to a blank in Unicode",
  (sign) => {
    expect(recordIn(`[a]\nk = ${sign}`).entries[0].value).toBe(sign);
  },
);

it.each([
  ["A", "a"],
  ["z", "Z"],
  ["É", "é"],
  ["h\u200bp", "HP"],
])("finds the key %j as %j", (written, asked) => {
  const record = recordIn(`[a]\nother = 1\n${written} = 2`);
  expect([findEntry(record, asked)?.value, findEntry(record, "none")]).toEqual(["2", undefined]);
});

it("gives lines plain spaces, but for what is verbatim", () => {
  const line = 'a\u00a0"b\u00a0"\u200bc"\u200b"\u3000d';
  expect(readLines(line, "f", new Report())).toEqual(['a "b "c"" d']);
  expect(readLines(line, "f", new Report(), { verbatim: /"[^"]*"/g })).toEqual(['a "b\u00a0"c"\u200b" d']);
});

it("gives lines without their carriage returns, and names the one that is too long", () => {
  const report = new Report();
  expect(readLines(`a\r\r\n${"b".repeat(100_000)}\r\n`, "f", report)?.map(({ length }) => length)).toEqual([
    1, 100_000,
  ]);
  readLines(`a\n${"b".repeat(100_001)}`, "f", report);
  expect(report.diagnostics).toMatchObject([{ file: "f", line: 2, code: "line-too-long" }]);
});

it("reads a line of nothing but blanks as empty, and rows of = as a value", () => {
  const { records, diagnostics } = parseRecords("[a]\n \t \nk = =======\n[ ]");
  expect([records.map(({ type, entries }) => [type, entries[0]?.value]), diagnostics]).toEqual([
    [
      ["a", "======="],
      ["", undefined],
    ],
    [],
  ]);
  expect(readLines("\u00a0", "f", new Report())).toEqual([" "]);
});
