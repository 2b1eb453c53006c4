import { join } from "node:path";
import { type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { dataPath } from "@amulets/data";
import { createServer } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { optionalParts } from "../../../build/optional-parts.js";
import { endOfRun, type fetchParts } from "./parts.test-support.js";

const gameOf = (name: string, mods: string[] = []): GameData =>
  loadContent({
    base: readContentFolder(dataPath(name)),
    mods: mods.map((mod) => readContentFolder(dataPath("mods", mod))),
  }).data!;

it("plays as the whole engine does, with only the parts that a game asks for", async () => {
  const vite = await createServer({
    configFile: false,
    appType: "custom",
    plugins: [optionalParts()],
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  onTestFinished(() => vite.close());
  const parted = (await vite.ssrLoadModule(join(import.meta.dirname, "parts.test-support.ts"))) as {
    endOfRun: typeof endOfRun;
    fetchParts: typeof fetchParts;
  };
  const expectSameRuns = (data: GameData, ...seeds: number[]) =>
    expect(seeds.map((seed) => parted.endOfRun(data, seed))).toEqual(
      seeds.map((seed) => endOfRun(data, seed)),
    );

  const [plain, ...others] = [
    gameOf("amulets-1"),
    gameOf("amulets-1", ["frost-fair"]),
    gameOf("rogue"),
    gameOf("amulets-1", ["fen"]),
  ];
  await parted.fetchParts(plain!);
  expectSameRuns(plain!, 1);
  expect(() => parted.endOfRun(others[1]!, 1)).toThrow("floor plans");
  for (const data of others) {
    await parted.fetchParts(data);
    expectSameRuns(data, 2);
  }
});
