import { expect, it } from "vitest";
import { Scenario } from "../testing/scenario.js";

it.each([
  ["stairs", ">"],
  ["a trapdoor", "v"],
])("lets %s lead to the last floor, and no deeper", (_, symbol) => {
  const { lastFloor } = new Scenario(["@"]).state.rules;
  const depthAfter = (depth: number) => {
    const { game } = new Scenario(["####", `#@${symbol}#`, "####"], {
      depth,
      legend: { v: { trap: "trapdoor" } },
    });
    game.act({ type: "step", direction: "east" });
    game.act({ type: "descend" });
    game.act({ type: "confirm" });
    return game.view.depth;
  };
  expect([lastFloor - 1, lastFloor].map(depthAfter)).toEqual([lastFloor, lastFloor]);
});
