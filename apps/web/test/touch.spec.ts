import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./support/fixture.js";
import {
  button,
  expectSameGame,
  expectTurn,
  findStandoff,
  pointOf,
  startRun,
  test,
} from "./support/playing.js";

test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true });

async function expectFitForThumbs(page: Page): Promise<void> {
  const { width, height } = page.viewportSize()!;
  const boxes = await page
    .getByRole("button")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect(boxes.length).toBeGreaterThan(3);
  expect(
    boxes.filter((box) => box.width < 44 || box.height < 44 || box.right > width || box.bottom > height),
  ).toEqual([]);
  const stretch = (map: HTMLCanvasElement) =>
    Math.abs(map.width - map.getBoundingClientRect().width * devicePixelRatio);
  await expect.poll(() => page.locator("canvas.map").evaluate(stretch)).toBeLessThanOrEqual(0.5);
}

test("a fight by touch alone, either way up", async ({ page, context }) => {
  const twin = await startRun(page, findStandoff());
  const { view } = twin;
  const { id } = view.monsters[0]!;
  const newt = () => view.monsters.find((monster) => monster.id === id);
  const tapNewt = async () => page.touchscreen.tap(...(await pointOf(page, twin, newt()!.cell)));
  await expect(page.getByRole("region", { name: "In sight" })).toContainText(/newt.*2–3 hits.*deals 1–3/);
  await expectFitForThumbs(page);
  await expectAccessible(page);

  const finger = await context.newCDPSession(page);
  const [x, y] = await pointOf(page, twin, newt()!.cell);
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await expect(page.getByText("Unhurt")).toBeVisible();
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await button(page, "Done").tap();

  await button(page, "Fire").tap();
  await tapNewt();
  await expect(page.getByText(/Fire at the newt/)).toBeVisible();
  await expectTurn(page, 0);
  await tapNewt();
  twin.act({ type: "fire", target: newt()!.cell });
  await expectTurn(page, 1);

  await page.setViewportSize({ width: 844, height: 390 });
  await expectFitForThumbs(page);
  for (let target = newt(); target; target = newt()) {
    await tapNewt();
    twin.act({ type: "step", direction: view.map.stepToward(target.cell)! });
    await expectTurn(page, view.turn);
  }
  await expect(page.getByRole("log")).toContainText("You kill the newt");
  await expectAccessible(page);
  await expectSameGame(page, twin);
});
