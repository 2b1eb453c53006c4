import { once } from "node:events";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { under } from "@amulets/testing/files";
import { afterAll, afterEach, describe, expect, it } from "vitest";
import * as lsp from "vscode-languageserver-protocol";
import { amulets, scratchFolder, writeFolder } from "./support/cli.js";
import { startEditor } from "./support/editor.js";
import { smallGameFiles } from "./support/small-game.js";

const crlf = (...lines: string[]) => lines.map((line) => `${line.replaceAll("; ", "\r\n")}\r\n`).join("");
const MONSTERS = "île 🗝/monsters.txt";
const STATUSES = "île 🗝/statuses.txt";
const EFFECTS = "île 🗝/effects.txt";
const FLOORS = "île 🗝/floors.txt";

const FILES = {
  ...under("île 🗝", {
    ...smallGameFiles,
    "monsters.txt":
      crlf(
        "# Écrit à la main 🦀",
        "[monster]; id = crab; name = 🦀 crabe *géant*; glyph = c; color = 255 0 51; tile = crab; floors = 1 3",
        "hp = 5; damage = 1 2; defense = 0; sight = 4; stats = nerve:3; on_hit = pinch 50; traits =; |erratic; |  shelled",
      ) + smallGameFiles["monsters.txt"],
    "statuses.txt": `\ufeff${crlf("[stat]; id = nerve", "[trait]; id = shelled; defense = 1", "[status]; id = sore; speed = -10", "[table]; id = grip; values = 0:1 3:2")}`,
    "effects.txt": crlf(
      "# 🦀",
      "[give]; id = pinch; status = sore; turns = 1+grip(self.nerve); when = not other.is(sore)",
    ),
    "floors.txt": Buffer.from(
      `\ufeff${crlf("# 🦀 é", "[floor]; id = shore; spawn = tide", "[spawn]; id = tide; among = moth crab:(1 + grip(depth)) earwig bailiff")}`,
      "utf16le",
    ),
  }),
  ...under("brave", {
    "mod.txt": "[mod]\nbase = ../île 🗝\n",
    "monsters.txt": "[monster]\nid = crab\nstats.nerve += 2\n",
  }),
  ...under("other", { ...smallGameFiles, "statuses.txt": "[stat]\nid = nerve\n" }),
  "hardier/monsters.txt": "[monster]\nid = silverfish\nhp += 1\n",
  "notes/items.txt": "milk\neggs\n",
};

const folder = writeFolder(FILES);
// As in a home folder or /tmp on some systems, the editor's paths aren't the real ones.
const root = join(scratchFolder(), "link");
symlinkSync(folder, root);
const editor = await startEditor(root);
const { connection, at, open, type, problems } = editor;
afterEach(() => editor.closeAll());
afterAll(() => void editor.server.kill());

describe("diagnostics", () => {
  it("follow unsaved text into other files, and into a mod", async () => {
    await open(STATUSES);
    await problems(STATUSES).toEqual([]);
    await type(STATUSES, "nerve", "nerves");
    const unknown = "nerve: unknown stat 'nerve'\ndid you mean 'nerves'?";
    await problems(EFFECTS).toEqual([unknown]);
    await problems(MONSTERS).toEqual([unknown]);
    await editor.closeAll();
    await problems(EFFECTS).toEqual([]);

    await open(MONSTERS);
    await type(MONSTERS, "id = crab", "id = lobster");
    await problems(FLOORS).toEqual(["crab: no monster or spawn is called 'crab'"]);
    await problems("brave/monsters.txt").toContainEqual(expect.stringContaining("needs 'name'"));
  });

  it("count columns in UTF-16 units", async () => {
    await open(MONSTERS);
    await type(MONSTERS, "*géant*", "géant # 🦀");
    await problems(MONSTERS).toEqual([expect.stringMatching(/^#: the # and what follows/)]);
  });

  it("follow files that change, come and go on disk", async () => {
    await open("other/monsters.txt");
    writeFileSync(join(folder, "other/abilities.txt"), "[ability]\nid = a\neffect = heel\n");
    await problems("other/abilities.txt").toEqual(["heel: unknown effect 'heel'\ndid you mean 'heal'?"]);
    rmSync(join(folder, "other/abilities.txt"));
    await problems("other/abilities.txt").toEqual([]);
    rmSync(join(folder, "other/classes.txt"));
    await problems("other/monsters.txt").toEqual([expect.stringMatching(/classes.txt: Couldn't read/)]);
    writeFileSync(join(folder, "other/classes.txt"), smallGameFiles["classes.txt"]!);
    await problems("other/monsters.txt").toEqual([]);
  });

  it("follow a mod's unsaved manifest, and take in a file that was never saved", async () => {
    await open("brave/mod.txt");
    await type("brave/mod.txt", "../île 🗝", "rouge");
    await problems("brave/mod.txt").toEqual(["rouge: there is no game 'rouge'\ndid you mean 'rogue'?"]);
    await open("notes/traps.txt", "[trap]\nid = pit\nlike = nothing_at_all\n");
    await problems("notes/traps.txt").toEqual([expect.stringMatching(/^nothing_at_all: no trap/)]);
  });

  it("leave a file alone that is no game's", async () => {
    await open("notes/items.txt");
    await problems("notes/items.txt").toEqual([]);
    expect(
      await connection.sendRequest(lsp.CompletionRequest.type, at("notes/items.txt", "mi^lk")),
    ).toBeNull();
  });
});

it.each([
  [MONSTERS, "on_hit = pi^nch", "pinch", "pinch"],
  [MONSTERS, "|  she^lled", "shelled", "shelled"],
  [MONSTERS, "si^ght = 4", "sight", "xp"],
  [EFFECTS, "self.^nerve", "nerve", "max_health"],
  [EFFECTS, "is(^sore", "sore", "crab"],
  [FLOORS, "1 + ^grip", "grip", "depth"],
  ["other/tiles.txt", "icon = cr^ab", "crab", "crab-claw"],
])("completes in %s at %s", async (file, marked, replaced, label) => {
  await open(file, file.endsWith("tiles.txt") ? "[tile]\nicon = crab" : undefined);
  const items = (await connection.sendRequest(
    lsp.CompletionRequest.type,
    at(file, marked),
  )) as lsp.CompletionItem[];
  const item = items.find((each) => each.label === label)!;
  expect(editor.textAt(file, (item.textEdit as lsp.TextEdit).range)).toBe(replaced);
  if (label === "pinch")
    expect((await connection.sendRequest(lsp.CompletionResolveRequest.type, item)).documentation).toMatch(
      /sore/i,
    );
});

it("explains on hover, with the hits to kill, which follow the typing", async () => {
  const hover = async (file: string, marked: string) =>
    ((await connection.sendRequest(lsp.HoverRequest.type, at(file, marked)))!.contents as lsp.MarkupContent)
      .value;
  await open(MONSTERS);
  expect(await hover(MONSTERS, "pin^ch")).toMatch(/the effect 'pinch'\n\nIf not other.is\(sore\)/);
  expect(await hover(MONSTERS, "si^ght")).toContain("How far it sees");
  const crab = await hover(MONSTERS, "id = cr^ab");
  expect(crab).toMatch(
    /^\*\*🦀 crabe \\\*géant\\\*\*\*: the monster 'crab'\n\nHealth 5, damage 1–2.*Erratic.*shelled \(defense \+1\)/is,
  );
  const hitsIn = (text: string) => Number(/Porter: hits to kill it ([\d.]+) \(poker\)/.exec(text)![1]);
  // A poker and a point of strength do 3 to 6, and the shell takes 1.
  expect(hitsIn(crab)).toBeCloseTo(1.8, 1);
  await type(MONSTERS, "hp = 5", "hp = 50");
  expect(hitsIn(await hover(MONSTERS, "id = cr^ab"))).toBeGreaterThan(14);
});

it.each([
  [EFFECTS, "gr^ip(", `${STATUSES}: id = ‹grip›`],
  [FLOORS, "cr^ab:", `${MONSTERS}: id = ‹crab›`],
  ["brave/monsters.txt", "stats.ne^rve", `${STATUSES}: id = ‹nerve›`],
  ["brave/monsters.txt", "id = ^crab", `${MONSTERS}: id = ‹crab›`],
  [MONSTERS, "err^atic", /built-in-statuses.txt: id\s*= ‹erratic›$/],
  ["hardier/monsters.txt", "silver^fish", /data\/amulets\/monsters.txt: id\s*= ‹silverfish›$/],
])("goes to the definition from %s at %s", async (file, marked, place) => {
  await open(file);
  const found = (await connection.sendRequest(
    lsp.DefinitionRequest.type,
    at(file, marked),
  )) as lsp.Location[];
  expect(found.map(editor.describe).join("\n")).toMatch(place);
});

it("finds references in formulas, lists, keys and mods, and not in another game", async () => {
  await open(EFFECTS);
  const references = async (marked: string, includeDeclaration: boolean) => {
    const params = { ...at(EFFECTS, marked), context: { includeDeclaration } };
    return (await connection.sendRequest(lsp.ReferencesRequest.type, params))!.map(editor.describe).sort();
  };
  expect(await references("self.ne^rve", true)).toEqual([
    "brave/monsters.txt: stats.‹nerve› += 2",
    `${EFFECTS}: turns = 1+grip(self.‹nerve›)`,
    `${MONSTERS}: stats = ‹nerve›:3`,
    `${STATUSES}: id = ‹nerve›`,
  ]);
  expect(await references("gr^ip", false)).toEqual([
    `${EFFECTS}: turns = 1+‹grip›(self.nerve)`,
    `${FLOORS}: among = moth crab:(1 + ‹grip›(depth)) earwig bailiff`,
  ]);
  expect(await connection.sendRequest(lsp.DocumentHighlightRequest.type, at(EFFECTS, "so^re"))).toHaveLength(
    2,
  );
});

describe("renaming", () => {
  const rename = (file: string, marked: string, newName: string) =>
    connection.sendRequest(lsp.RenameRequest.type, { ...at(file, marked), newName });

  it("leaves the check clean and the runs the same, in the game and its mod", async () => {
    await open(MONSTERS);
    await type(MONSTERS, "# Écrit", "# Not saved 🦀\r\n# Écrit");
    const prepared = await connection.sendRequest(lsp.PrepareRenameRequest.type, at(MONSTERS, "id = cr^ab"));
    expect(prepared).toMatchObject({ placeholder: "crab" });
    const { changes } = (await rename(MONSTERS, "id = cr^ab", "zed"))!;
    const edited = Object.entries(changes!).map(([uri, edits]) => [
      editor.fileOf(uri),
      editor.edited(editor.fileOf(uri), edits),
    ]);
    expect(edited.map(([file]) => file).sort()).toEqual(["brave/monsters.txt", FLOORS, MONSTERS]);
    expect(Object.fromEntries(edited)[MONSTERS]).toMatch(/id = zed\r\nname = 🦀 crabe.*tile = crab\r\n/s);

    const copy = writeFolder({ ...FILES, ...Object.fromEntries(edited) });
    expect((await amulets(["check", "--format", "plain"], { cwd: join(copy, "brave") })).stdout).toBe("");
    const runsIn = async (path: string) => {
      const { stdout } = await amulets(["bot", "3", "--jobs", "1", "--format", "json"], {
        cwd: join(path, "brave"),
      });
      return JSON.parse(stdout.replaceAll("zed", "crab")).runs;
    };
    expect(await runsIn(copy)).toEqual(await runsIn(folder));
  });

  it.each([
    [MONSTERS, "id = cr^ab", "moth", /there is one already/],
    [MONSTERS, "id = cr^ab", "sore", /the same word is also the status 'sore'/],
    [MONSTERS, "err^atic", "wobbly", /it is built in/],
    [MONSTERS, "gl^yph", "sign", /Only the id of a record/],
    ["hardier/monsters.txt", "silver^fish", "bug", /part of amulets, which ships/],
  ])("is refused in %s at %s to %s", async (file, marked, newName, reason) => {
    await open(file);
    await expect(rename(file, marked, newName)).rejects.toThrow(reason);
  });

  it("is refused while the editor would spoil a file by opening it", async () => {
    writeFileSync(
      join(folder, "other/levels.txt"),
      Buffer.from("# é\n[level]\nid = 2\nxp = 1\ntraits = odd", "latin1"),
    );
    await open("other/statuses.txt", "[trait]\nid = odd\nspeed = 1");
    await expect(rename("other/statuses.txt", "o^dd", "even")).rejects.toThrow(/levels.txt.*Windows-1252/);
    rmSync(join(folder, "other/levels.txt"));
  });
});

it("offers a quick fix that mends the mistake", async () => {
  await open(MONSTERS);
  const sound = editor.textOf(MONSTERS);
  await type(MONSTERS, "shelled", "sheled");
  const { textDocument, position } = at(MONSTERS, "^|  sheled");
  const params = { textDocument, range: { start: position, end: position }, context: { diagnostics: [] } };
  const [fix] = (await connection.sendRequest(lsp.CodeActionRequest.type, params)) as lsp.CodeAction[];
  expect(editor.edited(MONSTERS, fix!.edit!.changes![textDocument.uri]!)).toBe(sound);
});

it("outlines, folds and highlights a file, and finds records by name", async () => {
  await open(MONSTERS);
  const document = editor.document(MONSTERS);
  const [crab, ...others] = (await connection.sendRequest(
    lsp.DocumentSymbolRequest.type,
    document,
  )) as lsp.DocumentSymbol[];
  expect([crab!.detail, editor.textAt(MONSTERS, crab!.selectionRange)]).toEqual([
    "[monster] 🦀 crabe *géant*",
    "crab",
  ]);
  expect(editor.textAt(MONSTERS, crab!.range)).toMatch(/^\[monster\].*shelled$/s);
  expect(others.map(({ name }) => name)).toEqual(["moth", "earwig", "bailiff"]);
  expect((await connection.sendRequest(lsp.FoldingRangeRequest.type, document))![0]).toEqual({
    startLine: 1,
    endLine: 16,
  });
  const { data } = (await connection.sendRequest(lsp.SemanticTokensRequest.type, document))!;
  expect(data.slice(0, 10)).toEqual([
    0,
    0,
    "# Écrit à la main 🦀".length,
    0,
    0,
    1,
    1,
    "monster".length,
    1,
    0,
  ]);
  const found = await connection.sendRequest(lsp.WorkspaceSymbolRequest.type, { query: "CRABE" });
  expect(found!.map(({ location }) => editor.describe(location as lsp.Location))).toEqual([
    `${MONSTERS}: id = ‹crab›`,
  ]);
  expect(await connection.sendRequest("records/at", at(MONSTERS, "pin^ch"))).toEqual({
    records: [
      { collection: "effect", id: "pinch" },
      { collection: "monster", id: "crab" },
    ],
    errors: 0,
  });
});

it.each([
  [MONSTERS, undefined, "255 0 51", ["0 128 255", "#0080ff"]],
  ["other/rules.txt", "[rules]\r\npotion_colors += 🦀é:#ff0033", "#ff0033", ["#0080ff"]],
])("shows and changes the colours of %s", async (file, text, written, labels) => {
  await open(file, text);
  const [{ range, color }] = (await connection.sendRequest(
    lsp.DocumentColorRequest.type,
    editor.document(file),
  )) as [lsp.ColorInformation];
  expect([editor.textAt(file, range), color]).toEqual([written, { red: 1, green: 0, blue: 0.2, alpha: 1 }]);
  const params = { ...editor.document(file), range, color: { red: 0, green: 0.5, blue: 1, alpha: 1 } };
  expect(
    (await connection.sendRequest(lsp.ColorPresentationRequest.type, params)).map(({ label }) => label),
  ).toEqual(labels);
});

it("formats, with the comments and the line ends kept", async () => {
  await open(
    STATUSES,
    "\ufeff [stat]\r\n  # 🦀 why\r\nid=nerve\r\nname  =  Cœur 🦀 \r\n[trait]\r\nid = shelled",
  );
  const params = { ...editor.document(STATUSES), options: { tabSize: 2, insertSpaces: true } };
  expect(
    editor.edited(STATUSES, (await connection.sendRequest(lsp.DocumentFormattingRequest.type, params))!),
  ).toBe("\ufeff[stat]\r\n# 🦀 why\r\nid   = nerve\r\nname = Cœur 🦀\r\n\r\n[trait]\r\nid = shelled\r\n");
});

it("answers all the while that a record is typed, and on files that are broken", async () => {
  const typed = "[give]\r\nid = pinch\r\nthen = pinch\r\nturns = grip(self.is(sore";
  const halves = Array.from({ length: typed.length / 5 }, (_, step) => typed.slice(0, 5 * step + 3));
  await open(EFFECTS, "");
  for (const text of [
    ...halves,
    "\0\x01PK",
    "<<<<<<< HEAD\n=======\n",
    "\ud83e",
    `[all]\ndo = ${"pinch ".repeat(9000)}`,
  ]) {
    await type(EFFECTS, editor.textOf(EFFECTS), text);
    const params = { ...editor.document(EFFECTS), position: { line: 3, character: 999 } };
    for (const request of [
      lsp.CompletionRequest,
      lsp.HoverRequest,
      lsp.DefinitionRequest,
      lsp.DocumentSymbolRequest,
    ])
      await connection.sendRequest(request.method, params);
    await problems(EFFECTS).not.toContainEqual(expect.stringContaining("couldn't be checked"));
  }
  const untitled = { textDocument: { uri: "untitled:monsters.txt" }, position: { line: 0, character: 0 } };
  expect(await connection.sendRequest(lsp.HoverRequest.type, untitled)).toBeNull();
  await editor.closeAll();
  await problems(EFFECTS).toEqual([]);
});

it("ends when it is told to", async () => {
  await connection.sendRequest(lsp.ShutdownRequest.type);
  await connection.sendNotification(lsp.ExitNotification.type);
  expect(await once(editor.server, "exit")).toEqual([0, null]);
});
