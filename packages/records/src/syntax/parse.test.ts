import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatDiagnostic, LIMITS, parseRecords } from "../index.js";

const pairs = (input: string | Uint8Array) =>
  parseRecords(input).records.map(({ type, entries }) => [
    type,
    ...entries.map((e) => e.key + e.operator + e.value),
  ]);
const findings = (input: string | Uint8Array) =>
  parseRecords(input, { file: "f" }).diagnostics.map((each) => formatDiagnostic(each, { plain: true }));

describe("lines", () => {
  it("gives the line and column of types, keys and values", () => {
    expect(parseRecords("# fleet\n [ ship ]\n\tcrew  += 4 \n", { file: "f" }).records).toEqual([
      {
        type: "ship",
        file: "f",
        line: 2,
        column: 4,
        entries: [
          {
            key: "crew",
            operator: "+=",
            value: "4",
            file: "f",
            line: 3,
            column: 2,
            valueColumn: 11,
            lastLine: 3,
          },
        ],
      },
    ]);
  });

  it("splits at the first =, and keeps # and quotes as text", () => {
    expect(pairs('[a]\nx = 1 = "2" #3\ny =\n= z')).toEqual([["a", 'x=1 = "2" #3', "y=", "=z"]]);
  });

  it("joins rows, keeping their leading spaces and dropping empty ones at the top", () => {
    expect(pairs("[a]\nx =\n|\n  | b \n|\n|c\ny = top\n|under")).toEqual([
      ["a", "x= b\n\nc", "y=top\nunder"],
    ]);
  });

  it("lets a key be set, added to and taken from in one record", () => {
    expect(pairs("[a]\nx = 1\nx += 2\nx -= 3")).toEqual([["a", "x=1", "x+=2", "x-=3"]]);
  });

  it("reads records alike whatever the ones before them looked like", () => {
    const line = fc.constantFrom(
      "a = 1",
      "a =",
      "a = ",
      "a =  2",
      "a=3",
      "ab = 4",
      "a += 5",
      " a = 6",
      "[a = b]",
      "[a = b",
      "|r",
      "b = 1",
    );
    const record = fc.array(line, { maxLength: 4 }).map((lines) => `[r]\n${lines.join("\n")}\n`);
    fc.assert(
      fc.property(fc.array(record, { maxLength: 8 }), (records) => {
        expect(pairs(records.join(""))).toEqual(records.flatMap(pairs));
      }),
      { numRuns: 500 },
    );
  });

  it.each([
    ["[a]\nstray", "f:2: expected [record] or key = value"],
    ["x = 1", "f:1: a key comes before any [record]"],
    ["[a]\nx = 1\nX = 2", "f:3: 'X' is given twice"],
    ["[a]\nx += 1\nx = 2", "f:3: 'x' is given twice"],
    ["[a]\nx += 1\nx += 2", "f:3: 'x' is given twice"],
    ["[a]\n|row", "f:2: a | row follows its key, or another row"],
    ["|row", "f:1: a | row follows its key, or another row"],
  ])("refuses %j", (text, finding) => {
    expect(findings(text)).toEqual([finding]);
  });

  it("keeps the first of two values, and refuses every row that has lost its key", () => {
    const text = "[a]\nx = 1\nx =\n|a\n|b\ny =\n\n|c";
    expect(parseRecords(text).diagnostics.map(({ line }) => line)).toEqual([3, 4, 5, 8]);
    expect(pairs(text)).toEqual([["a", "x=1", "y="]]);
  });

  it.each([
    ["[a]\ncrew: 4", "write 'crew = 4'", "crew = 4"],
    ["[a]\ncrew 4", "write 'crew = 4'", "crew = 4"],
    ["My fleet", "start a comment with #", "# My fleet"],
    ["; old", "not ;", "# old"],
    ["// crew = 4", "not //", "# crew = 4"],
    ["[ship", "close the header", "[ship]"],
    ["ship]", "open the header", "[ship]"],
    ["[a] # note", "a line of its own", undefined],
    ["\x1b[32m[a]", "color codes", undefined],
    ["[a] b", "its line to itself", undefined],
    ["<<<<<<< HEAD", "merge-conflict", undefined],
    ["[a]\n=======", "merge-conflict", undefined],
    [">>>>>>> theirs", "merge-conflict", undefined],
  ])("names the habit behind %j", (text, hint, fixed) => {
    const [diagnostic] = parseRecords(text).diagnostics;
    expect(diagnostic.hint).toContain(hint);
    expect(diagnostic.fix?.text).toBe(fixed);
  });
});

describe("files as people save them", () => {
  const clean = "[ship]\nname = Zoë’s €\nplan =\n|a\n| b\n";
  const utf16 = (text: string) => Buffer.from(text, "utf16le");

  it.each([
    ["UTF-8", Buffer.from(clean)],
    ["a byte-order mark", Buffer.from(`\ufeff${clean}`)],
    ["UTF-16", utf16(`\ufeff${clean}`)],
    ["big-endian UTF-16", utf16(`\ufeff${clean}`).swap16()],
    ["UTF-16 with no mark", utf16(clean)],
    ["big-endian UTF-16 with no mark", utf16(clean).swap16()],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["CR CR LF", clean.replaceAll("\n", "\r\r\n")],
    ["mixed line ends", clean.replace("\n", "\r").replace("\n", "\r\n")],
    ["no last newline", clean.trimEnd()],
    ["a DOS end mark", `${clean}\x1a`],
    ["odd spaces", clean.replace("name = ", "\u200bname\u00a0=\t")],
  ])("reads %s as the clean form", (_, input) => {
    expect(pairs(input)).toEqual([["ship", "name=Zoë’s €", "plan=a\n b"]]);
    expect(findings(input)).toEqual([]);
  });

  it("reads UTF-16 with no mark whose first character isn't Latin", () => {
    for (const bytes of [utf16(`\u200b${clean}`), utf16(`\u200b${clean}`).swap16()])
      expect(pairs(bytes)).toEqual([["ship", "name=Zoë’s €", "plan=a\n b"]]);
  });

  it("counts lines alike in a long file of mixed line ends", () => {
    for (const padding of [0, 1, 2]) {
      const text = `#${"x".repeat(padding)}\r${"#\r\r\n".repeat(20_000)}[a]`;
      expect(parseRecords(text).records[0].line).toBe(20_002);
    }
  });

  it("reads Windows-1252, with a warning", () => {
    const bytes = Buffer.from("[ship]\nname = Zo\xeb\x92s \x80", "latin1");
    expect(pairs(bytes)).toEqual([["ship", "name=Zoë’s €"]]);
    expect(findings(bytes)).toEqual(["f:2: warning: the file isn't UTF-8, so it is read as Windows-1252"]);
  });

  it("finds the line of a stray zero byte", () => {
    expect(findings(`${clean}a = \0`)).toEqual(["f:6: this is binary data, not plain text"]);
  });

  it("warns of a character that is damaged", () => {
    const bytes = Buffer.from("\xef\xbb\xbf[ship]\nname = Zo\xeb", "latin1");
    expect(findings(bytes)).toEqual(["f:2: warning: a character on this line is damaged"]);
  });

  it.each([
    ["{\\rtf1\\ansi\n[a]\\\n}", "RTF (rich text)"],
    ["PK\x03\x04\x14\x00", "a Word document or another zip archive"],
    ["\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "a Word or Excel document"],
    ["%PDF-1.7", "a PDF"],
    ["<!DOCTYPE html>", "HTML or XML"],
    ["\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "binary data"],
    ["\xff\xfe\x00\x00[\x00\x00\x00", "UTF-32"],
  ])("refuses %j with one error", (bytes, format) => {
    expect(findings(Buffer.from(bytes, "latin1"))).toEqual([`f:1: this is ${format}, not plain text`]);
  });
});

describe("limits", () => {
  it("refuses a file that is too large", () => {
    expect(findings(new Uint8Array(LIMITS.fileBytes + 1))).toEqual([
      "f: the file is over the limit of 32 MiB",
    ]);
  });

  it("takes a line at the limit, and refuses a longer one", () => {
    expect(findings(`${"#".repeat(LIMITS.lineLength)}\r\n`)).toEqual([]);
    expect(findings("#".repeat(LIMITS.lineLength + 1))).toEqual([
      "f:1: the line is over the limit of 100000 characters",
    ]);
  });

  it.each([
    ["500000 records", () => "[a]\n".repeat(LIMITS.recordsInFile + 1)],
    ["2500000 keys and rows", () => `[a]\nk =\n${"|\n".repeat(LIMITS.keysInFile)}`],
    [
      "200000 different keys",
      () => `[a]\n${Array.from({ length: LIMITS.differentKeys + 1 }, (_, n) => `k${n}=`).join("\n")}`,
    ],
    ["1000000 characters in one value", () => `[a]\nk =\n${`|${"x".repeat(999)}\n`.repeat(1001)}`],
  ])("refuses more than %s", (limit, text) => {
    expect(parseRecords(text()).diagnostics.map(({ message }) => message)).toEqual([
      `the file is over the limit of ${limit}`,
    ]);
  });

  it("lists 1,000 diagnostics, and counts the rest", () => {
    const listed = findings("?\n".repeat(1500));
    expect(listed).toHaveLength(1001);
    expect(listed.at(-1)).toBe("and 500 more");
  });

  it("says so when it stops counting", () => {
    expect(parseRecords("?\n".repeat(600_000)).diagnostics.at(-1)?.hint).toContain("stopped early");
  });
});
