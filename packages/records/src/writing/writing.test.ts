import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FLEET, fleet, ship } from "../fleet.test-support.js";
import {
  type Draft,
  parseRecords,
  RecordDocument,
  readRecords,
  WriteError,
  writeRecords,
  writeValues,
} from "../index.js";

const draftsOf = (text: string): Draft[] =>
  parseRecords(text).records.map(({ type, entries }) => ({
    type,
    entries: entries.map(({ key, value }) => ({ key, value })),
  }));

const name = fc.stringMatching(/^[a-z][a-zA-Z_]{0,8}$/);
const row = fc.stringMatching(/^[ -~é船]{0,12}[!-~]$/);
const value = fc.array(row, { maxLength: 3 }).map((rows) => rows.join("\n"));

describe("writeRecords", () => {
  it("lines up its keys, and puts several lines in rows", () => {
    const entries = [
      { key: "id", value: "a" },
      { key: "crew", value: "2", operator: "+=" as const },
      { key: "plan", value: " x\ny" },
    ];
    expect(
      writeRecords([
        { type: "ship", entries },
        { type: "end", entries: [] },
      ]),
    ).toBe("[ship]\nid    = a\ncrew += 2\nplan  =\n| x\n|y\n\n[end]\n");
  });

  it("reads back equal", () => {
    const entries = fc.uniqueArray(fc.record({ key: name, value }), {
      selector: ({ key }) => key.toLowerCase(),
    });
    fc.assert(
      fc.property(fc.array(fc.record({ type: name, entries })), (records) => {
        expect(draftsOf(writeRecords(records))).toEqual(records);
      }),
    );
  });

  it("refuses or keeps any text at all, and never alters it", () => {
    const any = fc.oneof(
      name,
      fc.string({ unit: fc.constantFrom(..."a \t\r\n|#=[]+-\u00a0\0\x1a") }),
      fc.string({ unit: "binary" }),
    );
    fc.assert(
      fc.property(any, any, any, (type, key, text) => {
        const records = [{ type, entries: [{ key, value: text }] }];
        let written: string;
        try {
          written = writeRecords(records);
        } catch (error) {
          expect(error).toBeInstanceOf(WriteError);
          return;
        }
        expect(draftsOf(Buffer.from(written).toString())).toEqual(records);
      }),
      { numRuns: 1000 },
    );
  });

  it.each([
    ["a\nb", "k", "v", "a record's type can't be"],
    ["a", "#k", "v", "a key of [a] can't be"],
    ["a", "k=", "v", "a key of [a] can't be"],
    ["a", "k", "v ", "'k' of [a] can't hold"],
    ["a", "k", "\nv", "'k' of [a] can't hold"],
    ["a", "k", "a\rb", "'k' of [a] can't hold"],
    ["a", "k", "\ud800", "'k' of [a] can't hold"],
  ])("refuses %j %j %j", (type, key, text, message) => {
    expect(() => writeRecords([{ type, entries: [{ key, value: text }] }])).toThrow(message);
  });

  it("refuses a key that is given twice", () => {
    const entries = [
      { key: "k", value: "1" },
      { key: "K", value: "2" },
    ];
    expect(() => writeRecords([{ type: "a", entries }])).toThrow("'K' is given twice");
  });
});

describe("writeValues", () => {
  const [heron] = readRecords(ship, FLEET).values;

  it("leaves out what is at its default", () => {
    expect(writeValues(fleet, readRecords(fleet, FLEET).values)).toBe(FLEET);
  });

  it("reads back equal", () => {
    const ships = fc.record({
      name: fc.stringMatching(/^[A-Z][a-z ]*[a-z]$/),
      crew: fc.integer({ min: 1, max: 999 }),
      maxSpeed: fc.double({ min: 0, noNaN: true, noDefaultInfinity: true }),
      cargo: fc.array(fc.constantFrom("salt", "tea")),
      armed: fc.boolean(),
    });
    fc.assert(
      fc.property(fc.array(ships), (changes) => {
        const values = changes.map((each, index) => ({ ...heron, ...each, id: `s${index}` }));
        expect(readRecords(ship, writeValues(ship, values))).toEqual({ values, diagnostics: [] });
      }),
    );
  });

  it.each([
    { crew: 0 },
    { crew: 1.5 },
    { maxSpeed: Number.NaN },
    { name: "" },
    { name: "a\u00a0b" },
    { id: "A" },
    { masts: { low: 2, high: 1 } },
  ])("refuses %j", (change) =>
    expect(() => writeValues(ship, [{ ...heron, ...change }])).toThrow(WriteError),
  );

  it("refuses an id that is used twice", () => {
    expect(() => writeValues(ship, [heron, heron])).toThrow("the id 'heron'");
  });
});

describe("RecordDocument", () => {
  const edited = (text: string | Uint8Array, edit: (document: RecordDocument) => unknown) => {
    const document = new RecordDocument(text);
    edit(document);
    return document.toString();
  };

  it.each([
    ["\tCrew\t=  4", "crew", "12", "\tCrew\t=  12"],
    ["crew=4", "crew", "12", "crew=12"],
    ["crew  += 4\ncrew  -= 1", "crew", "12", "crew   = 12"],
    ["crew =", "crew", "12", "crew = 12"],
    ["plan =\n  |a\n  |b\n  |c", "plan", "x\ny", "plan =\n  |x\n  |y"],
    ["plan =\n|a\n|b", "plan", "x", "plan = x"],
    ["name    = H", "crew", "12", "name    = H\ncrew    = 12"],
    ["name    = H", "tonnage_max", "12", "name    = H\ntonnage_max = 12"],
    ["plan    =\n|a", "crew", "12", "plan    =\n|a\ncrew    = 12"],
  ])("in %j, sets %s to %j", (before, key, text, after) => {
    const around = (lines: string) => `# top\n[ship]\nid      = a\n${lines}\n\n# next\n[ship]\nid = b`;
    expect(edited(around(before), (document) => document.set("a", key, text))).toBe(around(after));
  });

  it("unsets, removes and adds, in the file's own line ends", () => {
    const text = "[a]\r\nid = x\r\nk = 1\r\n\r\n[a]\r\nid = y\r\n\r\n# z\r\n[a]\r\nid = z";
    const added = { type: "b", entries: [{ key: "id", value: "w" }] };
    expect(edited(text, (document) => document.unset("x", "k").remove("y").add(added))).toBe(
      "[a]\r\nid = x\r\n\r\n# z\r\n[a]\r\nid = z\r\n\r\n[b]\r\nid = w",
    );
  });

  it.each([
    ["utf8", "\ufeff", "é"],
    ["utf16le", "\ufeff", "船"],
    ["latin1", "", "é"],
  ] as const)("keeps the encoding %s", (encoding, mark, letter) => {
    const file = (crew: number) => Buffer.from(`${mark}# ${letter}\n[a]\nid = x\ncrew = ${crew}\n`, encoding);
    expect(Buffer.from(new RecordDocument(file(1)).set("x", "crew", "2").toBytes())).toEqual(file(2));
  });

  it("turns to UTF-8 rather than lose a character", () => {
    const document = new RecordDocument(Buffer.from("[a]\nid = x\nk = \x80", "latin1")).set(
      "x",
      "name",
      "船",
    );
    expect(Buffer.from(document.toBytes()).toString()).toBe("[a]\nid = x\nk = €\nname = 船");
  });

  it("refuses what it can't do", () => {
    expect(() => edited(FLEET, (document) => document.set("nobody", "crew", "1"))).toThrow(
      "no record 'nobody'",
    );
    expect(() => edited(FLEET, (document) => document.set("heron", "name", "x "))).toThrow("can't hold");
    expect(() => edited(FLEET, (document) => document.remove("heron").set("heron", "a", "1"))).toThrow(
      "removed",
    );
    expect(() => edited("{\\rtf1", () => {})).toThrow("RTF");
    // The second line would come to life.
    expect(() => edited("[a]\nid = x\nk = 1\nk = 2", (document) => document.unset("x", "k"))).toThrow(
      WriteError,
    );
  });

  it("changes only the lines of its own key", () => {
    const blank = fc.constantFrom("", " ", "\t", "   ");
    const filler = fc.array(fc.constantFrom("", "  ", "# k = 0", "\t# note", "stray"), { maxLength: 2 });
    const key = fc.tuple(filler, blank, blank, blank, fc.stringMatching(/^[a-z0-9]{1,5}$/));
    const end = fc.constantFrom("\n", "\r\n", "\r");
    fc.assert(
      fc.property(
        fc.array(key, { minLength: 1 }),
        fc.nat(),
        value,
        end,
        fc.boolean(),
        (keys, pick, text, newline, isOpen) => {
          const groups = keys.map(([above, a, b, c, old], n) => [...above, `${a}k${n}${b}=${c}${old}`]);
          const at = pick % keys.length;
          const before = `${["[a]", "id = x", ...groups.slice(0, at).flat(), ...keys[at][0]].join(newline)}${newline}`;
          const after = ["", ...groups.slice(at + 1).flat()].join(newline) + (isOpen ? "" : newline);
          const result = edited(before + groups[at].at(-1) + after, (document) =>
            document.set("x", `k${at}`, text),
          );
          expect(result.startsWith(before) && result.endsWith(after)).toBe(true);
          const own = result.slice(before.length, result.length - after.length);
          expect(draftsOf(`[a]\n${own}`)).toEqual([{ type: "a", entries: [{ key: `k${at}`, value: text }] }]);
        },
      ),
      { numRuns: 300 },
    );
  });
});
