import { record } from "@amulets/testing/files";
import type { Page } from "@playwright/test";
import { expect } from "./support/fixture.js";
import { expectTurn, press, test } from "./support/playing.js";
import { SMALL_GAME, writeFolder } from "./support/small-game.js";

const EMPTY = record("rules", { monsters_base: 0, items_base: 0 });

/** The witch's spell spills a pink field around her. */
function modOf(drawn: string): Record<string, string> {
  return {
    "terrain.txt": record("field", { id: "rose", color: "#ff00ff", drawn, strength: 60 }),
    "effects.txt": record("spill", { id: "bloom", field: "rose", radius: 1 }),
    "statuses.txt": record("trait", { id: "florist", casts: "bloom" }),
    "classes.txt": record("class", { id: "witch", gifts: "florist" }),
    "rules.txt": EMPTY,
  };
}

/** How many of the map's pixels are pink, and how many are the cream of the hero's glyph. */
function tally(page: Page): Promise<{ pink: number; cream: number }> {
  return page.locator("canvas.map").evaluate((map: HTMLCanvasElement) => {
    const { data } = map.getContext("2d")!.getImageData(0, 0, map.width, map.height);
    const count = { pink: 0, cream: 0 };
    for (let at = 0; at < data.length; at += 4) {
      const [red, green, blue] = [data[at]!, data[at + 1]!, data[at + 2]!];
      if (red > green + 50 && blue > green + 50) count.pink++;
      if (red === 0xff && green === 0xf0 && blue === 0xc8) count.cream++;
    }
    return count;
  });
}

const pictureOf = (page: Page): Promise<string> =>
  page.locator("canvas.map").evaluate((map: HTMLCanvasElement) => map.toDataURL());

test.use({ viewport: { width: 390, height: 844 } });

async function untilPainterLoads(page: Page): Promise<void> {
  const find = () =>
    performance.getEntriesByType("resource").find(({ name }) => /\/terrain-.*\.js$/.test(name))?.name;
  await expect.poll(() => page.evaluate(find)).toBeDefined();
  await page.evaluate((url) => import(url!).then(() => undefined), await page.evaluate(find));
}

test("gas is a cloud in which the hero still shows, and only a game with some fetches its painter", async ({
  page,
  serveSite,
}) => {
  const fetched: string[] = [];
  page.on(
    "request",
    (request) => void (/\/terrain-.*\.js$/.test(request.url()) && fetched.push(request.url())),
  );
  await page.goto("./?seed=1&class=witch");
  await expectTurn(page, 0);
  expect(fetched).toEqual([]);

  const site = await serveSite(
    "--data",
    writeFolder("game", SMALL_GAME),
    "--mod",
    writeFolder("gas", modOf("gas")),
  );
  await page.goto(`${site}?seed=1&class=witch`);
  await expectTurn(page, 0);
  await untilPainterLoads(page);
  expect(fetched).toHaveLength(1);
  const before = await tally(page);
  expect(before.pink).toBe(0);
  expect(before.cream).toBeGreaterThan(0);

  await press(page, "z");
  await expectTurn(page, 1);
  const after = await tally(page);
  // Four cells' worth, at the least size of a cell.
  expect(after.pink).toBeGreaterThan(4 * 28 * 28);
  expect(after.cream).toBe(before.cream);
});

test("fire flickers, unless motion is reduced", async ({ page, serveSite }) => {
  const site = await serveSite(
    "--data",
    writeFolder("game", SMALL_GAME),
    "--mod",
    writeFolder("fire", modOf("fire")),
  );
  await page.goto(`${site}?seed=1&class=witch`);
  await expectTurn(page, 0);
  await untilPainterLoads(page);
  await press(page, "z");
  await expectTurn(page, 1);
  const still = await pictureOf(page);
  await page.waitForTimeout(400);
  expect(await pictureOf(page)).toBe(still);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  const pictures = new Set<string>();
  await expect.poll(async () => pictures.add(await pictureOf(page)).size).toBeGreaterThan(2);
});
