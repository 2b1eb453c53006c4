import { readZip, writeZip } from "@amulets/content/zip";
import { describe, expect, it } from "vitest";
import { assetRows, commandFor, packProject, placeToChange, Workshop } from "../index.js";
import { PLOP, PNG, picked, smallGame, testHost } from "../small-game.test-support.js";

const TOUGH_NEWT = "[monster]\nid = newt\nhp = 9\n";
const NEWT_TILE = "[tile]\nid = newt\nimage = épée.png\n";
const SVG = '<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>';

const zipOf = (workshop: Workshop) => packProject(workshop.forDownload(), () => Promise.reject());

async function withToughGame() {
  const workshop = await Workshop.open(testHost());
  workshop.start("game");
  workshop.edit("monsters.txt", smallGame.files["monsters.txt"]!.replace("hp = 4", "hp = 9"));
  return workshop;
}

describe("a download", () => {
  it("of a mod brings the site's game only if the command line lacks it", async () => {
    for (const hasOwnGame of [false, true]) {
      const workshop = await Workshop.open({ ...testHost(), hasOwnGame });
      const { base, baseline } = workshop.state;
      const plan = { base: baseline.data!, candidate: baseline.data!, seeds: { first: 2, count: 5 } };
      const data = hasOwnGame ? "--data my-mod.zip/.base/burrow " : "";
      expect(commandFor(workshop.forDownload(), base, plan)).toBe(
        `amulets compare 5 2 ${data}--mod my-mod.zip`,
      );
      expect(Buffer.from(await zipOf(workshop)).includes(".base/burrow/items.txt")).toBe(hasOwnGame);
    }
  });

  it("of a game opens again with the base that it had", async () => {
    const zip = await zipOf(await withToughGame());
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked({ "my-game.zip": zip }));
    expect(workshop.state.project).toMatchObject({ kind: "game", base: undefined });
    workshop.extractMod();
    expect(workshop.state.project.files).toEqual({ "monsters.txt": TOUGH_NEWT });
  });

  it("of a mod over one's own game opens over that game, anywhere", async () => {
    const author = await withToughGame();
    await author.openFiles(picked({ "newt.png": PNG }));
    author.startModOfGame();
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked({ "my-mod.zip": await zipOf(author) }));
    expect(workshop.state.project).toMatchObject({ kind: "mod", base: author.state.base });
    expect(workshop.state.project.assets).toEqual({});
  });
});

describe("a base", () => {
  it("can be chosen for a game that was opened with none, which makes no empty mod", async () => {
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked((await withToughGame()).state.project.files));
    workshop.extractMod();
    expect(workshop.state.notice?.text).toMatch(/nothing differs from untitled/);
    expect(workshop.state.projects).toHaveLength(1);
    workshop.setBase(undefined);
    workshop.extractMod();
    expect(workshop.state.project.files).toEqual({ "monsters.txt": TOUGH_NEWT });
    expect(workshop.link()).toHaveProperty("fragment");
  });
});

describe("pictures and sounds", () => {
  it("are listed with what uses them, and only a used one stops a link", async () => {
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked({ ["Épée.png".normalize("NFD")]: PNG, "plop.wav": PLOP, "x.svg": SVG }));
    expect(workshop.link()).toHaveProperty("fragment");
    workshop.edit("tiles.txt", NEWT_TILE);
    workshop.edit("sounds.txt", "[sound]\nevent = hit\nfiles = other.wav, plop.wav\n");
    const { project, check } = workshop.state;
    expect(assetRows(project, check).map(({ path, users }) => [path, ...users])).toEqual([
      ["Épée.png", "newt"],
      ["sounds/plop.wav", "hit"],
      ["x.svg"],
    ]);
    expect(workshop.link()).toEqual({ refusal: expect.stringContaining("it uses Épée.png") });
  });

  it.each([
    ["notes.png", "hello", "notes.png isn't a PNG"],
    ["empty.gif", "", "empty.gif isn't a PNG"],
    ["drawn.png", SVG, "drawn.png isn't a PNG"],
    ["page.svg", "<html></html>", "page.svg isn't an SVG"],
    ["plop.wav", PNG, "plop.wav isn't a sound"],
    ["NEWT.PNG", PNG, "already has NEWT.PNG"],
  ])("are refused if unfit: %s", async (name, content, reason) => {
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked({ "newt.png": PNG }));
    await workshop.openFiles(picked({ [name]: content }));
    expect(workshop.state.notice?.text).toContain(reason);
    expect(Object.keys(workshop.state.project.assets)).toEqual(["newt.png"]);
  });

  it("that are unfit are noted in a mod, which still opens whole", async () => {
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked({ "monsters.txt": TOUGH_NEWT, "notes.png": "hello" }));
    expect(workshop.state.notice?.details).toEqual([expect.stringContaining("notes.png isn't a PNG")]);
    expect(Object.keys(workshop.state.project.assets)).toEqual(["notes.png"]);
  });

  it("that a game has replaced go into the mod of its changes", async () => {
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked({ ...smallGame.files, "newt.png": PNG, "vole.png": PNG }));
    await workshop.replaceAsset("newt.png", picked({ "other.gif": "GIF89a" })[0]!);
    workshop.extractMod();
    expect(workshop.state.project).toMatchObject({ kind: "mod" });
    expect(Object.keys(workshop.state.project.assets)).toEqual(["newt.png"]);
  });

  it.each(["mod/monsters.txt.txt", "a/b/monster.txt", "mod/Items.docx"])(
    "beside %s are a mod's, and join nothing",
    async (path) => {
      const files = { [path]: TOUGH_NEWT, "mod/newt.png": PNG };
      for (const opened of [files, { "mod.zip": writeZip(files) }]) {
        const workshop = await Workshop.open(testHost());
        await workshop.openFiles(picked(opened));
        expect(workshop.state.notice?.text).toContain("should it be plain text called");
        expect(workshop.state.project.assets).toEqual({});
      }
      expect(readZip(writeZip(files), "mod.zip").otherFiles).toContain(path.split("/").at(-1));
    },
  );

  it("say what was left out beside them", async () => {
    const workshop = await Workshop.open(testHost());
    await workshop.openFiles(picked({ "art/beasts.txt": TOUGH_NEWT, "art/newt.png": PNG }));
    expect(workshop.state.notice?.details).toEqual([
      "art/newt.png",
      expect.stringMatching(/^beasts.txt is left out/),
    ]);
  });
});

describe("picking a key above an `id = *`", () => {
  it.each([
    ["hp", "hp += 100%", "4"],
    ["hp", "HP -= 1\n\n[monster]\nid = *\nhp += 50%", "4"],
    ["damage", "damage += 2", "1 2"],
    ["sight", "hp += 100%", "7"],
    ["hp", "hp = 30", "30"],
  ])("changes nothing by itself: %s, under %j", async (key, later, selected) => {
    const workshop = await Workshop.open(testHost());
    const text = `[monster]\nid = newt\n\n[monster]\nid = *\n${later}\n`;
    workshop.edit("monsters.txt", text);
    const { check } = workshop.state;
    const subject = { collection: "monster", id: "newt" };
    for (const loadWith of [undefined, (other: string) => workshop.loadWith("monsters.txt", other)]) {
      const { at, insert, select } = placeToChange(text, check, subject, key, loadWith);
      const after = text.slice(0, at) + insert + text.slice(at);
      workshop.edit("monsters.txt", after);
      expect(workshop.state.check.data!.monsters).toEqual(check.data!.monsters);
      if (loadWith) expect(after.slice(select.from, select.to)).toBe(selected);
    }
  });
});

describe("a project that another tab deletes", () => {
  it("leaves the list or, if it is open, stays until it is kept or left", async () => {
    const stored = new Map();
    const one = await Workshop.open(testHost(stored));
    one.start("game");
    one.start("mod");
    await one.sync();
    const other = await Workshop.open(testHost(stored));
    for (const { id } of other.state.projects) await other.remove(id);
    expect(other.state.isDeleted).toBeFalsy();
    await one.sync();
    expect(one.state).toMatchObject({ projects: [], storage: "unkept", isDeleted: true });
    one.keep();
    await one.sync();
    expect([one.state.storage, one.state.isDeleted, stored.size]).toEqual(["saved", false, 1]);
  });
});
