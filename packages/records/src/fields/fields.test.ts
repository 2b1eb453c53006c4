import { describe, expect, it } from "vitest";
import {
  choice,
  color,
  decimal,
  type Field,
  FieldReader,
  field,
  glyph,
  id,
  list,
  numbers,
  parseRecords,
  range,
  rows,
  text,
  wholeNumber,
  yesNo,
} from "../index.js";

function readerOf(lines: string) {
  return new FieldReader(parseRecords(`[ship]\n${lines}`).records[0]);
}

function read(declared: Field<unknown>, written: string) {
  const reader = readerOf(`k = ${written}`);
  return { value: reader.read("k", declared), diagnostics: reader.diagnostics.diagnostics };
}

const count = wholeNumber({ min: 1, max: 5000 });
const span = range({ min: 0 });
const rig = choice(["sloop", "ketch"], { noun: "rig" });
const oneToThree = { low: 1, high: 3 };

it.each<[Field<unknown>, string, unknown]>([
  [count, "010", 10],
  [count, "+7", 7],
  [count, "1\u200b2", 12],
  [wholeNumber(), "-0", 0],
  [decimal(), "-.5", -0.5],
  [span, "1 3", oneToThree],
  [span, "1, 3", oneToThree],
  [span, "1,3", oneToThree],
  [span, "1-3", oneToThree],
  [span, "1 – 3", oneToThree],
  [span, "1\u00a0\t3", oneToThree],
  [range(), "-3 -1", { low: -3, high: -1 }],
  [range({ decimals: true }), "0.5-1.5", { low: 0.5, high: 1.5 }],
  [numbers(3), "1,2, 3", [1, 2, 3]],
  [color(), "#FF8000", { red: 255, green: 128, blue: 0 }],
  [color(), "255,128,100", { red: 255, green: 128, blue: 100 }],
  [yesNo(), "TRUE", true],
  [yesNo(), "No", false],
  [rig, "KETCH", "ketch"],
  [list(rig), "sloop,ketch , sloop\n|ketch", ["sloop", "ketch", "sloop", "ketch"]],
  [list(count, { allowEmpty: true }), "None", []],
  [text(), "No.\u00a0#1", "No. #1"],
  [glyph(), "#", "#"],
  [glyph(), '"', '"'],
  [id(), "__proto__", "__proto__"],
  [rows(), "\n| a\n|b\n|", [" a", "b"]],
])("reads %#: $1", (declared, written, value) => {
  expect(read(declared, written)).toEqual({ value, diagnostics: [] });
});

const notCount = "'k' should be a whole number, 1 or more";
const notSpan = "'k' should be 2 whole numbers, 0 or more";

it.each<[Field<unknown>, string, string, string?]>([
  [count, "", notCount],
  [count, "0", notCount, "from 1 to 5000"],
  [count, "5001", "'k' should be a whole number, from 1 to 5000"],
  [count, "9".repeat(400), "'k' should be a whole number, from 1 to 5000"],
  [wholeNumber(), "2147483648", "'k' should be a whole number, up to 2147483647"],
  [count, "4 # few", notCount, "a line of its own"],
  [count, "4 // few", notCount, "a line of its own"],
  [count, "4.5", notCount, "decimal point"],
  [count, "1,000", notCount, "without a thousands separator: 1000"],
  [count, "1e3", notCount, "exponent"],
  [count, "0x10", notCount, "hexadecimal"],
  [count, "12x", notCount, "without 'x'"],
  [count, "2d6", notCount, "dice"],
  [count, "1-3", notCount, "not a range"],
  [count, '"4"', notCount, "quotes"],
  [wholeNumber(), "−4", "'k' should be a whole number", "plain -"],
  [decimal(), "1,5", "'k' should be a number", "decimal point"],
  [decimal(), "NaN", "'k' should be a number"],
  [span, "3", notSpan, "3 3"],
  [span, "1 2 3", notSpan, "there are 3"],
  [span, "1..3", notSpan, "write '1 3'"],
  [span, "1 -3", notSpan],
  [span, "1,,3", notSpan],
  [span, "500 1,000", notSpan, "thousands"],
  [span, "1,000", "'k' runs backward", "thousands"],
  [span, "3 1", "'k' runs backward", "1 3"],
  [color(), "1 2", "'k' should be 3 whole numbers, 0 or more"],
  [color(), "#abc", "'k' should be 3 whole numbers, 0 or more", "six digits"],
  [color(), "300 400 0", "'k' goes up to 255"],
  [text(), "", "'k' needs a value"],
  [id(), "", "'k' needs a value"],
  [id(), "Grey Heron", "'k' should be lowercase letters, digits and _", "write 'grey_heron'"],
  [glyph(), "", "'k' needs a value"],
  [glyph(), "“r”", "'k' should be one character", "leave the quotes out"],
  [glyph(), "é", "'k' should be one character", "ASCII"],
  [yesNo(), "", "'k' needs a value"],
  [yesNo(), "1", "'k' should be yes or no", "write 'yes'"],
  [rows(), "", "'k' needs rows, each on a line starting with |"],
  [rig, "slop", "unknown rig 'slop'", "did you mean 'sloop'?"],
  [rig, "constructor", "unknown rig 'constructor'", "one of sloop, ketch"],
  [list(rig), ",", "'k' needs a value"],
  [list(rig), "sloop # or a ketch", "unknown rig '#'", "a line of its own"],
  [list(rig), "sloop #fast", "unknown rig '#fast'", "a line of its own"],
])("refuses %#: $1", (declared, written, message, hint = "") => {
  const { value, diagnostics } = read(declared, written);
  expect(value).toBeUndefined();
  expect(diagnostics.map((each) => each.message)).toEqual([message]);
  expect(diagnostics[0].hint ?? "").toContain(hint);
});

it.each(["# old", "#old", "## old", "; old", ";old", ";; old", "// old", "//old", "/* old */"])(
  "keeps %s in text, with a warning that it is no comment",
  (comment) => {
    const { value, diagnostics } = read(text(), `Heron ${comment}`);
    expect(value).toBe(`Heron ${comment}`);
    expect(diagnostics).toMatchObject([{ severity: "warning", code: "hash-in-text", column: 11 }]);
  },
);

it.each(["Old; but sound", "See https://example.com", "In C# minor", "Pier #4", "Fore / aft"])(
  "finds no comment in %s",
  (written) => expect(read(text(), written)).toEqual({ value: written, diagnostics: [] }),
);

it("points at the one word of a list that is wrong", () => {
  expect(read(list(rig), "sloop  kech").diagnostics[0].fix).toMatchObject({
    line: 2,
    column: 12,
    length: 4,
    text: "ketch",
  });
});

it("takes a field of the user's own", () => {
  const time = field({
    read: (value) =>
      /^\d\d:\d\d$/.test(value.text) ? value.text.split(":").map(Number) : value.error("bad-time", "no time"),
  });
  expect(read(list(time), "09:30").value).toEqual([[9, 30]]);
  expect(read(list(time), "09:30 noon").diagnostics).toMatchObject([{ code: "bad-time", column: 11 }]);
});

describe("FieldReader", () => {
  const messagesOf = (reader: FieldReader) =>
    reader.diagnostics.diagnostics.map(({ line, message }) => `${line}: ${message}`);

  it("reads keys in any case, and finishes true", () => {
    const reader = readerOf("ID = heron\nmaxspeed = 9\nnote = x");
    expect([
      reader.id("id"),
      reader.number("maxSpeed", 1),
      reader.has("note"),
      reader.yesNo("armed"),
    ]).toEqual(["heron", 9, true, false]);
    expect([reader.lineOf("note"), reader.lineOf("absent"), reader.finish()]).toEqual([4, 1, true]);
  });

  it("gives a stand-in and one error for each missing key", () => {
    const reader = readerOf("");
    const values = [
      reader.text("a"),
      reader.id("b"),
      reader.number("c", 2),
      reader.numbers("d", 2, 3),
      reader.glyph("e"),
      reader.rows("f"),
      reader.range("g", 1),
      reader.color("h"),
    ];
    expect(values).toEqual(["", "", 2, [3, 3], "?", [], { low: 1, high: 1 }, { red: 0, green: 0, blue: 0 }]);
    expect(messagesOf(reader)).toEqual([..."abcdefgh"].map((key) => `1: [ship] needs '${key}'`));
  });

  it("gives a faulty id as it is written", () => {
    expect(readerOf("id = Heron").id("id")).toBe("Heron");
  });

  it("reports the keys never asked for, in byte order, after the user's own errors", () => {
    const reader = readerOf("b = 1\nZ = 1\n__proto__ = 1\ncrew = 1");
    reader.has("crew");
    reader.report("crew", "too few");
    expect(reader.finish()).toBe(false);
    expect(messagesOf(reader)).toEqual([
      "5: too few",
      "3: unknown key 'Z'",
      "4: unknown key '__proto__'",
      "2: unknown key 'b'",
    ]);
  });

  it("never reads += as =", () => {
    const reader = readerOf("crew += 4");
    expect(reader.number("crew", 1)).toBe(1);
    expect(messagesOf(reader)).toEqual(["2: 'crew' has no value for += to change"]);
  });
});
