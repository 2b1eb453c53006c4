import { newGame } from "@amulets/engine";
import { expect, expectAccessible } from "./support/fixture.js";
import {
  button,
  expectSameGame,
  expectTurn,
  findStandoff,
  heading,
  pointOf,
  press,
  startRun,
  test,
} from "./support/playing.js";
import { smallData } from "./support/small-game.js";

test("every page opens by keyboard alone, and axe finds nothing on it", async ({ page }) => {
  const visit = async (keys: string[], shown: string) => {
    await press(page, ...keys);
    await expect(page.locator(shown)).toBeVisible();
    await expectAccessible(page);
  };
  const { seed } = findStandoff();
  await page.goto("./");
  await visit([], ".title");
  await visit(["?"], ".page-help");
  await visit(["Escape", "w"], ".page-watch");
  await visit(["Escape", "e"], ".page-seed");
  await visit([...String(seed), "Enter"], ".page-classes");
  await visit(["ArrowRight", "ArrowLeft", "Enter"], ".mode-play");
  await visit(["f"], ".mode-aim");
  await visit(["Escape", "i"], ".page-pack");
  await visit(["Enter"], ".page-item");
  await visit(["Escape", "Escape", "a"], ".page-known");
  await visit(["Escape", "p"], ".page-messages");
  await visit(["Escape", "Escape"], ".page-menu");
  await visit(["o"], ".page-options");
  await visit(["ArrowUp", "Enter"], ".page-keys");
  await visit(["Enter"], ".page-press_key");

  await press(page, "w", "Escape", "Escape", "Escape", "w");
  const twin = newGame(smallData, { seed, classId: "ranger" });
  twin.act({ type: "step", direction: "north" });
  await expectSameGame(page, twin);
});

test("the mouse alone starts a run, looks, and fires", async ({ page }) => {
  const start = findStandoff();
  const twin = newGame(smallData, start);
  await page.goto(`./?seed=${start.seed}`);
  await button(page, "Ranger").click();
  await expect(heading(page, "Ranger")).toBeVisible();
  const target = twin.view.monsters[0]!.cell;
  const point = await pointOf(page, twin, target);
  await page.mouse.move(...point);
  await expect(page.getByText("Unhurt")).toBeVisible();
  await button(page, "Fire").click();
  await page.mouse.click(...point);
  twin.act({ type: "fire", target });

  // The button that was clicked has not kept the focus.
  await press(page, "Space");
  twin.act({ type: "wait" });
  await expectSameGame(page, twin);
});

test("shortcuts are left to the browser, and an overlay or the glyph view changes the map", async ({
  page,
}) => {
  await startRun(page, findStandoff());
  const isTaken = (init: KeyboardEventInit) =>
    page.evaluate(
      (key) => !window.dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })),
      init,
    );
  for (const shortcut of [
    { key: "s", ctrlKey: true },
    { key: "l", metaKey: true },
    { key: "ArrowLeft", altKey: true },
    { key: "F5" },
    { key: "Tab" },
  ]) {
    expect(await isTaken(shortcut)).toBe(false);
  }
  await expectTurn(page, 0);
  expect(await isTaken({ key: ".", ctrlKey: true, altKey: true, modifierAltGraph: true })).toBe(true);
  await expectTurn(page, 1);

  const picture = () => page.locator("canvas.map").evaluate((map: HTMLCanvasElement) => map.toDataURL());
  for (const key of ["F2", "F1", "F3", "F4"]) {
    const before = await picture();
    await press(page, ...(key === "F1" ? [key, "y"] : [key]));
    await expect.poll(async () => (await picture()) !== before, key).toBe(true);
  }
  await expect(page.getByRole("region", { name: "Hero" })).toContainText("Unscored");
});
