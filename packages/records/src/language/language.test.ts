import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FLEET, fleet, port, ship } from "../fleet.test-support.js";
import { berth, HARBOR, tariff } from "../harbor.test-support.js";
import { Catalog, readRecords } from "../index.js";
import { applyFix, createLanguage, keyTable, spanFinder, tokenizeLine } from "./index.js";

const catalog = new Catalog()
  .add(port, { name: "ports.txt", content: "\n[port]\nid = oban\nname = Oban Bay" })
  .add(fleet, { name: "ships.txt", content: FLEET });
const language = createLanguage(fleet, catalog);

/** The cursor is at the ^. */
const at = (marked: string) => [marked.replace("^", ""), marked.indexOf("^")] as const;

it.each([
  ["  # a = 1", ["comment # a = 1"]],
  ["[ ship ]", ["punctuation [", "type ship", "punctuation ]"]],
  ["crew += 5% x", ["key crew", "operator +=", "number 5%", "text x"]],
  ["Like=heron", ["layerKey Like", "operator =", "text heron"]],
  ["| # ", ["punctuation |", "row  #"]],
  ["crew: 5", ["invalid crew: 5"]],
  ["  ", []],
])("highlights %j", (line, tokens) => {
  expect(tokenizeLine(line).map(({ kind, from, to }) => `${kind} ${line.slice(from, to)}`)).toEqual(tokens);
});

describe("completion", () => {
  it.each([
    ["^", "", ["[ship]", "[raft]"]],
    ["[sh^", "sh", ["ship]", "raft]"]],
    ["[^]", "", ["ship", "raft"]],
    [
      "[raft]\nid     = a\ncr^",
      "cr",
      ["crew   = ", "unset  = ", "like   = ", "remove = ", "[ship]", "[raft]"],
    ],
    ["[raft]\nid = a\nc^row+= 1", "crow", ["crew", "unset", "like", "remove"]],
    ["[ship]\ncargo = salt, w^", "w", ["salt", "wool", "tea"]],
    ["[ship]\ncargo = salt\n  | w^", "w", ["salt", "wool", "tea"]],
    ["[ship]\narmed =^", "", ["yes", "no"]],
    ["[ship]\r\nhome = ^\r\n", "", ["oban"]],
    ["[ship]\nid = plank\nlike = ^", "", ["heron"]],
    ["[vessel]\nid = ^", "", ["heron", "plank"]],
    ["[ship]\nunset = ^", "", ["maxSpeed", "masts", "cargo", "armed", "home"]],
  ])("at %j", (marked, replaced, inserts) => {
    const [text, offset] = at(marked);
    const { from, to, options } = language.complete(text, offset)!;
    expect([text.slice(from, to), options.map(({ insert }) => insert)]).toEqual([replaced, inserts]);
  });

  it.each([
    "# sh^",
    "[ship]^",
    "[ship]\nname = ^",
    "[ship]\narmed = yes ^",
    "[ship]\nname =\n|^",
    "[boat]\ncargo = ^",
  ])("offers nothing at %j", (marked) => expect(language.complete(...at(marked))).toBeUndefined());

  it("marks the keys that a record still needs", () => {
    const needed = (id: string) =>
      language
        .complete(...at(`[ship]\nid = ${id}\n^`))
        ?.options.filter((each) => each.isNeeded)
        .map(({ label }) => label);
    expect([needed("tern"), needed("heron")]).toEqual([["name", "crew"], []]);
  });
});

it.each([
  ["[sh^ip]", { title: "[ship]", help: "Anything with sails." }],
  ["[ship]\nNA^ME = x", { title: "name", detail: "text; required", help: "What is on her stern." }],
  ["[ship]\nmaxSpeed = ^4", { title: "maxSpeed", detail: "a number, 0 or more; 5 if left out" }],
  ["[ship]\ncargo = tea sa^lt", { title: "salt", help: "Keeps for ever.", from: 19, to: 23 }],
  ["[ship]\nhome = ob^an", { title: "Oban Bay", detail: "the port 'oban'" }],
])("explains %j", (marked, hover) => {
  expect(language.hover(...at(marked))).toMatchObject(hover);
});

it("goes from an id to its record", () => {
  expect(language.definition(...at("[ship]\nhome = oban^"))?.place).toMatchObject({
    file: "ports.txt",
    line: 2,
  });
  expect(language.definition(...at("[raft]\nlike = ^plank"))?.place).toMatchObject({
    file: "ships.txt",
    line: 8,
  });
  expect(language.definition(...at("[ship]\nname = ob^an"))).toBeUndefined();
});

it("names the record under the cursor", () => {
  expect(language.recordAt(FLEET, FLEET.length)).toEqual({ type: "raft", id: "plank", line: 8 });
  expect(language.recordAt(`# top\n${FLEET}`, 2)).toBeUndefined();
});

describe("a file of several collections", () => {
  const harbor = new Catalog().addTogether([berth, tariff], { name: "harbor.txt", content: HARBOR });
  const shared = createLanguage([berth, tariff], {
    ids: (name) => harbor.ids(name),
    placeOf: (name, id) => harbor.placeOf(name, id),
    textOf: (name, id, key) => harbor.textOf(name, id, key),
    explain: (name) => (name === "tariff" ? "Due at dawn." : undefined),
  });

  it.each([
    ["[^]", "", ["berth", "tariff"]],
    ["[tariff]\nid = a\n^ = b", "", ["name", "unset", "like", "remove"]],
    ["[berth]\ntariff = ^", "", ["free", "north"]],
    ["[berth]\nfee = 2*ra^", "ra", ["rate("]],
    ["[berth]\nfee = 2*rate(n^", "n", ["north)"]],
    ["[berth]\nfee = rate(^) + 1", "", ["north"]],
  ])("completes %j", (marked, replaced, inserts) => {
    const [text, offset] = at(marked);
    const { from, to, options } = shared.complete(text, offset)!;
    expect([text.slice(from, to), options.map(({ insert }) => insert)]).toEqual([replaced, inserts]);
  });

  it.each([
    ["id = north", ["size.length", "size.width"]],
    ["like = north\nsize.length = 2", ["size.width"]],
    ["size = 3 x 4", ["size.length", "size.width"]],
    ["id = new", []],
  ])("offers the parts of the value that %j has", (lines, parts) => {
    const labels = shared.complete(...at(`[berth]\n${lines}\nsize.^`))!.options.map(({ label }) => label);
    expect(labels.filter((label) => label.includes("."))).toEqual(parts);
  });

  it.each([
    ["[tar^iff]", { help: "A price." }],
    ["[berth]\nid = north\nsize.wi^dth += 1", { title: "size.width", help: "In metres." }],
    ["[berth]\nfee = ra^te(north)", { title: "rate", help: "A tariff's price." }],
    ["[berth]\nfee = 1+rate(no^rth)*2", { title: "Northern rate", help: "Due at dawn.", from: 21, to: 26 }],
    ["[berth]\ntariff = No^rth", { detail: "the tariff 'north'" }],
  ])("explains %j", (marked, hover) => {
    expect(shared.hover(...at(marked))).toMatchObject(hover);
  });

  it("goes to the record of the collection that is meant", () => {
    const texts = ["[berth]\nid = ^north", "[tariff]\nid = ^north", "[berth]\nfee = rate(^north)"];
    expect(texts.map((marked) => shared.definition(...at(marked))?.place.line)).toEqual([1, 6, 6]);
  });
});

it("mends a file by its fixes alone", () => {
  let text =
    "\ufeffMy fleet\r\n[shp]\r\nid: Grey Heron\r\nname = x\r\ncrow = 12x\r\nmasts = 3 1\r\ncargo =\r\n  |tea  sault\r\n";
  for (let round = 0; round < 20; round++) {
    const fix = readRecords(fleet, text).diagnostics.find((each) => each.fix)?.fix;
    if (fix) text = applyFix(text, fix);
  }
  expect(text).toBe(
    "\ufeff# My fleet\r\n[ship]\r\nid = grey_heron\r\nname = x\r\ncrew = 12\r\nmasts = 1 3\r\ncargo =\r\n  |tea  salt\r\n",
  );
});

it("keeps a stale place within the text", () => {
  expect([{}, { line: 9, column: 2, length: 9 }].map(spanFinder("ab\ncd"))).toEqual([
    { from: 0, to: 0 },
    { from: 4, to: 5 },
  ]);
});

it("answers within the text at any offset", () => {
  const text = fc.string({
    unit: fc.constantFrom("[ship]", "\n", "\r", "cargo", "home", "oban", ..."= +:|#[]"),
  });
  fc.assert(
    fc.property(text, fc.nat(), (typed, pick) => {
      const offset = pick % (typed.length + 1);
      for (const span of [
        language.complete(typed, offset),
        language.hover(typed, offset),
        language.definition(typed, offset),
      ]) {
        if (span) expect(span.from >= 0 && span.from <= span.to && span.to <= typed.length).toBe(true);
      }
    }),
    { numRuns: 500 },
  );
});

it("writes a reference table", () => {
  expect(keyTable(ship.keys).split("\n").slice(3, 6)).toEqual([
    "| `name` | text | required | What is on her stern. |",
    "| `crew` | a whole number, 1 to 999 | required |  |",
    "| `maxSpeed` | a number, 0 or more | `5` |  |",
  ]);
});
