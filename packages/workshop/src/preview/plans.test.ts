import { loadContent } from "@amulets/content";
import { testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { findFloor, floorPlan } from "./floor-plan.js";
import { vaultPlan } from "./vault-plan.js";

const POND = "[terrain]\nid = pond\nsymbol = ~\nfloors = 2 2\npatches = 2 2\nsize = 4 4\n";

it("finds a floor with a terrain, and shows where that lies", () => {
  const data = testContent([], { "terrain.txt": POND });
  const plan = floorPlan(data, findFloor(data, { collection: "terrain", id: "pond" })!);
  expect(plan.depth).toBe(2);
  expect(plan.features![0]).toMatchObject({ name: "pond", sprite: { glyph: "~", style: "water" } });
});

it("shows a floor's dark rooms and its stairs up", () => {
  const floors = "[floor]\nid = cellar\ngenerator = grid\ndark_rooms = 100%\nstairs_up = at_start\n";
  const { dark, things } = floorPlan(testContent([], { "floors.txt": floors }), { seed: 1, depth: 2 });
  expect(dark).toContain(things.find(({ name }) => name === "stairs up")!.cell);
});

it("draws a terrain's symbol in a vault as that terrain, and not as a fault", () => {
  const vault = "[vault]\nid = well\nfloors = 1 2\nmap =\n|####\n|#~.+\n|####\n";
  const loaded = loadContent({ base: { name: "well", files: { "terrain.txt": POND, "vaults.txt": vault } } });
  expect(vaultPlan(loaded, "well")).toMatchObject({
    features: [{ cell: 5, name: "pond" }],
    things: [],
    faults: [],
  });
});
