import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { amulets, writeFolder } from "./support/cli.js";
import { smallGame, smallGameFiles } from "./support/small-game.js";

const listed = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" });
const tiles = (image: string) =>
  `[tile]\nid = crest\nimage = art/${image}.svg\n\n[tile]\nid = spare\nimage = art/spare.svg\n\n[tile]\nid = idle\nicon = salamander\n`;
const illustrated = () =>
  smallGame({
    "game.txt": "# A private note.\n[game]\ntitle = Lamp <Light>\ntile = crest\n",
    "tiles.txt": tiles("old"),
    ...Object.fromEntries(["old", "new", "spare"].map((name) => [`art/${name}.svg`, `<svg id="${name}"/>`])),
  });

it("writes the designer's game, and nothing that it doesn't use", async () => {
  const cwd = illustrated();
  expect((await amulets(["publish"], { cwd })).status).toBe(0);
  const read = (path: string) => readFileSync(join(cwd, "site", path), "utf8");
  const paths = listed(join(cwd, "site"));
  expect(paths.filter((path) => /\.html$|art\/|^icon/.test(path)).sort()).toEqual([
    "content/0/art/old.svg",
    "icon.svg",
    "index.html",
  ]);
  expect(read("index.html")).toContain("<title>Lamp &#60;Light&#62;</title>");
  expect(read("icon.svg")).toContain(btoa('<svg id="old"/>'));
  expect(
    paths
      .filter((path) => path.endsWith(".json"))
      .map(read)
      .join(),
  ).not.toMatch(/private note|spare\b|salamander|amulets-test/);
});

it("replaces its own earlier site, keeps what others put there, and warns of what saves may need", async () => {
  const monsters = smallGameFiles["monsters.txt"]!;
  const cwd = writeFolder(
    { "monsters.txt": `${monsters}\n[monster]\nid = wasp\nlike = moth\n` },
    illustrated(),
  );
  await amulets(["publish", "--with", "workshop"], { cwd });
  expect(
    listed(join(cwd, "site"))
      .filter((path) => path.endsWith(".html"))
      .sort(),
  ).toEqual(["index.html", "workshop.html"]);

  writeFolder({ "site/CNAME": "example.invalid", "tiles.txt": tiles("new"), "monsters.txt": monsters }, cwd);
  expect((await amulets(["publish"], { cwd })).stderr).toContain("this update drops the monster wasp.");
  expect(
    listed(join(cwd, "site"))
      .filter((path) => /CNAME|art\/|workshop|^icons/.test(path))
      .sort(),
  ).toEqual(["CNAME", "content/0/art/new.svg"]);
});

it.each([
  [["--out", "."], {}, 2, "has files"],
  [["--zip", "art/old.svg"], {}, 2, "is there already"],
  [["--with", "shop"], {}, 2, "--with takes adventure, workshop, worlds"],
  [[], { "rules.txt": "[rules]\nheal_evry = 1\n" }, 1, "rules.txt:2:"],
  [[], { "package.json": '{ "amulets": { "id": "a", } }' }, 1, "isn't JSON"],
])("writes nothing for %j with %j", async (args, files, status, message) => {
  const cwd = writeFolder(files, illustrated());
  const before = listed(cwd);
  expect(await amulets(["publish", ...args], { cwd })).toMatchObject({
    status,
    stderr: expect.stringContaining(message),
  });
  expect(listed(cwd)).toEqual(before);
});
