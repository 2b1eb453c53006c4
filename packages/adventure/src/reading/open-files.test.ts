import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { type AdventureFiles, loadAdventure, openFiles } from "../index.js";
import { readAdventureFiles } from "../node/index.js";
import { item, room } from "../testing/files.js";

const old = (name: string) => ({ name, content: "old" });
const cave = { rooms: old("CaveRooms.txt"), items: old("CaveItems.txt"), synonyms: old("CaveSynonyms.txt") };
const cafe = { rooms: old("CaféRooms.txt"), items: old("CaféItems.txt") };
const listed = (files: AdventureFiles) =>
  Object.values(files)
    .flatMap((file) => (file ? `${file.content} ${file.name}` : []))
    .join(", ");

it.each<[string[], string[], string[], string[]]>([
  [["CaveRooms.txt"], ["new CaveRooms.txt, old CaveItems.txt, old CaveSynonyms.txt"], [], []],
  [["caverooms.TXT"], ["new caverooms.TXT, old CaveItems.txt, old CaveSynonyms.txt"], [], []],
  [["CaveObjects.txt"], ["old CaveRooms.txt, new CaveObjects.txt, old CaveSynonyms.txt"], [], []],
  [["Cafe\u0301Items.txt"], ["old CaféRooms.txt, new Cafe\u0301Items.txt"], [], []],
  [
    ["MineRooms.txt", "MyItems.txt", "MineRooms (1).txt"],
    ["new MineRooms.txt"],
    ["MyItems.txt"],
    ["MineRooms (1).txt"],
  ],
  [["ARooms.txt", "AItems.txt", "AObjects.txt"], ["new ARooms.txt, new AItems.txt"], [], ["AObjects.txt"]],
  [["AAdv.dat", "Synonyms.dat"], ["new AAdv.dat, new Synonyms.dat"], [], []],
])(
  "lays %j over the adventures at hand, and accounts for every file",
  (names, adventures, waiting, unused) => {
    const opened = openFiles(
      names.map((name) => ({ name, content: "new" })),
      [cave, cafe],
    );
    expect(opened.adventures.map(({ files }) => listed(files))).toEqual(adventures);
    expect([opened.waiting.map(({ name }) => name), opened.unused]).toEqual([waiting, unused]);
  },
);

it("finds an adventure on disk by any of its files, and warns of a file with another prefix", () => {
  const folder = mkdtempSync(join(tmpdir(), "adventure-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "Cafe\u0301Rooms.txt"), room("Attic", "UP: EXIT"));
  writeFileSync(join(folder, "CaféSynonyms.txt"), "U=UP");
  writeFileSync(join(folder, "MyItems.txt"), item("HAT", "Attic"));
  for (const path of ["Café", "CaféSynonyms.txt"]) {
    const { adventure, diagnostics } = loadAdventure(readAdventureFiles(join(folder, path)));
    expect(adventure?.synonyms.size).toBe(1);
    expect(diagnostics).toMatchObject([
      {
        code: "unread-file",
        file: join(folder, "MyItems.txt"),
        hint: expect.stringContaining("Cafe\u0301Items.txt"),
      },
    ]);
  }
  expect(() => readAdventureFiles(join(folder, "MyItems.txt"))).toThrow("MyRooms.txt");
});
