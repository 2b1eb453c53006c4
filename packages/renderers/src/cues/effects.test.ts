import type { GameEvent } from "@amulets/engine";
import { expect, it } from "vitest";
import { bogGame } from "../bog.test-support.js";
import { effectsOf, sceneOf, soundsOf } from "../index.js";
import { Surface, TerminalRenderer } from "../terminal/index.js";

it("runs a bolt that bounces along its cells, and lights a straight one at once", () => {
  const { view } = bogGame(["######", "#@...#", "######"]);
  const litAfter = (elapsed: number, steps: readonly number[]): string | undefined => {
    const cells = steps.map((step) => view.hero.cell + step);
    let now = 0;
    const renderer = new TerminalRenderer(() => now);
    renderer.draw(
      sceneOf(view),
      effectsOf([{ type: "bolt_flew", cells, byHero: true, element: undefined }], view),
    );
    now = elapsed;
    const surface = new Surface(view.map.width, view.map.height);
    renderer.paint(surface, { x: 0, y: 0, width: surface.width, height: surface.height });
    return /\[0;7m(\.+)/.exec(surface.encode(1)[1]!)?.[1];
  };
  expect(litAfter(10, [1, 2, 3])).toBe("...");
  expect([10, 300].map((elapsed) => litAfter(elapsed, [1, 2, 3, 2, 1]))).toEqual([".", "..."]);
});

it("shows a swap on the ally, where it now stands", () => {
  const game = bogGame(["####", "#@d#", "####"]);
  const { cell } = game.view.hero;
  const effects = effectsOf(game.act({ type: "step", direction: "east" }), game.view);
  expect(effects).toMatchObject([{ type: "flash", cells: [cell] }]);
});

it("cries out at a monster that is unmasked", () => {
  const { view } = bogGame(["####", "#@m#", "####"]);
  const monster = view.monsters[0]!;
  const events: GameEvent[] = [{ type: "monster_unmasked", monster }];
  expect(effectsOf(events, view)).toMatchObject([
    { shape: "ring", cells: [monster.cell] },
    { type: "label", text: "!", cell: monster.cell },
  ]);
  expect(soundsOf(events, view)).toEqual(["shriek"]);
});
