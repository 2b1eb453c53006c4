import { testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { imagine } from "../imagine/index.js";
import { loadGame, saveGame } from "../index.js";
import { checksumOf } from "../storage/checksum.js";
import { typesOf } from "../testing/scenario.js";
import { marsh, marshMod } from "./marsh.test-support.js";

it("says which terrain and field a save needs", () => {
  const terrain = "terrain moss symbol=%\nfield fog";
  const game = marsh("@%g", { terrain, legend: { g: { field: "fog" } } });
  expect(() => loadGame(testContent([], marshMod()), saveGame(game.game))).toThrow(
    "This save needs the terrain 'moss', the field 'fog', which the game no longer has.",
  );
});

it("keeps a save's terrain when the file has gained another before it", () => {
  const game = marsh("@%", { terrain: "terrain moss symbol=%" });
  const { view } = loadGame(
    testContent([], marshMod({ terrain: "terrain fern\nterrain moss" })),
    saveGame(game.game),
  ).game;
  expect(view.map.featureAt(game.cell(2, 1))?.id).toBe("moss");
});

it("takes terrain and fields into a replay's checksum", () => {
  const legend = { g: { field: "marsh_gas" }, k: { field: "marsh_gas", strength: 6 } };
  const sums = ["@,.", "@~.", "@,g", "@,k"].map((row) => checksumOf(marsh(row, { legend }).game));
  expect(new Set(sums).size).toBe(4);
});

it("imagines a fire by the real rules, from what the hero sees, and puts it all back", () => {
  const game = marsh('@"".+"', {
    terrain:
      'field flames element=fire; spreads=by_fuel\nterrain grass symbol="; passes=shots walkers sight; feeds=flames:3; turned_by=fire:floor',
    effects: "bolt spark element=fire; range=1",
    pack: ["spark"],
  });
  const world = imagine(game.state.data, game.view);
  const far = game.cell(3, 1);
  expect([world.featureAt(far)?.id, world.featureAt(game.cell(6, 1))]).toEqual(["grass", undefined]);
  const imagined = world.act({ type: "use", slot: 0, target: far });
  expect([world.featureAt(far), world.strengthAt(far, "flames")]).toEqual([undefined, 3]);
  world.rewind(1);
  expect([world.featureAt(far)?.id, world.strengthAt(far, "flames")]).toEqual(["grass", 0]);
  expect(typesOf(game.use("spark", far))).toEqual(typesOf(imagined));
  world.learn(game.view, []);
  expect([world.featureAt(far), world.strengthAt(far, "flames")]).toEqual([undefined, 3]);
});

it("ends a trial with a fall", () => {
  const game = marsh("@O", { terrain: "terrain chasm symbol=O; drops=yes" });
  const world = imagine(game.state.data, game.view);
  world.act({ type: "step", direction: "east" });
  world.act({ type: "confirm" });
  expect(world.exit).toBe("fall");
});
