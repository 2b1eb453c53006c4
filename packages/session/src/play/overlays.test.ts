import { newCustomGame } from "@amulets/engine/inspect";
import { sceneOf } from "@amulets/renderers";
import { testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { withOverlays } from "./overlays.js";

it("shows on the whole map the terrain and the fields that the hero hasn't seen", () => {
  const data = testContent([], { "terrain.txt": "[terrain]\nid = pond\nsymbol = ~\n[field]\nid = fog\n" });
  const drawing = { rows: ["######", "#@#~f#", "######"], legend: { f: { field: "fog" } } };
  const game = newCustomGame(data, { seed: 1, classId: "plain", drawing });
  const scene = sceneOf(game.view);
  const { ground } = withOverlays(scene, game, new Set(["show_map"]));
  expect(scene.ground!.featureAt(scene.hero + 2)).toBeUndefined();
  expect(ground!.featureAt(scene.hero + 2)?.id).toBe("pond");
  expect(ground!.fields).toMatchObject([{ cell: scene.hero + 3, look: { id: "fog" } }]);
});
