import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, expect, it } from "vitest";
import { findProject, type ProjectOptions, writeFiles } from "./index.js";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "projects-")));
afterAll(() => rmSync(scratch, { recursive: true }));

const game = (folder: string) => ({
  [`${folder}/monsters.txt`]: "[monster]\n",
  [`${folder}/items.txt`]: "[gold]\n",
  [`${folder}/classes.txt`]: "[class]\n",
});
const mod = (folder: string, keys = "") => ({ [`${folder}/mod.txt`]: `[mod]\n${keys}\n` });

/** Finds the project from `start` among some files, and gives its paths from their top. */
function find(
  start: string,
  files: Record<string, string | Uint8Array>,
  options: Partial<ProjectOptions> = {},
) {
  const top = mkdtempSync(join(scratch, "top-"));
  const shippedMod = { "shipped/mods/hard/rules.txt": "[rules]\n" };
  writeFiles(top, { ...game("shipped/usual"), ...game("shipped/other"), ...shippedMod, ...files });
  const project = findProject(join(top, start), {
    shipped: { folder: join(top, "shipped"), games: ["usual", "other"] },
    ...options,
    game: options.game && join(top, options.game),
    mods: options.mods?.map((each) => join(top, each)),
  });
  const near = (path: string) => relative(top, path);
  return {
    home: project.home && `${project.home.kind} ${near(project.home.folder)}`,
    layers: [project.game, ...project.mods].map(near),
    said: project.diagnostics.map(
      ({ file, line, message, hint }) => `${near(file)}:${line}: ${message} (${hint})`,
    ),
  };
}

it("finds a game from any file below it, saved or not", () => {
  for (const start of ["deep", "deep/monsters.txt", "deep/art/new/unsaved.txt"]) {
    expect(find(start, game("deep"))).toEqual({ home: "game deep", layers: ["deep"], said: [] });
  }
  expect(find("deep/node_modules/thing", game("deep")).home).toBeUndefined();
});

it("lays a mod over the base that it names, or else the game above it, or else the usual one", () => {
  const layers = (keys: string, above = {}) => find("deep/x", { ...above, ...mod("deep/x", keys) }).layers;
  expect(layers("")).toEqual(["shipped/usual", "deep/x"]);
  expect(layers("", game("deep"))).toEqual(["deep", "deep/x"]);
  expect(layers("base = Other", game("deep"))).toEqual(["shipped/other", "deep/x"]);
  expect(layers("base = ..\\..\\my game\\", game("my game"))).toEqual(["my game", "deep/x"]);
  expect(layers("base = beside", game("deep/beside"))).toEqual(["deep/beside", "deep/x"]);
});

it("lays each mod once, after all that it needs", () => {
  const files = {
    ...mod("top", "needs = left, ../right side"),
    ...mod("left", "needs = root hard"),
    ...mod("right side", "needs =\n|../root/\n|hard"),
    ...mod("root", "base = other"),
  };
  const layers = ["shipped/other", "root", "shipped/mods/hard", "left", "right side", "top"];
  expect(find("top", files)).toEqual({ home: "mod top", layers, said: [] });
  expect(find("top", files, { mods: ["top", "root"] }).layers).toEqual(layers);
  expect(find("", files, { mods: ["top"] }).layers).toEqual(layers);
});

it("lets a named game win, and lays a mod as often as it is named", () => {
  const files = { ...game("mine"), ...mod("a", "base = lost\nneeds = b"), ...mod("b"), ...mod("c") };
  expect(find("c", files, { game: "mine", mods: ["a", "a"] })).toEqual({
    home: undefined,
    layers: ["mine", "b", "a", "a"],
    said: [],
  });
});

it("warns of a mod that is made for another game", () => {
  expect(find("mine", { ...game("mine"), ...mod("a", "base = other") }, { mods: ["a"] })).toMatchObject({
    layers: ["mine", "a"],
    said: [expect.stringContaining("a/mod.txt:2: this mod is made for other, but is laid over mine")],
  });
});

it.each([
  ["needs = b", /^b.mod.txt:2: a needs b, which needs a /],
  ["needs = .", /a needs a /],
  ["needs = hadr", /there is no mod 'hadr' \(did you mean 'hard'/],
  ["needs = mine", /'mine' is a whole game/],
  ["base = ohter", /there is no game 'ohter' \(did you mean 'other'/],
  ["base = ../b", /isn't a whole game \(a mod goes after 'needs ='/],
  ['base = "other"', /leave the quotes out/],
  ["need = b", /unknown key 'need'/],
])("explains %s", (keys, message) => {
  const { said } = find("a", { ...mod("a", keys), ...mod("b", "needs = a"), ...game("mine") });
  expect(said).toEqual([expect.stringMatching(message)]);
});

it("takes no notes for content, and reads a mod.txt however it was saved", () => {
  const notes = { "a/items.txt": "[shopping]\nmilk = 2\n", "a/mod.txt": "Ideas for a mod\n" };
  expect(find("a", notes).home).toBeUndefined();
  expect(find("a", { ...notes, "a/rules.txt": "# [rules]\n" })).toMatchObject({ home: "mod a", said: [] });
  const saved = Buffer.from("\ufeff[ Mod ]\r\nBASE\t=\u00a0other\r\n", "utf16le");
  expect(find("a", { "a/MOD.TXT": saved }).layers).toEqual(["shipped/other", "a"]);
});

it("follows a path from where a linked mod really is", () => {
  const top = join(scratch, "linked");
  writeFiles(top, { ...game("far/base"), ...mod("far/real", "base = ../base") });
  mkdirSync(join(top, "near"));
  symlinkSync(join(top, "far/real"), join(top, "near/link"));
  const project = findProject(join(top, "near/link"), { shipped: { folder: top, games: ["usual"] } });
  expect(project.game).toBe(join(top, "far/base"));
});
