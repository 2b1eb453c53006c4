import { readdirSync } from "node:fs";
import { join } from "node:path";
import { builtInPlayers, playRun } from "@amulets/bot";
import { type ContentSource, GAME_FILES, type GameData } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { checkGame } from "@amulets/engine";
import {
  applyEdits,
  type Checkable,
  type Edit,
  placesToRename,
  RenameError,
  renameRecord,
} from "@amulets/records/language";
import { repoRoot } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { SHIPPED_GAMES } from "../../../../data/src/shipped-games.js";
import { checkedFilesOf } from "./game-files.js";

const read = (...path: string[]) => readContentFolder(join(repoRoot, "data", ...path));
const mods = readdirSync(join(repoRoot, "data", "mods")).map((name) => read("mods", name));

function check({ base, mods = [] }: ContentSource, texts: ReadonlyMap<string, string> = new Map()) {
  const [first, ...rest] = [base, ...mods].map((folder) => {
    const files = Object.entries(folder.files).map(([name, old]) => [
      name,
      texts.get(`${folder.name}/${name}`) ?? old,
    ]);
    return { ...folder, files: Object.fromEntries(files) };
  });
  const source = { base: first!, mods: rest };
  const content = checkGame(source, { slowWarnings: [] });
  return { ...content, checked: checkedFilesOf(source, content, { whyFixed: () => undefined }) };
}

/** Every id gets one in front, and they sort in no order. */
const MARK = /zq\d+q[_ ]/gi;
const unmarked = (value: unknown) => JSON.stringify(value).replace(MARK, "").toLowerCase();

/** Each reason for which an id of a shipped game may be kept. */
const REASONS = /built in|by that id|its number|tile of its id|seeded by its id|also a keyword|also the/;

describe.each([
  ...SHIPPED_GAMES.map((name) => [name, { base: read(name) }] as const),
  ["the shipped mods", { base: read("amulets-1"), mods }] as const,
])("%s", (_name, source) => {
  it("checks and plays the same with every id renamed that can be", () => {
    const before = check(source);
    const collections = GAME_FILES.flatMap((file) => file.collections).filter(({ idKey }) => idKey);
    const records = collections.flatMap(({ name }) =>
      before.origins.ids(name).map((id) => ({ collection: name, id })),
    );
    const edits = new Map<string, Edit[]>();
    const refusals: string[] = [];
    for (const [index, record] of records.entries()) {
      try {
        const text = `zq${(index * 37) % 101}q_${record.id}`;
        for (const { file, from, to } of placesToRename(record, [before.checked]))
          edits.set(file.name, [...(edits.get(file.name) ?? []), { from, to, text }]);
      } catch (error) {
        if (!(error instanceof RenameError)) throw error;
        refusals.push(error.message);
      }
    }
    expect(refusals.filter((message) => !REASONS.test(message))).toEqual([]);
    expect(refusals.filter((message) => /^The (monster|class|vault|goal)/.test(message))).toEqual([]);

    const texts = before.checked.files.flatMap(({ name, content }) =>
      typeof content === "string"
        ? []
        : [[name, applyEdits(new TextDecoder().decode(content), edits.get(name) ?? [])] as const],
    );
    const after = check(source, new Map(texts));
    expect(after.diagnostics.map(({ message }) => unmarked(message))).toEqual(
      before.diagnostics.map(({ message }) => unmarked(message)),
    );
    expect(after.data!.monsters.filter(({ id }) => !id.startsWith("zq"))).toEqual([]);
    expect(unmarked(after.data)).toBe(unmarked(before.data));
    const runOf = (data: GameData) =>
      unmarked(playRun(data, { seed: 2, classId: data.classes.at(-1)!.id, player: builtInPlayers.classic! }));
    expect(runOf(after.data!)).toBe(runOf(before.data!));
  });
});

describe("a rename", () => {
  const files = {
    "monsters.txt":
      "[monster]\nid = eel\nlike = silverfish\ntraits += slimy\n[monster]\nid = eel_king\nlike = eel",
    "statuses.txt": "[trait]\nid = slimy\ndefense = 1\n[status]\nid = soaked\nspeed = -10",
    "effects.txt": "[give]\nid = soak\nstatus = soaked\nturns = 3\nwhen = other.is(eel) or other.is(slimy)",
  };
  const source = { base: read("amulets-1"), mods: [{ name: "pond", files }] };
  const project: Checkable = {
    checked: check(source).checked,
    checkWith: (texts) => check(source, texts).checked,
  };

  it("is given its places", () => {
    const places = renameRecord({ collection: "monster", id: "eel" }, "conger", [project]);
    expect(places.map(({ file }) => file.name)).toEqual([
      "pond/monsters.txt",
      "pond/monsters.txt",
      "pond/effects.txt",
    ]);
  });

  it.each([
    ["monster eel", "silverfish", /there is one already, at .*monsters.txt:\d+/],
    ["monster eel", "soaked", /pond\/effects.txt:5 the same word is also the status 'soaked'/],
    ["monster eel", "flies", /also a keyword/],
    ["monster eel_king", "slimy", /also the trait 'slimy'/],
    ["monster eel", "Big Eel", /lowercase letters/],
    ["monster eel", "a\nhp = 1", /no id/],
    ["monster eel", "hero", /by that id/],
    ["item gold", "coins", /by that id/],
    ["tile stairs", "steps", /by that id/],
    ["effect heal", "mend", /it is built in/],
  ])("of the %s to %j is refused", (record, newId, reason) => {
    const [collection = "", id = ""] = record.split(" ");
    expect(() => renameRecord({ collection, id }, newId, [project])).toThrow(reason);
  });
});
