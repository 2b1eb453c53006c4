import { join } from "node:path";
import { repoRoot } from "@amulets/testing";
import { expect, it } from "vitest";
import { endingOf, loadAdventure, playThrough, solve, step } from "./index.js";
import { readAdventureFiles } from "./node/index.js";

it("The Long Ebb can be won, and no slip of the fingers on the way ends it", () => {
  const { adventure, diagnostics } = loadAdventure(readAdventureFiles(join(repoRoot, "data/adventures")));
  expect(diagnostics).toEqual([]);
  const solution = solve(adventure!, "Victory");
  const history = playThrough(adventure!, "commands" in solution ? solution.commands : []);
  for (const { state } of history.slice(0, -1)) {
    for (const slip of ["go north", "nroth", "examine withies"])
      expect(step(adventure!, state, slip).state.isOver, adventure!.rooms[state.room]!.name).toBe(false);
  }
  expect(endingOf(adventure!, history)).toBe("won");
});
