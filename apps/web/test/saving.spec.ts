import { loadGame } from "@amulets/engine";
import type { Page } from "@playwright/test";
import { checksumOfText } from "../../../packages/engine/src/storage/checksum.js";
import { expect, expectAccessible } from "./support/fixture.js";
import {
  button,
  download,
  expectSameGame,
  expectTurn,
  heading,
  openFile,
  playByKeys,
  press,
  startRun,
  test,
} from "./support/playing.js";
import { findRun, smallData } from "./support/small-game.js";

const run = findRun("ranger", ({ actions }) => actions.length > 60);

/** Waits for the write that the last key began. */
async function expectStoredTurn(page: Page, turn: number): Promise<void> {
  const readSave = () =>
    page.evaluate(async () => {
      const done = <Result>(request: IDBRequest<Result>) =>
        new Promise<Result>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await done(
        indexedDB.open(
          (await indexedDB.databases()).find(({ name }) => name!.startsWith("amulets-game"))!.name!,
        ),
      );
      return done<string>(database.transaction("files").objectStore("files").get("small/save.json"));
    });
  await expect.poll(async () => loadGame(smallData, await readSave()).game.view.turn).toBe(turn);
}

test("a reload goes on from the same turn, and a link asks before it replaces the run", async ({ page }) => {
  await page.addInitScript(() => {
    if (self.StorageManager)
      StorageManager.prototype.persist = async () => Boolean(sessionStorage.setItem("asked", "to persist"));
  });
  const twin = await startRun(page, run.start);
  await playByKeys(page, twin, run.actions.slice(0, 15));
  await expectStoredTurn(page, twin.view.turn);
  expect(await page.evaluate(() => sessionStorage.getItem("asked"))).toBe("to persist");

  await page.reload();
  await expectTurn(page, twin.view.turn);
  await playByKeys(page, twin, run.actions.slice(15, 25));
  await expectStoredTurn(page, twin.view.turn);

  await page.goto(`./?seed=${run.start.seed + 1}&class=witch`);
  await expect(heading(page, "You have a run in progress")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Continue that run").click();
  await expectSameGame(page, twin);
});

test("a second tab can't take the save until the first lets go", async ({ page, context }) => {
  const twin = await startRun(page, run.start);
  await playByKeys(page, twin, run.actions.slice(0, 5));

  const second = await context.newPage();
  await second.goto(`./?seed=${run.start.seed + 1}&class=witch`);
  await expect(heading(second, "This game is open in another tab")).toBeVisible();
  await button(second, "Play it unsaved").click();
  await expectTurn(second, 0);
  await press(second, ".", ".");
  await expectTurn(second, 2);
  await expectStoredTurn(page, twin.view.turn);

  await page.close();
  await press(second, "Escape", "q");
  await button(second, "Continue").click();
  await expectSameGame(second, twin);
});

test("when storage fails the game says so, and the save goes out and back as a file", async ({ page }) => {
  const twin = await startRun(page, run.start);
  await expectStoredTurn(page, 0);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
  });
  await playByKeys(page, twin, run.actions.slice(0, 5));
  await expect(page.getByRole("alert")).toContainText("The disk is full.");
  await expectAccessible(page);
  const save = await download(page, "Export the save");

  await page.reload();
  await expectTurn(page, 0);
  await press(page, "Escape", "q");
  const edited = { ...JSON.parse(save).run, turn: "soon" };
  await openFile(
    page,
    JSON.stringify({ ...JSON.parse(save), run: edited, checksum: checksumOfText(JSON.stringify(edited)) }),
  );
  await expect(page.getByRole("dialog")).toContainText("its run.turn can't be right");
  await press(page, "Escape");
  await openFile(page, save);
  await button(page, "Give it up").click();
  await expectSameGame(page, twin);
});

test("a page that is closing writes its last turn without waiting for the write before", async ({ page }) => {
  await startRun(page, run.start);
  await expectStoredTurn(page, 0);
  const lastWritten = await page.evaluate(async () => {
    let save = "";
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (text, key) {
      if (key === "small/save.json") save = text;
      return put.call(this, text, key);
    };
    // All in one task, so that the database can't answer in between.
    const wait = () => new KeyboardEvent("keydown", { key: "." });
    for (const event of [wait(), wait(), new Event("pagehide")]) {
      window.dispatchEvent(event);
      for (let tick = 0; tick < 100; tick++) await Promise.resolve();
    }
    return save;
  });
  expect(loadGame(smallData, lastWritten).game.view.turn).toBe(2);
});
