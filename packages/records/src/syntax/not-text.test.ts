import { expect, it } from "vitest";
import { LIMITS, parseRecords } from "../index.js";

const bytes = (text: string) => Buffer.from(text, "latin1");
const messages = (input: string | Uint8Array) =>
  parseRecords(input).diagnostics.map(({ message }) => message);

it.each([
  [" \n{\\rtf1", 1, "not-text", "save it as plain text (UTF-8)"],
  ["\n <html>", 1, "not-text", "save it as plain text (UTF-8)"],
  ["\0[a]", 1, "not-text", "this line has a zero byte: delete it, or save it as plain text (UTF-8)"],
  [
    "#\r#\r\n#\n#\0\n\x01",
    4,
    "not-text",
    "this line has a zero byte: delete it, or save it as plain text (UTF-8)",
  ],
  [bytes("#\r\n#\xe9"), 2, "windows-1252", "save it as UTF-8"],
  [
    bytes("\xef\xbb\xbf#\r#\xe9"),
    2,
    "damaged-character",
    "part of the file was cut off, or saved in another encoding; type the character again",
  ],
  [new Uint8Array(LIMITS.fileBytes + 1), undefined, "file-too-large", undefined],
])("says where a file isn't plain text, and what to do: %#", (input, line, code, hint) => {
  expect(parseRecords(input).diagnostics.map((each) => [each.line, each.code, each.hint])).toEqual([
    [line, code, hint],
  ]);
});

it.each(["{\\rtf1", "PK\t", "ÐÏ\tà", "%PDF-", "<html>", "\ufffd"])(
  "takes %j in a comment for text",
  (start) => {
    expect(messages(`#${start}\n[a]`)).toEqual([]);
  },
);

it.each([
  [9, 107, true],
  [9, 108, false],
  [8, 20, false],
])("takes %i control characters in %i for binary: %s", (controls, length, isBinary) => {
  const text = `#${"\x01".repeat(controls)}`.padEnd(length, "x");
  expect(messages(text)).toEqual(isBinary ? ["this is binary data, not plain text"] : []);
});

it("judges a file by its start", () => {
  expect(messages(`${"#".repeat(512)}${"\x01".repeat(512)}`)).toEqual([]);
  expect(messages(bytes("\0\0\xfe\xff\0\0\0["))).toEqual(["this is UTF-32, not plain text"]);
});

it("gives no records for a file that it refuses", () => {
  expect(parseRecords("%PDF-1.7\n[a]").records).toEqual([]);
  const tooLong = parseRecords(`[a]\nk =\n${`|${"x".repeat(99_999)}\n`.repeat(10)}|x`);
  expect([tooLong.records, tooLong.diagnostics.map(({ code }) => code)]).toEqual([[], ["file-too-large"]]);
});

it.each(["\r\n", "\r\r\n", "\r"])("counts %j once wherever it falls in a long file with a lone CR", (end) => {
  for (const length of [65_531, 65_532, 65_533, 65_534])
    expect(parseRecords(`#\r${"#".repeat(length)}${end}#\n[a]`).records).toMatchObject([{ line: 4 }]);
});
