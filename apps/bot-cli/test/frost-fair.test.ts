import { join } from "node:path";
import { classicPlayer, playRun } from "@amulets/bot";
import { behaviorOf, GAME_FILES, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { onEvent } from "@amulets/engine/inspect";
import { repoRoot } from "@amulets/testing";
import { expect, it } from "vitest";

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
  const awaited = new Set([
    "stolen",
    "monster_vanished",
    "monster_transformed",
    "pushed",
    "bolt_flew",
    "burst_spread",
  ]);
  for (let seed = 1; seed <= 40 && awaited.size > 0; seed++) {
    const { ending } = playRun(data, {
      seed,
      classId: "diver",
      player: classicPlayer,
      onStart: (game) => onEvent(game, ({ type }) => awaited.delete(type)),
    });
    expect(ending).not.toBe("stuck");
  }
  expect([...awaited]).toEqual([]);
});
