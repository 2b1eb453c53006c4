import { loadContent } from "@amulets/content";
import { type Game, saveGame } from "@amulets/engine";
import { newCustomGame } from "@amulets/engine/inspect";
import { record } from "@amulets/testing/files";
import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible } from "./support/fixture.js";
import { test as base, button, expectTurn, openFile, pointOf, press } from "./support/playing.js";
import { SMALL_GAME, writeFolder } from "./support/small-game.js";

const item = (type: string, id: string, keys: Record<string, string | number>) =>
  record(type, { id, name: id, tile: id, frequency: 0, ...keys });

const ADDED: Record<string, string> = {
  "families.txt": [
    record("family", { id: "ring", verb: "Put on", slot: "finger", worn: 2, looks: "jade coral bone" }),
    record("family", { id: "wand", verb: "Zap", looks: "oak" }),
  ].join(""),
  "items.txt": [
    ...["warding", "vigor", "luck"].map((id) => item("gear", id, { family: "ring", stats: "defense:1" })),
    item("device", "sparks", { family: "wand", effect: "spark", charges: 2 }),
  ].join(""),
  "effects.txt": record("bolt", { id: "spark", damage: 4, range: 6 }),
  "abilities.txt": record("ability", { id: "flick", effect: "spark", cooldown: 9 }),
  "levels.txt": record("level", { id: 2, xp: 5 }),
  "monsters.txt": record("monster", {
    id: "stump",
    like: "newt",
    name: "stump",
    traits: "stationary",
    xp: 5,
  }),
  "classes.txt": record("class", {
    id: "tinker",
    like: "ranger",
    kit: "warding vigor luck sparks",
    abilities: "flick",
  }),
};
const FILES = {
  ...SMALL_GAME,
  ...Object.fromEntries(Object.entries(ADDED).map(([name, text]) => [name, (SMALL_GAME[name] ?? "") + text])),
};

const test = base.extend({
  baseURL: async ({ serveSite }, use) => use(await serveSite("--data", writeFolder("gear", FILES))),
});

/** A tinker with two rings on, a third and a wand in the pack, and a stump three steps to the east. */
async function start(page: Page): Promise<Game> {
  const game = newCustomGame(loadContent({ base: { name: "gear", files: FILES } }).data!, {
    seed: 1,
    classId: "tinker",
    drawing: { rows: ["", "#.....", "#.@..s", "#....."], legend: { s: { monster: "stump" } } },
  });
  await page.goto("./");
  await openFile(page, saveGame(game));
  await expectTurn(page, 0);
  return game;
}

const log = (page: Page): Locator => page.getByRole("log");
const chips = (page: Page): Locator => page.getByRole("list", { name: "Conditions" });

test("rings, a wand and an ability by the keyboard", async ({ page }) => {
  await start(page);
  await press(page, "w", "a");
  await expect(log(page)).toContainText("You take off a ring of warding.");
  await press(page, "z", "b", "z");
  await expect(log(page)).toContainText("You zap a wand of sparks (1 charge).");
  await press(page, "v", "v");
  await expect(chips(page)).toContainText(/Level 2 · XP 5.*Flick in \d turns/);
});

test("a wand by the mouse", async ({ page }) => {
  const game = await start(page);
  await button(page, "Zap").click();
  await button(page, "wand of sparks").click();
  await page.mouse.click(...(await pointOf(page, game, game.view.monsters[0]!.cell)));
  await expect(button(page, "stump")).toContainText("2/6");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("a ring is changed and an ability is aimed by taps", async ({ page }) => {
    const game = await start(page);
    await button(page, "Pack").tap();
    await expectAccessible(page);
    await button(page, "ring of luck").tap();
    await button(page, "Put on").tap();
    await button(page, "ring of vigor").tap();
    await expect(log(page)).toContainText(/take off a ring of vigor.*put on a ring of luck/);

    await button(page, "Flick").tap();
    const stump = await pointOf(page, game, game.view.monsters[0]!.cell);
    await page.touchscreen.tap(...stump);
    await page.touchscreen.tap(...stump);
    await expect(button(page, "Flick")).toBeDisabled();
    for (const each of await page.getByRole("navigation").getByRole("button").all())
      await expect(each).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });
});
