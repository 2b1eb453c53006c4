import { type Game, newGame } from "@amulets/engine";
import { testContent } from "@amulets/testing/game";
import { expect, it } from "vitest";
import { bogGame, records } from "../bog.test-support.js";
import { type Scene, sceneOf } from "../index.js";
import { Surface, TerminalRenderer } from "./index.js";

function painted(scene: Scene, columnsToACell: number): Surface {
  const surface = new Surface(scene.width * columnsToACell, scene.height);
  const renderer = new TerminalRenderer(() => 0);
  renderer.draw(scene);
  renderer.paint(surface, { x: 0, y: 0, width: surface.width, height: surface.height });
  return surface;
}

const secondRow = ({ view }: Game, columns: number): string => painted(sceneOf(view), columns).lines[1]!;

/** The codes that a terminal with no colours is sent for a character of the second row. */
function plainStyleOf({ view }: Game, character: string): string {
  const runs = painted(sceneOf(view), 1).encode(1)[1]!.split("\x1b[").slice(2);
  return runs.find((run) => run.slice(run.indexOf("m") + 1).includes(character))!.split("m")[0]!;
}

it("draws terrain and fields, and what a creature stands in beside it", () => {
  const game = bogGame(["#########", "#@~gMf.L#", "#########"]);
  expect(secondRow(game, 1)).toBe("#@~§m^.L");
  expect(secondRow(game, 2)).toBe("##@ ~~§§m§^^. L");
});

it("tells thick gas, thin gas, fire and an ally apart with no colours", () => {
  const styleOf = (symbol: string, shown: string) =>
    plainStyleOf(bogGame(["####", `#@${symbol}#`, "####"]), shown);
  expect([styleOf("g", "§"), styleOf("t", "§"), styleOf("f", "^"), styleOf("d", "d")]).toEqual([
    "0;1",
    "0;2",
    "0;1;7",
    "0;1;7",
  ]);
});

it("writes a wind-up's count on its cells, and marks who is in it and who makes it", () => {
  const game = bogGame(["########", "#.@...P#", "########"]);
  game.act({ type: "wait" });
  expect(secondRow(game, 2)).toBe("##2 @22 . . m!##");
  expect([plainStyleOf(game, "@"), plainStyleOf(game, "m")]).toEqual(["0;1;4;7", "0;1;4;7"]);
});

it("shows an aim across terrain and gas", () => {
  const scene = sceneOf(bogGame(["######", "#@~gm#", "######"]).view);
  const path = [1, 2, 3].map((step) => scene.hero + step);
  expect(painted({ ...scene, aim: { path, burst: [] } }, 1).lines[1]).toBe("#@**m#");
});

it("leaves a trail through a dark room, from the stairs up", () => {
  const plan = "[floor] id = cellar; generator = grid; grid = 1 1; room_width = 15; room_height = 9";
  const floors = records(
    `${plan}; dark_rooms = 100%; stairs_up = at_start; monsters = 0; items = 0; gold_piles = 0; traps = 0`,
  );
  const game = newGame(testContent([], { "floors.txt": floors }), { seed: 1, classId: "plain" });
  for (let step = 0; step < 3; step++) game.act({ type: "step", direction: "east" });
  const lines = painted(sceneOf(game.view), 1).lines.filter(Boolean);
  expect(lines.map((line) => line.trim())).toEqual(["···...", "·<·.@.", "···..."]);
});
