import { mkdirSync, readFileSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { repoRoot } from "@amulets/testing";
import { expect, expectAccessible } from "./support/fixture.js";
import { smallWorld, stillMonster } from "./support/small-world.js";
import { button, enterAs, test, vitals } from "./support/worlds.js";

/** What each browser says of a world that is down. */
const NO_CONNECTION =
  /^(WebSocket connection to|Firefox can’t establish a connection to the server at) '?ws:/;

test("a character outlasts a failing disk, a killed world and a closed page", async ({
  page,
  startWorld,
  problems,
}, testInfo) => {
  const files = smallWorld({ monsters: stillMonster(1, "Ogre", 1) });
  const world = await startWorld("Ember", files);
  await enterAs(page, world, "Wren");
  const obstacle = testInfo.outputPath("Ember", "saves", "ember.json.draft");
  mkdirSync(obstacle);
  await button(page, "Fight Ogre").click();
  await expect(page.getByRole("log")).toContainText("Ogre falls to you.");
  await expect(page.getByRole("log")).toContainText("Ember can't save just now");
  await expect(vitals(page)).toContainText("Experience 0 / 100");
  rmdirSync(obstacle);
  await expect(vitals(page)).toContainText("Experience 120 / 300");

  await world.kill();
  await expect(page.getByRole("status")).toContainText("Reconnecting");
  await startWorld("Ember", files, "--port", new URL(world.url).port);
  await expect(page.getByRole("status")).toBeEmpty();
  await button(page, "Talk to").click();
  await expect(page.getByRole("region", { name: "Talk" })).toBeVisible();

  await page.reload();
  await button(page, "Ember").click();
  await button(page, "Continue as Wren").click();
  await expect(vitals(page)).toContainText("Experience 120 / 300");
  expect(problems.splice(0).filter((text) => !NO_CONNECTION.test(text))).toEqual([]);
});

test("a name is still ours after leaving or reloading during a slow first entry", async ({
  page,
  startWorld,
}) => {
  const world = await startWorld("Ember", smallWorld());
  let [isSlow, answers] = [true, 0];
  await page.routeWebSocket(/play/, (socket) => {
    const server = socket.connectToServer();
    if (isSlow) server.onMessage(() => answers++);
  });
  await page.goto(world.url);
  for (const [name, leave] of [
    ["Wren", () => button(page, "Back to the worlds").click()],
    ["Osric", () => page.reload()],
  ] as const) {
    for (isSlow of [true, false]) {
      await button(page, "Ember 0 players").click();
      answers = 0;
      await page.getByLabel(/name/i).fill(name);
      await page.keyboard.press("Enter");
      if (!isSlow) break;
      await expect.poll(() => answers).toBeGreaterThan(0);
      await leave();
    }
    await expect(vitals(page)).toContainText(name);
    await button(page, "Leave").click();
  }
});

test("a character follows its world to a new address", async ({ page, context, site, startWorld }) => {
  await context.addInitScript(() => {
    if (self.StorageManager)
      StorageManager.prototype.persist = async () => Boolean(sessionStorage.setItem("asked", "yes"));
  });
  const shipped = (name: string) => readFileSync(join(repoRoot, `data/worlds/${name}.txtpb`), "utf8");
  const files = { items: shipped("items"), monsters: shipped("monsters"), npcs: shipped("npcs") };
  const world = await startWorld("Ember", files);
  await enterAs(page, world, "Wren");
  expect(await page.evaluate(() => sessionStorage.getItem("asked"))).toBe("yes");
  await button(page, "Leave").click();
  await button(page, "Ember").click();
  await page.getByText("Move a character").click();
  const key = await page.getByLabel("Wren's key").inputValue();
  await expectAccessible(page);

  // Another site's page has none of the first's storage, so the key is carried by hand.
  await page.goto(`${site.url}worlds.html?server=${world.url}`);
  await button(page, "Ember").click();
  await page.getByText("Move a character").click();
  await page.getByLabel("Paste a key").fill(key.slice(1));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("43 letters");
  await page.getByLabel("Paste a key").fill(` ${key} `);
  await page.keyboard.press("Enter");
  await expect(vitals(page)).toContainText("Wren");

  await page.goto(`${site.url}worlds.html?server=${world.url.replace("127.0.0.1", "localhost")}`);
  await button(page, "Ember").click();
  await button(page, `Bring Wren from ${new URL(world.url).host}`).click();
  await button(page, "Leave").click();
  await button(page, "Ember").click();
  await expect(button(page, "Continue as Wren")).toBeVisible();
  await expect(button(page, "Bring Wren")).toBeHidden();
});

test("a page left open across a change of content offers to reload", async ({
  page,
  startWorld,
  problems,
}) => {
  const world = await startWorld("Ember", smallWorld());
  await enterAs(page, world, "Wren");
  await world.kill();
  await startWorld("Ember", smallWorld({ swordLength: 2 }), "--port", new URL(world.url).port);
  await expect(page.getByRole("alert")).toContainText("Reload");
  await button(page, "Ember").click();
  await button(page, "Reload").click();
  await button(page, "Ember 0 players").click();
  await button(page, "Continue as Wren").click();
  await expect(vitals(page)).toContainText("Wren");
  expect(problems.splice(0).filter((text) => !NO_CONNECTION.test(text))).toEqual([]);
});
