import { join } from "node:path";
import { type GameData, loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { dataPath } from "@amulets/data";
import { createServer } from "vite";
import { expect, it, onTestFinished } from "vitest";
import { optionalParts } from "../../build/optional-parts.js";
import * as whole from "./parts.test-support.js";

const BOG: string = "[terrain]\nid = bog\nshare = 30\nemits = fog:9\n\n[field]\nid = fog\nspreads = evenly";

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
  const parted = (await vite.ssrLoadModule(
    join(import.meta.dirname, "parts.test-support.ts"),
  )) as typeof whole;
  const expectSameRuns = (data: GameData, ...seeds: number[]) =>
    expect(seeds.map((seed) => parted.endOfRun(data, seed))).toEqual(
      seeds.map((seed) => whole.endOfRun(data, seed)),
    );

  const [plain, fair, planned] = [gameOf("amulets"), gameOf("amulets", ["frost-fair"]), gameOf("rogue")];
  for (const data of [plain, fair]) await parted.fetchParts(data);
  expectSameRuns(plain, 1);
  expectSameRuns(fair, 3);

  expect(() => parted.endOfRun(planned, 1)).toThrow("floor plans");
  await parted.fetchParts(planned);
  expectSameRuns(planned, 1);

  const wet = loadContent({
    base: readContentFolder(dataPath("amulets")),
    mods: [{ name: "wet", files: { "terrain.txt": BOG } }],
  }).data!;
  await parted.fetchParts(wet);
  expectSameRuns(wet, 1);
});
