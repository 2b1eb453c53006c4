import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countsOf, toDot } from "./index.js";
import { item, load, room, sound } from "./testing/files.js";

const findings = (...files: Parameters<typeof load>) =>
  load(...files).diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`);
const pair = (...passages: string[]) => room("Attic", ...passages) + room("Barn", "UP: Attic");
const shape = (rooms: string | Uint8Array, items = "", synonyms = "") =>
  JSON.stringify(load(rooms, items, synonyms).adventure, (key, value) =>
    key === "place" || key === "dialect" ? undefined : value instanceof Map ? [...value] : value,
  );

describe("the dialects", () => {
  const numbered = "2\nYard\nA yard.\n-----\nIN    1/ROPE\nIN    0\n\n1\nShed\nA shed, dark.\n-----\nOUT   2";
  const clean = shape(numbered, "ROPE\na rope\n1", "O=OUT");

  it("numbered starts in 1, and 0 is the exit", () => {
    const { adventure } = load(numbered, "ROPE\na rope\n1");
    expect(adventure).toMatchObject({ dialect: "numbered", start: 1 });
    expect(countsOf(adventure!)).toMatchObject({ rooms: 2, passages: 3, keyedPassages: 1, exits: 1 });
  });

  it("numbered may have spaces for its signs", () => {
    expect(shape(numbered.replace("/", " "), "ROPE\na rope\n01", "o out")).toBe(clean);
  });

  it.each([
    "2\tYard\tA yard.\n1\tShed\tA shed, dark.\n\n2\tIN\t1/ROPE\tIN\t0\n1\tOUT\t2\n\nROPE\ta rope\t1\n",
    '\r\n2\tYard\tA yard.\t\r\n\r\n1\tShed\t"A shed, dark."\r\n\t\t\r\n2\tin\t1/rope\tIN\t0\r\n\r\n1\tOUT\t2\t\t\r\n\r\nROPE\ta rope\t1',
  ])("tabbed reads the same: %#", (tabbed) => {
    expect(shape(tabbed, "", "O\tOUT")).toBe(clean);
  });
});

describe("files as people save them", () => {
  const rooms = pair("DOWN: Barn/ROPE", "DOWN: Attic");
  const items = item("ROPE", "Attic") + item("HAT", "PLAYER");

  it.each<[string, (text: string) => string]>([
    ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
    ["CR", (text) => text.replaceAll("\n", "\r")],
    ["a byte-order mark", (text) => `\ufeff${text}`],
    ["no last newline", (text) => text.trimEnd()],
    ["stray blank lines", (text) => `\n \n${text.replaceAll("\n\n", "\n\n\t\n\n")}`],
    [
      "trailing and no-break spaces",
      (text) => text.replaceAll("\n", " \n").replaceAll(": ", "\u00a0:\u00a0"),
    ],
    ["small letters", (text) => text.replaceAll("DOWN", "down").replaceAll("ROPE", "Rope")],
  ])("read the same with %s", (_, resave) => {
    expect(shape(resave(rooms), resave(items), resave("D = DOWN\n"))).toBe(shape(rooms, items, "D=DOWN"));
  });

  it("read the same in UTF-16, and with no blank lines between items", () => {
    expect(shape(Buffer.from(`\ufeff${rooms}`, "utf16le"), items.replaceAll("\n\n", "\n"))).toBe(
      shape(rooms, items),
    );
  });

  it("may have blank lines, colons and rules in a description", () => {
    const long = ["A sign reads:", "", "WARNING: Bees", "", "----------", "Barn", "===", "UP: Barn", "Attic"];
    const adventure = sound(pair("DOWN: Barn").replace("long Attic", long.join("\n")));
    expect(adventure.rooms[0]!.longDescription).toEqual(long);
  });
});

describe("errors", () => {
  it.each<[string, Parameters<typeof load>, string[]]>([
    ["no rooms", ["\n"], ["R:1 no-rooms"]],
    ["another format", ["{\\rtf1 x}"], ["R:1 not-text"]],
    ["a line too long", ["x".repeat(100_001)], ["R:1 line-too-long"]],
    ["no separator", [pair("DOWN: Barn").replace("-----\n", "")], ["R:1 missing-separator"]],
    [
      "no separator at the end",
      [`${room("Attic", "DOWN: Barn")}Barn\nshort\nlong`],
      ["R:7 missing-separator"],
    ],
    ["a short separator", [pair("DOWN: Barn").replace("-----", "---")], ["R:4 missing-separator"]],
    ["no short description", ["Attic\n-----\nOUT: EXIT"], ["R:1 incomplete-room"]],
    ["no blank line", [pair("DOWN: Barn").replace("\n\n", "\n")], ["R:6 missing-blank-line"]],
    ["a stray blank line", [pair("DOWN: Barn", "", "OUT: Barn")], ["R:7 stray-passage"]],
    [
      "malformed passages",
      [pair("DOWN: Barn", "IN Barn", "GO IN: Barn", "IN: Barn/", "IN:")],
      [6, 7, 8, 9].map((line) => `R:${line} malformed-passage`),
    ],
    [
      "malformed synonyms",
      [pair("DOWN: Barn"), "", "D DOWN\n=UP\nA=B=C"],
      [1, 2, 3].map((line) => `S:${line} malformed-synonym`),
    ],
    [
      "incomplete items",
      [pair("DOWN: Barn"), "HAT\nBarn\nCUP\na cup\nBarn\nMOP\na mop"],
      ["I:1 incomplete-item", "I:6 incomplete-item"],
    ],
    [
      "a duplicate room",
      [pair("DOWN: Barn") + room("Barn", "UP: Moon")],
      ["R:13 duplicate-room", "R:17 unknown-room"],
    ],
    [
      "a duplicate item",
      [pair("DOWN: Barn"), item("HAT", "Barn") + item("hat", "Barn")],
      ["I:5 duplicate-item"],
    ],
    ["an unknown key", [pair("DOWN: Barn/AXE", "DOWN: Attic")], ["R:5 unknown-item"]],
    ["an unknown starting room", [pair("DOWN: Barn"), item("HAT", "Moon")], ["I:3 unknown-room"]],
    ["a room called EXIT", [room("EXIT", "OUT: EXIT")], ["R:1 bad-room-name"]],
    ["no room 1", ["2\nYard\n-----\nOUT 0"], ["R:1 no-start"]],
    [
      "a broken tabbed file",
      ["1\tYard\n\n1\tOUT\t0\tIN\n7\tIN\t1\n\nHAT\t1"],
      ["R:3 malformed-passage", "R:4 unknown-room", "R:6 incomplete-item"],
    ],
  ])("%s", (_, files, expected) => {
    expect(findings(...files)).toEqual(expected);
    expect(load(...files).adventure).toBeUndefined();
  });

  it("suggests a misspelt room, and brings no warnings in its wake", () => {
    expect(load(pair("DOWN: barn")).diagnostics).toMatchObject([
      { line: 5, column: 7, hint: "did you mean 'Barn'?" },
    ]);
  });

  it("never throws, whatever the files hold", () => {
    const line = fc.constantFrom(
      "",
      "A",
      "B",
      "1",
      "-----",
      "-",
      "GO: A",
      "FORCED: B/K",
      "FORCED: A",
      "GO 1",
      "K",
      "1\tGO\t1",
      "A=B",
      "__proto__",
    );
    const text = fc.oneof(
      fc.array(line, { maxLength: 30, size: "max" }).map((lines) => lines.join("\n")),
      fc.string({ unit: "binary" }),
    );
    fc.assert(
      fc.property(fc.oneof(text, fc.uint8Array()), text, text, (rooms, items, synonyms) => {
        const { adventure, diagnostics } = load(rooms, items, synonyms);
        return (adventure === undefined) === diagnostics.some(({ severity }) => severity === "error");
      }),
      { numRuns: 500 },
    );
  });
});

describe("a FORCED loop", () => {
  const hat = item("HAT", "Attic");
  const loop = (barn: string[], cave: string[], entry = ["IN: Barn"]) =>
    load(room("Attic", ...entry) + room("Barn", ...barn) + room("Cave", ...cave), hat).diagnostics.filter(
      ({ severity }) => severity === "error",
    );

  it("is named once", () => {
    expect(loop(["FORCED: Cave"], ["FORCED: Barn"])).toMatchObject([
      { line: 11, message: "this FORCED loop never ends: Barn → Cave → Barn" },
    ]);
  });

  it("says which items it catches", () => {
    expect(loop(["FORCED: Attic/HAT", "FORCED: Cave"], ["FORCED: Barn"])).toMatchObject([
      { hint: "it catches a player without the HAT" },
    ]);
  });

  it("is none if its keys contradict each other, or the way in", () => {
    expect(loop(["FORCED: Cave/HAT", "FORCED: Attic"], ["FORCED: Attic/HAT", "FORCED: Barn"])).toEqual([]);
    expect(loop(["FORCED: Attic/HAT", "FORCED: Cave"], ["FORCED: Barn"], ["IN: Barn/HAT"])).toEqual([]);
  });
});

describe("warnings", () => {
  const hat = item("HAT", "Barn");

  it.each<[string, Parameters<typeof load>, string[]]>([
    ["nothing odd", [pair("DOWN: Barn", "IN: Barn", "HAT: EXIT"), hat, "D=DOWN\nCAP=HAT\nI=INVENTORY"], []],
    ["a room with no way in", [pair("OUT: EXIT"), hat], ["R:7 unreachable-room", "I:1 unreachable-item"]],
    [
      "a key behind its own door",
      [pair("DOWN: Barn/HAT", "*: EXIT"), hat],
      ["R:8 unreachable-room", "I:1 unreachable-item"],
    ],
    ["the goal", [pair("OUT: EXIT"), "", "", "Barn"], ["R:7 unreachable-goal"]],
    [
      "an item in a forced room",
      [room("Attic", "IN: Barn") + room("Barn", "FORCED: Attic"), hat],
      ["I:1 unreachable-item"],
    ],
    [
      "a shadowed passage",
      [pair("IN: Barn", "IN: EXIT/HAT", "UP: Barn/HAT", "UP: EXIT/HAT", "UP: Barn"), hat],
      ["R:6 shadowed-passage", "R:8 shadowed-passage"],
    ],
    ["no fallback", [pair("IN: Barn", "UP: EXIT/HAT"), hat], ["R:6 no-fallback"]],
    ["a keyed FORCED beside another way out", [pair("FORCED: EXIT/HAT", "IN: Barn"), hat], []],
    ["a keyed FORCED beside a *", [pair("FORCED: EXIT/HAT", "*: Barn"), hat], []],
    [
      "a keyed FORCED with no other way out",
      [room("Attic", "IN: Barn") + room("Barn", "FORCED: EXIT/HAT", "UP: Barn"), hat],
      ["R:11 no-fallback"],
    ],
    ["no way out", [room("Attic", "IN: Barn") + room("Barn", "UP: Barn")], ["R:7 no-way-out"]],
    ["a placeholder", [pair("IN: Barn").replace("short Barn", "-")], ["R:7 placeholder-without-forced"]],
    [
      "a verb beside FORCED",
      [pair("FORCED: EXIT", "IN: Barn")],
      ["R:6 verb-beside-forced", "R:8 unreachable-room"],
    ],
    [
      "hidden verbs",
      [pair("IN: Barn", "LOOK: Barn", "N: Barn"), "", "N=IN"],
      ["R:6 hidden-verb", "R:7 hidden-verb"],
    ],
    ["a hidden item", [pair("IN: Barn"), item("HAT", "PLAYER"), "HAT=IN"], ["I:1 hidden-item"]],
    [
      "odd synonyms",
      [pair("IN: Barn"), "", "I=IN\nI=UP\nX=FLY"],
      ["S:2 repeated-synonym", "S:3 unknown-meaning"],
    ],
    ["a tabbed ending", ["1\tYard\tA.\n2\tEnd\tB.\n\n1\tOUT\t2"], []],
  ])("%s", (_, files, expected) => {
    expect(findings(...files)).toEqual(expected);
    expect(load(...files).adventure).toBeDefined();
  });
});

it("draws a map in which text stays text", () => {
  const dot = toDot(
    sound(
      room('A"t\\', "IN: Barn/HAT", "UP: Barn/HAT", "*: EXIT") + room("Barn", "FORCED: EXIT"),
      item("HAT", "PLAYER"),
    ),
  );
  expect(dot).toContain('r0 [label="A\\"t\\\\", peripheries=2];');
  expect(dot).toContain('r0 -> r1 [label="IN, UP\\nwith HAT"');
  expect(dot).toContain('r1 -> exit [label="FORCED", style=dashed];');
});
