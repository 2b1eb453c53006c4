import { readdirSync, readFileSync } from "node:fs";
import { loadContent, rulesHash } from "@amulets/content";
import { readZip, writeZip } from "@amulets/content/zip";
import { lacksReference, referencePath } from "@amulets/testing";
import { describe, expect, it } from "vitest";
import { packProject, Workshop } from "./index.js";
import { PLOP, PNG, picked, smallGame, testHost } from "./small-game.test-support.js";

const TOUGH_NEWT = "[monster]\nid = newt\nhp = 9\n";
const textOf = (workshop: Workshop) => workshop.state.project.files["monsters.txt"];
const namesOf = (workshop: Workshop) => workshop.state.projects.map(({ name }) => name);

async function withToughNewt(host = testHost()) {
  const workshop = await Workshop.open(host);
  workshop.edit("monsters.txt", TOUGH_NEWT);
  await workshop.sync();
  return workshop;
}

describe("editing", () => {
  it("starts on a mod that changes nothing, and whose example works", async () => {
    const workshop = await Workshop.open(testHost());
    const { check, baseline, storage } = workshop.state;
    expect([check.problems, check.data, storage]).toEqual([[], baseline.data, "unkept"]);
    workshop.edit("monsters.txt", textOf(workshop)!.replace(/^# (?=\[|\w+ +\+?=)/gm, ""));
    expect(workshop.state.check.data?.monsters.at(-1)).toMatchObject({ id: "elder_newt", hp: 8 });
  });

  it("places each problem in the mod's file or the game's, with its fix", async () => {
    const workshop = await Workshop.open(testHost());
    workshop.edit("items.txt", "[weapon]\nid = trowel\ndamge = 1 2\n");
    expect(workshop.state.check.problems).toMatchObject([
      { at: { name: "items.txt", layer: "own" }, line: 3, fix: { text: "damage" } },
      { at: { name: "classes.txt", layer: "base" } },
    ]);
  });

  it("adds the slow check's warnings, unless the text has moved on", async () => {
    const warning = { collection: "monster", id: "newt", keys: ["hp"], code: "slow", message: "too tough" };
    const host = {
      ...testHost(),
      slowWarnings: async (data) => (data.monsters[0].hp === 9 ? [warning] : []),
    };
    const workshop = await withToughNewt(host);
    expect(workshop.state.check.problems).toMatchObject([{ message: "too tough", line: 3 }]);
    workshop.edit("monsters.txt", `${TOUGH_NEWT}\n`);
    workshop.edit("monsters.txt", "");
    await workshop.sync();
    expect(workshop.state.check.problems).toEqual([]);
  });

  it("checks a very large project only after a pause", async () => {
    const host = testHost();
    const workshop = await Workshop.open(host);
    workshop.edit("monsters.txt", `${"# filler\n".repeat(60_000)}oops\n`);
    expect(workshop.state.check.problems).toEqual([]);
    host.runTimers();
    expect(workshop.state.check.problems).toMatchObject([{ line: 60_001 }]);
  });
});

describe("keeping", () => {
  it("opens again on the same project", async () => {
    const stored = new Map();
    const first = await withToughNewt(testHost(stored));
    const { id } = first.state.project;
    first.start("game");
    await first.sync();
    const second = await Workshop.open(testHost(stored), { last: id });
    expect([textOf(second), namesOf(second)]).toEqual([TOUGH_NEWT, ["my-game", "my-mod"]]);
  });

  it.each([true, false])("rescues what a closing page hadn't written (kept before: %s)", async (wasKept) => {
    const stored = new Map();
    const first = await (wasKept ? withToughNewt(testHost(stored)) : Workshop.open(testHost(stored)));
    first.edit("monsters.txt", "# last words\n");
    const rescued = ["not JSON", first.rescue()!];
    const second = await Workshop.open(testHost(stored), { last: first.state.project.id, rescued });
    expect([textOf(second), namesOf(second)]).toEqual(["# last words\n", ["my-mod"]]);
  });

  it("follows another tab's changes, and keeps both when they clash", async () => {
    const stored = new Map();
    const one = await withToughNewt(testHost(stored));
    const other = await Workshop.open(testHost(stored));
    one.edit("monsters.txt", "# one\n");
    await one.sync();
    await other.sync();
    expect(textOf(other)).toBe("# one\n");

    one.edit("monsters.txt", "# one again\n");
    other.edit("monsters.txt", "# other\n");
    for (const workshop of [one, other, other]) await workshop.sync();
    expect(other.state.notice?.text).toMatch(/another tab/);
    expect(textOf(other)).toBe("# other\n");
    expect([...stored.values()].map(({ project }) => [project.name, project.files["monsters.txt"]])).toEqual([
      ["my-mod", "# one again\n"],
      ["my-mod-copy", "# other\n"],
    ]);
  });

  it("says when it can't write, and catches up once it can", async () => {
    const host = testHost();
    const { write } = host.store;
    host.store.write = () => Promise.reject(new Error("the disk is full"));
    const workshop = await withToughNewt(host);
    expect(workshop.state.storage).toEqual({ failure: "the disk is full" });
    host.store.write = write;
    await workshop.sync();
    expect(workshop.state.storage).toBe("saved");
  });

  it("explains a stored project that it can't read, and leaves it be", async () => {
    const stored = new Map<string, never>([["future", { formatVersion: 2, id: "future" } as never]]);
    const workshop = await withToughNewt(testHost(stored));
    expect(workshop.state.notice?.text).toMatch(/1 of your projects can't be read/);
    expect(stored.get("future")).toEqual({ formatVersion: 2, id: "future" });
  });

  it("renames and removes", async () => {
    const stored = new Map();
    const workshop = await withToughNewt(testHost(stored));
    workshop.start("mod");
    workshop.rename("../my mod");
    expect(namesOf(workshop)).toEqual(["my-mod", "my-mod-2"]);
    await workshop.remove(workshop.state.project.id);
    await workshop.sync();
    expect([textOf(workshop), stored.size]).toEqual([TOUGH_NEWT, 1]);
  });
});

describe("opening and downloading", () => {
  it("downloads a zip that loads as the same game, and opens as a new project", async () => {
    const workshop = await withToughNewt();
    await workshop.openFiles(picked({ "newt.png": PNG, "plop.wav": PLOP }));
    const zip = await packProject(workshop.state.project, () => Promise.reject());
    const folder = readZip(zip, "my-mod.zip");
    const base = { name: "burrow", files: smallGame.files };
    expect(loadContent({ base, mods: [folder] })).toMatchObject({
      data: workshop.state.check.data,
      diagnostics: [],
    });
    expect(folder.assets).toEqual(["newt.png", "sounds/plop.wav"]);

    await workshop.openFiles(picked({ "my-mod.zip": zip }));
    expect([textOf(workshop), namesOf(workshop)]).toEqual([TOUGH_NEWT, ["my-mod", "my-mod-2"]]);
  });

  it("tells a whole game from a mod, even with a mistake in it, and lays mods over it", async () => {
    const workshop = await Workshop.open(testHost());
    const files = Object.entries(smallGame.files).map(([name, text]) => [`warren/${name}`, text]);
    await workshop.openFiles(
      picked({ ...Object.fromEntries(files), "warren/rules.txt": "[rules]\nlast_flor = 3" }),
    );
    expect(workshop.state.project).toMatchObject({ name: "warren", kind: "game" });
    workshop.edit("rules.txt", smallGame.files["rules.txt"]!);
    workshop.edit("monsters.txt", `${textOf(workshop)}[monster]\nid = eft\nlike = newt\n`);
    await workshop.openFiles(picked({ "monsters.txt": "[monster]\nid = eft\nhp = 1\n" }));
    expect(workshop.state.project.kind).toBe("mod");
    expect(workshop.state.check.data?.monsters.at(-1)).toMatchObject({ id: "eft", hp: 1 });
  });

  it.each([
    ["UTF-16", Buffer.from(`\ufeff${TOUGH_NEWT}`, "utf16le")],
    ["a byte-order mark and CRLF", `\ufeff${TOUGH_NEWT.replaceAll("\n", "\r\n")}`],
    ["CR", TOUGH_NEWT.replaceAll("\n", "\r")],
  ])("reads a file with %s as the clean one", async (_form, content) => {
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked({ "Monsters.TXT": content }));
    expect(textOf(workshop)).toBe(TOUGH_NEWT);
  });

  it("notes a guessed encoding, and a file that is misnamed", async () => {
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked({ "monsters.txt": Buffer.from("# café\n", "latin1"), "item.txt": "" }));
    expect(textOf(workshop)).toBe("# café\n");
    expect(workshop.state.notice?.details?.join()).toMatch(/item.txt isn't read.*Windows-1252/);
  });

  it.each([
    [{ "mod.zip": writeZip({ "monsters.txt": TOUGH_NEWT }).slice(0, -9) }, "the zip is damaged or cut short"],
    [
      { "mod.zip": writeZip({ "items.txt": "x".repeat(100_001) }) },
      "items.txt:1: the line is over the limit",
    ],
    [{ "mod.zip": writeZip({ "notes.txt": "" }) }, "it has none of a game's files"],
    [{ "monster.txt": TOUGH_NEWT }, "should it be plain text called monsters.txt?"],
    [{ "monsters.txt": "{\\rtf1 hello}" }, "this is RTF"],
  ])("refuses what is unfit, and loses nothing: %#", async (files, reason) => {
    const workshop = await withToughNewt();
    const { project } = workshop.state;
    await workshop.openFiles(picked(files));
    expect(workshop.state.notice).toMatchObject({ tone: "error", text: expect.stringContaining(reason) });
    expect([workshop.state.project, workshop.state.projects]).toEqual([project, [project]]);
  });

  it.skipIf(lacksReference())("opens the original's data as a game with no mistakes", async () => {
    const folder = referencePath("samples", "book");
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(
      picked(
        Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)])),
      ),
    );
    expect(workshop.state.project.kind).toBe("game");
    expect(workshop.state.check.data?.monsters.length).toBeGreaterThan(10);
  });
});

describe("a whole game's changes as a mod", () => {
  it("holds what was changed, added, unset and removed", async () => {
    const workshop = await Workshop.open(testHost());
    workshop.start("game");
    const monsters = textOf(workshop)!
      .replace("hp = 4", "hp = 6")
      .replace("ranged = fire 2 2 4 5\n", "")
      .replace(/\[monster\]\nid = vole[^[]*/, "");
    workshop.edit("monsters.txt", `${monsters}[monster]\nid = eft\nlike = newt\n`);
    workshop.edit("vaults.txt", smallGame.files["vaults.txt"]!.replace("#A.+", "#.A+"));
    workshop.edit("rules.txt", `${smallGame.files["rules.txt"]}heal_every = 3\n`);
    const hash = rulesHash(workshop.state.check.data!);
    workshop.extractMod();
    expect(workshop.state.project.kind).toBe("mod");
    expect(workshop.state.project.files["rules.txt"]).toBe("[rules]\nheal_every = 3\n");
    expect(rulesHash(workshop.state.check.data!)).toBe(hash);
  });

  it("is refused if no mod would play the same", async () => {
    const workshop = await Workshop.open(testHost());
    workshop.start("game");
    workshop.edit("monsters.txt", textOf(workshop)!.split("\n\n").reverse().join("\n\n"));
    workshop.extractMod();
    expect(workshop.state.project.kind).toBe("game");
    expect(workshop.state.notice?.text).toMatch(/can't reorder/);
  });
});

describe("a link", () => {
  it("is shown as someone else's, and kept only when asked, beside the visitor's own", async () => {
    const { fragment } = (await withToughNewt()).link() as { fragment: string };
    const visitor = await Workshop.open(testHost());
    visitor.edit("monsters.txt", "# mine\n");
    visitor.openLink(fragment);
    expect([textOf(visitor), namesOf(visitor)]).toEqual([TOUGH_NEWT, ["my-mod"]]);
    expect(visitor.state.visit).toEqual({ isForAnotherGame: false });
    visitor.showKept();
    expect([textOf(visitor), visitor.state.visit]).toEqual(["# mine\n", undefined]);
    visitor.openLink(fragment);
    visitor.keep();
    expect(visitor.state.projects.map(({ files }) => files["monsters.txt"])).toEqual([
      "# mine\n",
      TOUGH_NEWT,
    ]);
  });

  it("says when it was made for other rules", async () => {
    const { fragment } = (await withToughNewt()).link() as { fragment: string };
    const files = { ...smallGame.files, "rules.txt": `${smallGame.files["rules.txt"]}heal_every = 3\n` };
    const visitor = await Workshop.open({ ...testHost(), site: { ...smallGame, files } });
    visitor.openLink(fragment);
    expect(visitor.state.visit).toEqual({ isForAnotherGame: true });
  });

  it("changes nothing if it is damaged", async () => {
    const workshop = await withToughNewt();
    workshop.openLink("#mod=1.AAAA");
    expect(workshop.state.notice?.text).toMatch(/damaged or cut short.*Your work is as it was/);
    expect(textOf(workshop)).toBe(TOUGH_NEWT);
  });
});
