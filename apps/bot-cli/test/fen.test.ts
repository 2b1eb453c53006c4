import { join } from "node:path";
import { checkContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { buildFloorAlone, surveyFloors } from "@amulets/engine/inspect";
import { repoRoot } from "@amulets/testing";
import { expect, it } from "vitest";
import { expectTricks } from "./support/tricks.js";

const { data, diagnostics } = checkContent({
  base: readContentFolder(join(repoRoot, "data", "amulets-1")),
  mods: [readContentFolder(join(repoRoot, "data", "mods", "fen"))],
});

it("has no mistake, and fair floors", () => {
  expect(diagnostics).toEqual([]);
  expect([...surveyFloors(data!, { count: 18, firstSeed: 1 })].flatMap(({ faults }) => faults)).toEqual([]);
});

it("has water, a tide, reeds, a chasm and gas on its first floor", () => {
  const { ground } = buildFloorAlone(data!, { seed: 1, depth: 1 });
  const present = ground!.tables.kinds
    .filter((_, feature) => ground!.counts[feature]! > 0)
    .map((kind) => kind?.id);
  expect(present).toEqual([undefined, "black_pool", "shallows", "mudflat", "sinkhole", "reeds", "seep"]);
});

it("shows its tricks in a few runs, and strands nobody", () => {
  expectTricks(data!, 20, ["terrain_changed", "field_began", "windup_began", "washed_up", "swapped"]);
});
