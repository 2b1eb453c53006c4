import { describe, expect, it } from "vitest";
import { parseRecords, readRecords, recordType, text, wholeNumber } from "../index.js";

const COMMENT = "start a comment with #";
const COMMENT_OR_ROW = `${COMMENT}; to continue the value above, start the line with |`;

const adviceOn = (input: string) => parseRecords(input).diagnostics.map(({ hint, fix }) => [hint, fix?.text]);

describe("a mistake in a line", () => {
  it.each([
    ["[a]\n  no sign ", "stray-line", 3, 7],
    [" x = 1", "key-before-record", 2, 5],
    ["[a]\n\t|row", "stray-row", 2, 4],
    ["[a]\nkey = 1\n  Key = 2", "duplicate-key", 3, 3],
    [`\n${"#".repeat(100_001)}`, "line-too-long", 1, 0],
  ])("has a code, a column and a length: %#", (input, code, column, length) => {
    expect(parseRecords(input).diagnostics).toMatchObject([{ file: "input", code, column, length }]);
  });

  it.each([
    ["x = 1", "start the record with its type in brackets, on the line above", undefined],
    ["[a]\n|row", "rows go directly under their key, with no blank line or comment between", undefined],
    [
      "[a]\nx -= 1\nx -= 2",
      "keep one of the two lines; if a new record starts here, it needs its own [header]",
      undefined,
    ],
    ["#\n; x = 1", `${COMMENT}, not ;`, "# x = 1"],
    [";; old", `${COMMENT}, not ;;`, "# old"],
    ["/// old", `${COMMENT}, not ///`, "# old"],
    ["-- old", `${COMMENT}, not --`, "# old"],
    ["/* old", `${COMMENT}, not /*`, "# old"],
    ["[ab]; old", "a comment needs a line of its own, starting with #", undefined],
    ["[ab]  // old", "a comment needs a line of its own, starting with #", undefined],
    ["[ab] cd", "a [record] header has its line to itself", undefined],
    ["[ ship", "close the header with ]", "[ ship]"],
    ["ship]", "open the header with [", "[ship]"],
    ["[a]\ncrew ： four", "write 'crew = four'", "crew = four"],
    ["[a]\ncrew:4", "write 'crew = 4'", "crew = 4"],
    ["[a]\ncrew  -40", "write 'crew = -40'", "crew = -40"],
  ])("is explained: %j", (input, hint, fixed) => {
    expect(adviceOn(input)).toEqual([[hint, fixed]]);
  });

  it.each([
    "--old",
    "old; new",
    "see [a] # b",
    "see [a",
    "[a b",
    "my ship]",
    "a] b",
    "a <<<<<<<",
    "<old>",
    "> old",
    "crew: 4",
  ])("is taken for a title if it only looks like another: %j", (line) =>
    expect(adviceOn(line)).toEqual([[COMMENT, `# ${line}`]]),
  );

  it.each(["crew of 4", "(crew: 4)", "ahoy"])("is taken for a comment or a row in a record: %j", (line) => {
    expect(adviceOn(`[a]\n${line}`)).toEqual([[COMMENT_OR_ROW, `# ${line}`]]);
  });
});

describe("a line that lacks its =", () => {
  const ship = recordType("ship", { name: text(), crew: wholeNumber({ min: 0, max: 9, default: 0 }) });
  const hintFor = (lines: string) =>
    readRecords(ship, `[ship]\n${lines}`).diagnostics.find(({ code }) => code === "stray-line")?.hint;

  it.each([
    ["Name Wren", "write 'Name = Wren'"],
    ["crwe: 4", "write 'crew = 4'"],
    ["Note: too strong", COMMENT_OR_ROW],
  ])("is read by the keys of its record: %j", (line, hint) => {
    expect(hintFor(line)).toBe(hint);
  });

  it.each([
    ["crew: 4\nname = x\n  CREW=5", 4],
    ["crew = 5\nname = [x]\ncrew: 4", 2],
    ["crew += 5\nname = x\ncrew: 4", 2],
    [`crew = 5${"\n".repeat(200)}crew: 4`, 2],
  ])("isn't mended into a key that is given twice: %#", (lines, line) => {
    expect(hintFor(lines)).toBe(`line ${line} gives 'crew' already: keep that one, and delete this`);
  });

  it.each([
    "crew = 5\n [ship]\ncrew: 4",
    "crew: 4\n[ship]\ncrew = 5",
    "crew: 4\ncrew += 5",
    "# crew = 5\ncrew: 4",
    `crew = 5${"\n".repeat(201)}crew: 4`,
  ])("is mended if the other is no repeat, or is far off: %#", (lines) => {
    expect(hintFor(lines)).toBe("write 'crew = 4'");
  });
});

it.each([
  ["crew = x", 8, 1],
  ["crew =", 1, 4],
  ["crew = 1\n|2", 1, 4],
])("marks a faulty value, or its key if it is empty or in rows: %j", (lines, column, length) => {
  const ship = recordType("ship", { crew: wholeNumber({ min: 0, max: 9 }) });
  expect(readRecords(ship, `[ship]\n${lines}`).diagnostics).toMatchObject([{ line: 2, column, length }]);
});
