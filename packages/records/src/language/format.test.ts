import fc from "fast-check";
import { expect, it } from "vitest";
import { parseRecords } from "../index.js";
import { applyEdits, formatEdits } from "./index.js";

const format = (text: string) => applyEdits(text, formatEdits(text));

it("lines up each paragraph, and leaves comments, values, rows and faulty lines", () => {
  const typed =
    "\n  # Ships  \n[ ship ]\nid=heron\n# why\n  maxSpeed+=  1  2 \n\n\n\ncrew =\n  |  a \nhalf typed \n[raft]\nid   = b";
  expect(format(typed)).toBe(
    "# Ships\n[ship]\nid        = heron\n# why\nmaxSpeed += 1  2\n\ncrew =\n|  a\nhalf typed \n\n[raft]\nid = b\n",
  );
});

it("keeps line ends and a byte-order mark", () => {
  expect(format("\ufeff[a]\r\nx=1\r\n[b]\r\n\r\n\r\n")).toBe("\ufeff[a]\r\nx = 1\r\n\r\n[b]\r\n");
});

it("changes no meaning and no comment, and has nothing left to do the second time", () => {
  const pieces = [
    "[a]",
    "[",
    "]",
    "key",
    "k.p",
    "=",
    "+=",
    "-",
    "|",
    "#",
    "é𝄞",
    " ",
    "\t",
    "\u00a0",
    "=======",
    "\x1a",
  ];
  const line = fc.oneof(
    fc.constantFrom("[a]", "", "x=1", "long += a b", " |row", "y ="),
    fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join("")),
  );
  const meaningOf = (text: string) => {
    const { records, diagnostics } = parseRecords(text);
    return {
      records: records.map(({ type, entries }) => [
        type,
        entries.map(({ key, operator, value }) => [key, operator, value]),
      ]),
      faults: diagnostics.map(({ code }) => code),
      comments: text.split(/[\r\n]/).flatMap((each) => (each.trim().startsWith("#") ? each.trim() : [])),
    };
  };
  fc.assert(
    fc.property(
      fc.array(line, { maxLength: 12 }),
      fc.constantFrom("\n", "\r\n", "\r", "\r\r\n"),
      (lines, end) => {
        const text = lines.join(end);
        const tidy = format(text);
        expect(meaningOf(tidy)).toEqual(meaningOf(text));
        expect(formatEdits(tidy)).toEqual([]);
      },
    ),
    { numRuns: 1000 },
  );
});
