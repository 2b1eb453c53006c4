import { formatDiagnostic } from "@amulets/records";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Edit, editedFiles, FILES, loadEdited, testContent } from "../testing/content.js";
import { type LoadResult, loadWorldContent } from "./load.js";

const lines = ({ diagnostics }: LoadResult) =>
  diagnostics.map((each) => formatDiagnostic(each, { plain: true }));

it("loads clean content whole", () => {
  const { content, diagnostics } = loadEdited();
  expect(diagnostics).toEqual([]);
  expect(content?.items.get(content.startingWeapon)?.name).toBe("Sabre");
  expect(content?.monsterKinds.get(1)?.fight?.hitMs).toBe(650);
  expect(content?.npcKinds.get(1)?.look?.color).toBe(0x336699ff);
});

it("tells an unset tint from transparent black", () => {
  expect(testContent().monsterKinds.get(1)?.look?.tint).toBeUndefined();
  expect(testContent(["monsters", "1.6", "1.6 tint: 0"]).monsterKinds.get(1)?.look?.tint).toBe(0);
});

describe("refuses, with file and line", () => {
  it.each<[Edit, string]>([
    [["items", "id: 1", "id = 1"], "items.txtpb:3: expected ':' or '{' after 'id', but found '='"],
    [["items", '"Sabre"', '"Sabre'], "items.txtpb:4: the text has no closing quote"],
    [["npcs", "z: -2 }", "z: -2"], "npcs.txtpb:4: the file ends inside the block opened on line 4"],
    [
      ["items", "id: 1", 'id: "one"'],
      `items.txtpb:3: 'id' must be a whole number from 0 to 4294967295, not "one"`,
    ],
    [["items", "id: 1", "id: -1"], "items.txtpb:3: 'id' must be a whole number from 0 to 4294967295, not -1"],
    [["items", "id: 1", "id { }"], "items.txtpb:3: 'id' must be a whole number from 0 to 4294967295"],
    [["monsters", /look \{.*/, "look: 3"], "monsters.txtpb:8: 'look' must be a block in { braces }, not 3"],
    [["monsters", "max_health", "maxHealth"], "monsters.txtpb:5: unknown field 'maxHealth' in MonsterKind"],
    [["monsters", "level: 3", "level: 3 level: 4"], "monsters.txtpb:4: 'level' is given twice"],
    [["monsters", "sight: 3", "sight: nan"], "monsters.txtpb:7: 'sight' must be from 0 to 1000, not NaN"],
    [
      ["monsters", "leash: 4", "leash: inf"],
      "monsters.txtpb:7: 'leash' must be from 0 to 1000, not Infinity",
    ],
    [["npcs", "x: 3", "x: -inf"], "npcs.txtpb:3: 'x' must be from -1000000 to 1000000, not -Infinity"],
    [["items", "id: 2 ", ""], "items.txtpb:8: item 'Maul' has no id"],
    [["items", "id: 2", "id: 1"], "items.txtpb:8: item 'Maul' has id 1, which is taken by 'Sabre'"],
    [
      ["monsters", /$/, 'kinds { name: "Eel" max_health: 1 }'],
      "monsters.txtpb:12: monster kind 'Eel' has no id",
    ],
    [
      ["npcs", /$/, 'kinds { id: 2 name: "Cook" }'],
      "npcs.txtpb:5: NPC kind 'Cook' has id 2, which is taken by 'Bard'",
    ],
    [
      ["items", "starting_weapon: 1", "starting_weapon: 9"],
      "items.txtpb:1: the starting weapon 9 is no item",
    ],
    [
      ["monsters", "spawns { kind: 1", "spawns { kind: 7"],
      "monsters.txtpb:10: unknown monster kind 7 in a spawn",
    ],
    [
      ["monsters", "camps { kind: 1", "camps { kind: 7"],
      "monsters.txtpb:11: unknown monster kind 7 in camps",
    ],
    [["npcs", "spawns { kind: 2", "spawns { kind: 7"], "npcs.txtpb:4: unknown NPC kind 7 in a spawn"],
    [["monsters", "Meadows", "Marsh"], "monsters.txtpb:10: unknown land 'Marsh' in a spawn of Bog Imp"],
    [["monsters", "Ashlands", "Marsh"], "monsters.txtpb:11: unknown land 'Marsh' in camps of Bog Imp"],
    [["npcs", "Meadows", "Marsh"], "npcs.txtpb:3: unknown land 'Marsh' in a spawn of Guard"],
    [["monsters", "count: 2", "count: 4000000000"], "monsters.txtpb:11: Ashlands has more than 1000 camps"],
    [
      ["monsters", "leash: 4", "leash: 6"],
      "monsters.txtpb:10: Bog Imp at (0, 5) in Meadows is 5 m from the middle, within its leash of 6 m",
    ],
    [
      ["monsters", "leash: 4", "leash: 5"],
      "monsters.txtpb:10: Bog Imp at (0, 5) in Meadows is 5 m from the middle, within its leash of 5 m",
    ],
  ])("%j", (edit, expected) => {
    const result = loadEdited(edit);
    expect(lines(result)).toEqual([expected]);
    expect(result.content).toBeUndefined();
  });
});

it("exempts camps and NPCs from the leash", () => {
  const result = loadEdited(
    ["monsters", /spawns.*/, ""],
    ["monsters", "leash: 4", "leash: 100"],
    ["npcs", "x: 3 z: -2", ""],
  );
  expect(lines(result)).toEqual([]);
});

it("names a file that is missing or unreadable, and still checks the others", () => {
  const files = {
    "items.txtpb": new Error("permission denied"),
    "monsters.txt": "",
    "npcs.txtpb": "bogus: 1",
  };
  const result = loadWorldContent(files, { folder: "mine/" });
  expect(lines(result)).toEqual([
    "mine/items.txtpb: can't read the file: permission denied",
    "mine/monsters.txtpb: can't read the file: it is missing",
    "mine/npcs.txtpb:1: unknown field 'bogus' in NpcsFile",
  ]);
  expect(result.diagnostics[1]?.hint).toBe("rename monsters.txt to monsters.txtpb");
});

it("reports every mistake at once, in order, each once", () => {
  const result = loadEdited(
    ["items", "damage: 10", "damage: 1.5"],
    ["items", "id: 2", "id: 1"],
    ["monsters", "level", "levle"],
    ["monsters", "leash: 4", "leash: 6"],
    ["monsters", "Ashlands", "Marsh"],
    ["npcs", "color", "colour"],
    ["npcs", "x: -3", "x = -3"],
  );
  expect(result.diagnostics.map(({ file, line, code }) => `${file}:${line} ${code}`)).toEqual([
    "items.txtpb:5 wrong-type",
    "items.txtpb:8 duplicate-id",
    "monsters.txtpb:4 unknown-field",
    "monsters.txtpb:10 spawn-in-leash",
    "monsters.txtpb:11 unknown-land",
    "npcs.txtpb:1 unknown-field",
    "npcs.txtpb:4 syntax",
  ]);
  expect(result.diagnostics[2]?.hint).toBe("did you mean 'level'?");
});

it("finds an entry's line in lists, angle brackets, and past braces in strings and comments", () => {
  const npcs = `# { a comment\nkinds: [\n  { id: 1 name: "}{" },\n  < id: 1 name: 'Twin' >\n];`;
  expect(lines(loadWorldContent({ ...FILES, "npcs.txtpb": npcs }))).toEqual([
    "npcs.txtpb:4: NPC kind 'Twin' has id 1, which is taken by '}{'",
  ]);
});

it("warns of an empty file", () => {
  expect(lines(loadWorldContent({ ...FILES, "npcs.txtpb": "" }))).toEqual([
    "npcs.txtpb: warning: the file is empty",
  ]);
});

it("only warns of what a world can do without", () => {
  const files = editedFiles(["npcs", "x: 3", "x: 300"], ["monsters", '"imp"', '"imp.glb"']);
  const result = loadWorldContent(files, { iconNames: new Set(["imp", "broadsword"]) });
  expect(result.content).toBeDefined();
  expect(result.diagnostics).toMatchObject([
    { severity: "warning", code: "unknown-icon", hint: "did you mean 'imp'?" },
    { severity: "warning", code: "unwalkable", line: 3 },
  ]);
});

it.each<[string, (text: string) => string | Uint8Array]>([
  ["a byte-order mark", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR after a comment", (text) => `# note\n${text}`.replaceAll("\n", "\r")],
  [
    "no-break spaces between words",
    (text) => text.replace(/"[^"]*"| /g, (each) => each.replace(/^ /, "\u00a0")),
  ],
])("reads %s as the clean form, in a file named in capitals", (_, save) => {
  const files = Object.fromEntries(
    Object.entries(FILES).map(([name, text]) => [name.toUpperCase(), save(text)]),
  );
  expect(loadWorldContent(files)).toEqual(loadEdited());
});

it.each<[Edit, string]>([
  [["items", "id: 1", "id: 1 // first"], "a comment starts with #"],
  [["items", '"Sabre"', "“Sabre”"], "straight quotes"],
  [["items", "1.25", "1,25"], "a point"],
  [["items", "Sabre", "\\ud83d"], "invalid unicode escape \\ud83d"],
  [["items", "  id: 1", "<<<<<<< HEAD"], "merge conflict"],
])("names the cause of %j", (edit, cause) => {
  expect(loadEdited(edit).diagnostics.at(-1)?.hint).toContain(cause);
});

it("gives content or an error for any text, and never throws", () => {
  const piece = fc.constantFrom(
    ...'kinds spawns look id name lines x : { } < > [ ] , ; - 1 1.5 "a" \' # \\ \n'.split(" "),
  );
  const text = fc.oneof(
    fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(" ")),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(text, (npcs) => {
      const { content, diagnostics } = loadWorldContent({ ...FILES, "npcs.txtpb": npcs });
      expect(content === undefined).toBe(diagnostics.some(({ severity }) => severity === "error"));
    }),
    { numRuns: 400, examples: [["kinds {".repeat(10_000)]] },
  );
});
