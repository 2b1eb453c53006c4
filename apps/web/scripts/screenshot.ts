import { join } from "node:path";
import { expertPlayer, playRun } from "@amulets/bot";
import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { type Action, type GameView, newGame } from "@amulets/engine";
import { repoRoot } from "@amulets/testing";
import { test } from "../test/support/fixture.js";
import { button, expectTurn, openFile, playByKeys, press } from "../test/support/playing.js";
import { saveAfter } from "../test/support/saves.js";

const SEEDS: number = 8;
/** Played on the page, so that the log in the picture is fresh. */
const LAST_ACTIONS: number = 30;

/** A good picture has several kinds of monster, a blow on its way, fire and water, and much of the floor. */
function appealOf({ map, hero, monsters, marks, question, ending }: GameView): number {
  const kinds = new Set(monsters.map(({ kind }) => kind)).size;
  if (kinds < 2 || hero.amulets === 0 || question || ending) return 0;
  const cells = Array.from({ length: map.width * map.height }, (_, cell) => cell);
  const near = cells.filter(
    (cell) => map.steps(hero.cell, cell) < 12 && map.terrainAt(cell) !== "unexplored",
  );
  const seen = near.filter((cell) => map.isVisible(cell));
  const grounds = new Set(seen.map((cell) => map.featureAt(cell))).size;
  const wet = seen.filter((cell) => map.featureAt(cell)?.wet).length;
  const drama = Math.min(marks.length, 6) * 15 + Math.min(map.fields.length, 8) * 15 + Math.min(wet, 20) * 4;
  return kinds * 30 + grounds * 15 + drama + near.length / 4 + seen.length / 2;
}

test.use({ viewport: { width: 1440, height: 900 }, reducedMotion: "reduce" });

test("docs/images/play.png", async ({ page }) => {
  const data = loadContent({ base: readContentFolder(join(repoRoot, "data/amulets")) }).data!;
  const classId = data.classes[0]!.id;
  let best = { appeal: 0, seed: 1, actions: [] as Action[] };
  for (let seed = 1; seed <= SEEDS; seed++) {
    const actions: Action[] = [];
    const onAction = (action: Action, { view }: { view: GameView }): void => {
      actions.push(action);
      const appeal = appealOf(view);
      if (appeal > best.appeal) best = { appeal, seed, actions: [...actions] };
    };
    playRun(data, { seed, classId, player: expertPlayer, onAction });
  }

  const start = { seed: best.seed, classId };
  const earlier = best.actions.slice(0, -LAST_ACTIONS);
  const twin = newGame(data, start);
  for (const action of earlier) twin.act(action);
  await page.goto("./");
  await button(page, "Options").click();
  await button(page, "Hints on").click();
  await press(page, "Escape");
  await openFile(page, await saveAfter(data, start, earlier));
  await expectTurn(page, twin.view.turn);
  await playByKeys(page, twin, best.actions.slice(-LAST_ACTIONS));
  await expectTurn(page, twin.view.turn);
  await page.screenshot({ path: join(repoRoot, "docs/images/play.png") });
});
