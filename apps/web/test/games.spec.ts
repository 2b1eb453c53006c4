import { spawnSync } from "node:child_process";
import { record } from "@amulets/testing/files";
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./support/fixture.js";
import { test } from "./support/plain-host.js";
import { button, expectTurn, heading, press } from "./support/playing.js";
import { saveAfter } from "./support/saves.js";
import { BIN } from "./support/serve.js";
import { SMALL_GAME, smallData, writeFolder } from "./support/small-game.js";
import { button as exactly, write } from "./support/workshop.js";

test.use({ reducedMotion: "reduce" });

const MARSH: Record<string, string> = {
  ...SMALL_GAME,
  "game.txt": `${record("game", { title: "Marsh <b>", tile: "newt", prize: "Egg", picture: "moon.svg" })}floor_names = 1 The Reeds\n`,
  "moon.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="2"/></svg>',
};
const twoGames = () => [
  "--data",
  writeFolder("small", SMALL_GAME),
  "--also",
  writeFolder("the marsh", MARSH),
];
const link = (page: Page, name: string | RegExp) => page.getByRole("link", { name });

test("two games on one site keep their own words, runs and options, through reloads, Back and tabs", async ({
  page,
  context,
  host,
}) => {
  const address = host.upload("pond", ...twoGames());
  // The first release kept a site's one game under its path.
  await page.goto(`${address}adventure.html`);
  await page.evaluate(
    async (save) => {
      const request = indexedDB.open("amulets /pond/", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files").put(save, "small/save.json");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    await saveAfter(smallData, { seed: 3, classId: "ranger" }, [{ type: "wait" }]),
  );
  await page.goto(address);
  await expect(page.getByText("2 floors. One amulet. One life.")).toBeVisible();
  await expect(button(page, "Continue")).toContainText("turn 1");
  await expectAccessible(page);
  await press(page, "o");
  const options = await page.getByRole("dialog").innerText();
  await press(page, "Enter");
  await expect(page.getByRole("dialog")).not.toHaveText(options, { useInnerText: true });
  await press(page, "Escape");

  await link(page, "Play Marsh <b>").click();
  await expect(heading(page, "Marsh <b>")).toBeVisible();
  await expect(page).toHaveTitle("Marsh <b>");
  await expect(page.locator("img.picture")).toHaveJSProperty("complete", true);
  await expect(button(page, "Continue")).toHaveCount(0);
  await press(page, "o");
  await expect(page.getByRole("dialog")).toHaveText(options, { useInnerText: true });
  await press(page, "Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goto(`${address}?game=The+Marsh&seed=3&class=witch`);
  await expect(page.getByRole("log")).toContainText("Find the Egg on floor 2.");
  await press(page, ".", ".", ".");
  await expectTurn(page, 3);
  await page.reload();
  await expectTurn(page, 3);
  await expect(page).toHaveURL(`${address}?game=the+marsh`);

  const other = await context.newPage();
  await other.goto(address);
  await button(other, "Continue").click();
  await expectTurn(other, 1);
  await press(other, ".");
  await expectTurn(other, 2);
  await other.close();

  await context.grantPermissions(["clipboard-write"]);
  await button(page, "Menu").click();
  await button(page, "Copy this seed's link").click();
  await expect(page.getByRole("dialog")).toContainText("?game=the+marsh&seed=3&class=witch");
  await press(page, "q");
  await link(page, "Play Amulets").click();
  await expect(button(page, "Continue")).toContainText(/Ranger.*turn 2/);
  await page.goBack();
  await expect(button(page, "Continue")).toContainText(/Witch.*turn 3/);

  await page.goto(`${address}?game=fen&seed=3&class=witch`);
  await expect(page.getByRole("alert")).toContainText("the game 'fen', which this site doesn't have");
  await expect(button(page, "Continue")).toContainText(/Ranger.*turn 2/);
});

test("the workshop keeps each game's projects apart, and a link to a mod names its game", async ({
  page,
  host,
}) => {
  const address = host.upload("pond", ...twoGames());
  await page.goto(`${address}?game=the+marsh`);
  await link(page, "Workshop").click();
  await expect(button(page, /^Projects/)).toContainText("a mod over the-marsh");
  await write(page, record("monster", { id: "newt", name: "mud puppy" }));
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await exactly(page, "Share").click();
  const shared = await page.getByLabel("Link").inputValue();

  await press(page, "Escape");
  await button(page, /^Projects/).click();
  await link(page, /^Amulets Its projects/).click();
  await expect(button(page, /^Projects/)).toContainText("a mod over small");
  await expect(page.getByText("mud puppy")).toHaveCount(0);

  await page.goto(shared);
  await expect(button(page, /^Projects/)).toContainText("a mod over the-marsh");
  await expect(page.getByRole("heading", { name: "mud puppy" })).toBeVisible();
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the shipped site offers Rogue, which plays offline after a visit to the other game", async ({
    page,
    host,
    problems,
  }) => {
    await page.goto(host.upload("all"));
    await expect(page.getByText("The Long Ebb at Carrow Light")).toBeVisible();
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
    host.failure = "silence";
    await link(page, "Play Rogue").click();
    await expect(heading(page, "Rogue")).toBeVisible();
    await expect(button(page, "Mods")).toHaveCount(0);
    await page.goto(`${page.url()}&seed=1&watch=expert`);
    await expect(page.getByRole("log")).toContainText("Amulet of Yendor");
    // The browser's own look for a newer worker.
    problems.splice(0, Infinity, ...problems.filter((text) => !text.includes("when fetching the script")));
  });
});

test("a page reads the text again if the game was prepared for another version", async ({ page, host }) => {
  await page.route("**/play.json", async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, prepared: { data: {} }, preparedFor: "assets/loader-old.js" } });
  });
  await page.goto(`${host.upload("pond", ...twoGames())}?seed=3&class=witch`);
  await expectTurn(page, 0);
});

test("two games of one name are refused", () => {
  const call = [BIN, "--also", writeFolder("amulets", SMALL_GAME), "--out", test.info().outputPath("site")];
  const { status, stderr } = spawnSync(process.execPath, call, { encoding: "utf8" });
  expect([status, stderr]).toEqual([2, expect.stringContaining('two games are called "amulets"')]);
});
