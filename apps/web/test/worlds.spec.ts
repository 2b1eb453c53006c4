import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lacksProgram, repoRoot } from "@amulets/testing";
import { startConsul } from "../../../packages/worlds/src/testing/consul.js";
import { expect, expectAccessible } from "./support/fixture.js";
import { STORY, smallWorld, stillMonster } from "./support/small-world.js";
import { button, enterAs, painted, test, vitals } from "./support/worlds.js";

test("two players see each other come, go and walk", async ({ page, context, startWorld }) => {
  const world = await startWorld("Ember", smallWorld());
  const other = await context.newPage();
  await enterAs(page, world, "Wren");
  await other.goto(world.url);
  await button(other, "Ember 1 player").click();
  await other.getByRole("textbox").fill("wren");
  await other.keyboard.press("Enter");
  await expect(other.getByRole("alert")).toContainText("already has that name");
  await other.getByRole("textbox").fill("Osric");
  await other.keyboard.press("Enter");

  await expect(button(page, "Walk to Osric Lv 1")).toBeVisible();
  await button(other, "Leave").click();
  await expect(button(page, "Walk to Osric")).toBeHidden();
  await button(other, "Ember").click();
  await button(other, "Continue as Osric").click();
  await expect(button(page, "Walk to Osric")).toBeVisible();
  await expect(button(other, "Walk to Wren Lv 1")).toBeVisible();

  const [wren, osric] = [await painted(other, "Wren"), await painted(page, "Osric")];
  await page.keyboard.down("a");
  await expect.poll(async () => (await painted(other, "Wren")).x).toBeLessThan(wren.x - 50);
  await expect.poll(async () => (await painted(page, "Osric")).x).toBeGreaterThan(osric.x + 50);
  await page.keyboard.up("a");
});

test("a third kind of monster, added by data alone, is fought", async ({ page, startWorld }) => {
  const shipped = (name: string) => readFileSync(join(repoRoot, `data/worlds/${name}.txtpb`), "utf8");
  const monsters = shipped("monsters") + stillMonster(77, "Bog Troll", 1);
  const world = await startWorld("Ember", { items: shipped("items"), monsters, npcs: shipped("npcs") });
  await enterAs(page, world, "Wren");
  await expect(button(page, "Fight Bog Troll Lv 3")).toBeVisible();

  const plate = await painted(page, "Bog Troll");
  await page.mouse.click(plate.x + 15, plate.y + 55);
  await expect(page.getByRole("log")).toContainText("Bog Troll falls to you.");
  await expect(vitals(page)).toContainText("Level 2");
  await expectAccessible(page);
});

test("Ember matches, and Frost, whose sword is longer, is refused", async ({ page, startWorld }) => {
  test.skip(lacksProgram("consul"));
  const consul = await startConsul();
  try {
    const [ember, frost] = await Promise.all([
      startWorld("Ember", smallWorld(), "--consul", consul.url),
      startWorld("Frost", smallWorld({ swordLength: 1.5 }), "--consul", consul.url),
    ]);
    await page.goto(ember.url);
    const note = button(page, "Frost").getByText("other content");
    await expect(note).toHaveCSS("color", /rgb\((\d+), \1, \1\)/);
    await expect(note.locator("svg")).toBeVisible();
    await expect(button(page, "Ember")).toHaveText("Ember 0 players");

    await button(page, "Frost").click();
    await expect(page.getByRole("alert")).toContainText(/Frost.*content differs/);
    await expectAccessible(page);

    await expect(page.getByRole("link", { name: "Open Frost's own page" })).toHaveAttribute(
      "href",
      frost.url,
    );
    await expect(button(page, "Reload")).toBeHidden();

    await button(page, "Ember").click();
    await expect(page.getByRole("heading", { name: "Enter Ember" })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.getByRole("textbox").fill("<b>Wren</b>");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText("letters and digits");
    await expectAccessible(page);
    await page.close();
  } finally {
    await consul.stop();
  }
});

test("a monster of an unknown kind is shown, and can kill", async ({ page, startWorld }) => {
  const world = await startWorld("Ember", smallWorld({ monsters: stillMonster(77, "Ogre", 500) }));
  // The hash keeps unknown kinds from an honest world, so field 10 is turned from 77 to 99 on its way.
  await page.routeWebSocket(/play/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      socket.send(Buffer.from(frame.toString("latin1").replace("\x50\x4d", "\x50\x63"), "latin1"));
    });
  });
  await enterAs(page, world, "Wren");
  await painted(page, "Something unknown");
  // Death is brief, so all that the status says is kept.
  const said = await page.getByRole("status").evaluateHandle((status) => {
    const texts: string[] = [];
    new MutationObserver(() => texts.push(status.textContent)).observe(status, { childList: true });
    return texts;
  });
  await page.keyboard.press("Space");
  await expect.poll(async () => (await said.jsonValue()).join()).toContain("You have fallen");
  await expect(page.getByRole("log")).toContainText("Something unknown strikes you down.");
  await expect(vitals(page)).toContainText("Health 100 / 100");
  await expect(page.getByRole("status")).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true });

  test("a player hears a talker, walks, and goes through the gate", async ({ page, startWorld }) => {
    await enterAs(page, await startWorld("Ember", smallWorld()), "Wren");
    const plate = await painted(page, "<b>Bard</b>");
    await expect(page.locator("canvas")).toHaveJSProperty("width", 585);
    await page.touchscreen.tap(plate.x, plate.y + 30);
    const talk = page.getByRole("region", { name: "Talk" });
    await expect(talk).toHaveText(`<b>Bard</b>${STORY}`);

    await page.touchscreen.tap(380, 470);
    await expect(talk).toBeHidden();
    await page.getByText("Nearby").tap();
    await button(page, "Gate to the Ashlands").tap();
    await expect(page.getByRole("heading", { name: "The Ashlands" })).toBeVisible();
    await painted(page, "To the Meadows");
  });
});

test("a static site says how to start a world, and lists those of a server that it is given", async ({
  page,
  site,
  startWorld,
}) => {
  const world = await startWorld("Frost", smallWorld());
  await page.goto(`${site.url}worlds.html`);
  await expect(page.getByText("npm run world")).toBeVisible();
  await page.getByRole("textbox").fill("not an address");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("isn't an address");
  await expectAccessible(page);

  await page.getByRole("textbox").fill(new URL(world.url).host);
  await page.keyboard.press("Enter");
  await expect(button(page, "Frost")).toContainText("other content");
});

test("Back leaves the world, and then its door, but not the site", async ({ page, startWorld }) => {
  await enterAs(page, await startWorld("Ember", smallWorld()), "Wren");
  await page.goBack();
  await button(page, "Ember 0 players").click();
  await expect(button(page, "Continue as Wren")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Choose a world" })).toBeVisible();
});

test("keys work by their place, and are named as the keyboard names them", async ({
  page,
  context,
  startWorld,
}) => {
  await page.addInitScript(() => {
    const dvorak = new Map(Object.entries({ KeyW: ",", KeyA: "a", KeyS: "o", KeyD: "e", KeyE: "." }));
    Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => dvorak } });
  });
  await enterAs(page, await startWorld("Ember", smallWorld()), "Wren");
  await expect(page.locator(".actions kbd")).toHaveText([",", "A", "O", "E", ".", "Space"]);
  const keyboard = await context.newCDPSession(page);
  await keyboard.send("Input.dispatchKeyEvent", { type: "keyDown", key: "у", code: "KeyE" });
  await expect(page.getByRole("region", { name: "Talk" })).toBeVisible();
});
