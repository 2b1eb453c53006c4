import { join } from "node:path";
import { behaviorOf, GAME_FILES, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { repoRoot } from "@amulets/testing";
import { expect, it } from "vitest";
import { expectTricks } from "./support/tricks.js";

const data = loadContent({
  base: readContentFolder(join(repoRoot, "data", "amulets-1")),
  mods: [readContentFolder(join(repoRoot, "data", "mods", "frost-fair"))],
}).data!;

it("uses, with the other shipped content, every verb that no built-in does", () => {
  const verbs = GAME_FILES.find(({ name }) => name === "effects.txt")!.collection.types.map(
    ({ name }) => name,
  );
  const folder = (...path: string[]) => readContentFolder(join(repoRoot, "data", ...path));
  const others = [{ base: folder("rogue") }, { base: folder("amulets"), mods: [folder("mods", "fen")] }];
  const used = [data, ...others.map((source) => loadContent(source).data!)].flatMap((game) =>
    [...behaviorOf(game).effects.values()].map(({ type }) => type),
  );
  expect(new Set(used)).toEqual(new Set(verbs));
});

it("shows its tricks in a few runs, and strands nobody", () => {
  expectTricks(data, 40, [
    "stolen",
    "monster_vanished",
    "monster_transformed",
    "pushed",
    "bolt_flew",
    "burst_spread",
  ]);
});
