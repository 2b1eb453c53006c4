import { record } from "@amulets/testing/files";
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./support/fixture.js";
import { button, expectTurn, test } from "./support/playing.js";
import { SMALL_GAME, writeFolder } from "./support/small-game.js";

const MOD = {
  "effects.txt": record("give", { id: "dye", status: "dyed", turns: 9 }),
  "statuses.txt": [
    record("status", {
      id: "dyed",
      color: "#ff00ff",
      glyph: "%",
      defense: 2,
      sound: "splash",
      began: "You turn pink.",
    }),
    record("stat", { id: "courage", start: 10, shown: "yes" }),
    record("trait", { id: "dyer", casts: "dye" }),
  ].join(""),
  "rules.txt": record("rules", { monsters_base: 0 }),
  "classes.txt": record("class", { id: "witch", gifts: "dyer" }),
  "sounds.txt": record("sound", { event: "splash", synth: "1 0 300" }),
};

test.use({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

function pinkPixels(page: Page): Promise<number> {
  return page.locator("canvas.map").evaluate((map: HTMLCanvasElement) => {
    const { data } = map.getContext("2d")!.getImageData(0, 0, map.width, map.height);
    return data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 1]! < 50 && data[at + 2]! > 200)
      .length;
  });
}

test("a mod's own spell and status are seen, heard and explained on a phone", async ({ page, serveSite }) => {
  const site = await serveSite("--data", writeFolder("game", SMALL_GAME), "--mod", writeFolder("dye", MOD));
  await page.addInitScript(() => {
    AudioBufferSourceNode.prototype.start = () => document.documentElement.setAttribute("data-heard", "yes");
  });
  await page.goto(`${site}?seed=1&class=witch`);
  await expectTurn(page, 0);
  expect(await pinkPixels(page)).toBe(0);

  await button(page, "Cast").tap();
  await expect(page.getByRole("log")).toContainText("You turn pink.");
  await expect(page.getByRole("list", { name: "Conditions" })).toContainText(/Courage 10.*Dye in.*Dyed 8/);
  await expect.poll(() => pinkPixels(page)).toBeGreaterThan(0);
  await expect(page.locator("html")).toHaveAttribute("data-heard", "yes");
  await expectAccessible(page);

  await button(page, "Look").tap();
  await expect(page.getByText("Dyed, 8 turns: defense +2.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Conditions" })).toBeHidden();
});
