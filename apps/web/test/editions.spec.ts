import { loadContent } from "@amulets/content";
import { readContentFolder } from "@amulets/content/node";
import { dataPath, EDITIONS } from "@amulets/data";
import { newGame, recordAction, startReplay, writeReplay } from "@amulets/engine";
import { expect, test } from "./support/fixture.js";
import { button, expectTurn, openFile } from "./support/playing.js";

test("a replay of the other edition, which names neither its game nor its mod, plays on the usual page", async ({
  page,
}) => {
  const other = EDITIONS.findIndex((folder) => folder !== "amulets");
  const { data } = loadContent({
    base: readContentFolder(dataPath(EDITIONS[other]!)),
    mods: [readContentFolder(dataPath("mods", "ghost-ship"))],
  });
  const game = newGame(data!, { seed: 1, classId: "diver" });
  const replay = startReplay(game);
  while (game.view.turn < 7) {
    game.act({ type: "wait" });
    recordAction(replay, { type: "wait" }, game);
  }

  await page.goto("./");
  await expect(page.getByRole("link", { name: `Play edition ${other + 1}` })).toBeVisible();
  await openFile(page, writeReplay(replay));
  await button(page, "End").click();
  await expectTurn(page, 7);
});
