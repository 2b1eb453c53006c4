import type { Page } from "@playwright/test";
import { expect } from "./support/fixture.js";
import {
  button,
  expectTurn,
  findStandoff,
  heading,
  playByKeys,
  press,
  startRun,
  test,
} from "./support/playing.js";
import { findRun } from "./support/small-game.js";

const doomed = findRun(
  "waif",
  ({ game, actions }) => game.view.ending?.type === "died" && actions.length < 20,
);

test("a Cyrillic keyboard plays by the places of its keys", async ({ page, context }) => {
  await startRun(page, findStandoff());
  const keyboard = await context.newCDPSession(page);
  for (const [key, code] of Object.entries({ ы: "KeyS", ю: "Period", ш: "KeyI" })) {
    await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, text: key });
  }
  await expect(page.locator(".page-pack")).toBeVisible();
  await press(page, "Escape");
  await expectTurn(page, 2);
});

test("keys still pressed at a death choose nothing, and past messages open at the latest", async ({
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 170 });
  await playByKeys(page, await startRun(page, doomed.start), doomed.actions);
  await expect(page.getByText("Your best score yet!")).toBeAttached();
  await press(page, "Space", "Space", "Enter", "Enter", "ArrowDown", "Space", "Space");
  await expect(heading(page, "You have died")).toBeAttached();

  await press(page, "Escape", "p");
  await expect(heading(page, "Past messages")).toBeAttached();
  const scrolling = (text: Element) => [text.scrollHeight > text.clientHeight, text.scrollTop];
  expect(await page.locator(".page-text").evaluate(scrolling)).toEqual([true, 0]);
});

test("Back closes one page at a time, ends aiming and watching, and only then leaves", async ({ page }) => {
  const back = () => page.evaluate(() => history.back());
  const expectLayers = (count: number) =>
    expect.poll(() => page.evaluate(() => history.state?.layers ?? 0)).toBe(count);
  await page.goto("./adventure.html");
  await startRun(page, findStandoff());
  await press(page, "i", "Enter");
  await expectLayers(2);
  for (const shown of [".page-pack", ".play:not([inert])"]) {
    await back();
    await expect(page.locator(shown)).toBeVisible();
  }
  await press(page, "f");
  await expectLayers(1);
  await back();
  await expect(page.locator(".mode-play")).toBeVisible();
  await expectTurn(page, 0);

  await press(page, "Escape", "q", "w");
  await button(page, "Watch").first().click();
  await expect(page.locator(".mode-watch")).toBeVisible();
  await expectLayers(1);
  await back();
  await expect(page.locator(".title")).toBeVisible();
  await expectLayers(0);
  await button(page, "Credits").click();
  await expectLayers(1);
  await back();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectLayers(0);
  await page.goBack();
  await expect(page).toHaveURL(/adventure\.html$/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function middleOf(page: Page, name: string): Promise<[x: number, y: number]> {
    const { x, y, width, height } = (await button(page, name).boundingBox())!;
    return [x + width / 2, y + height / 2];
  }

  test("nothing takes the place of Explore", async ({ page }) => {
    const calm = findRun("witch", ({ actions }) => actions.slice(0, 8).every(({ type }) => type === "step"));
    await startRun(page, calm.start);
    const spot = await middleOf(page, "Explore");
    const isFighting = () => button(page, "Cast").and(page.locator(":enabled")).isVisible();
    while (!(await isFighting())) {
      await page.touchscreen.tap(...spot);
      await expect(page.locator(".mode-busy")).toHaveCount(0);
    }
    await page.touchscreen.tap(...spot);
    await expect(page.locator(".mode-play")).toBeVisible();
    expect(await middleOf(page, "Explore")).toEqual(spot);
  });

  test("taps meant for the fight don't choose at its end", async ({ page, context }) => {
    await playByKeys(page, await startRun(page, doomed.start), doomed.actions.slice(0, -1));
    const [x, y] = await middleOf(page, "Wait");
    const finger = await context.newCDPSession(page);
    // The taps carry their own times, so that they are quick however slow the machine is.
    let timestamp = Date.now() / 1000;
    const tap = async () => {
      timestamp += 0.4;
      await finger.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
        timestamp,
      });
      await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    };
    while (!(await heading(page, "You have died").isVisible())) await tap();
    await expect(page.getByText("Your best score yet!")).toBeVisible();
    // Wherever the page lays its choices, one is now under the finger.
    await button(page, "Play again").evaluate((choice) => {
      choice.style.cssText = "position: fixed; inset: 0; width: 100%; z-index: 9";
    });
    for (let count = 0; count < 4; count++) await tap();
    await expect(heading(page, "You have died")).toBeAttached();
    timestamp += 2;
    await tap();
    await expect(heading(page, "Who goes down?")).toBeVisible();
  });

  test("the pack can be opened while watching", async ({ page }) => {
    await page.goto("./?seed=42&class=Ranger&watch=Classic");
    await button(page, "Pack").tap();
    await expect(page.locator(".page-pack")).toContainText("cordial");
  });
});
