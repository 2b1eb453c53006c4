import { mkdirSync, readFileSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { lacksProgram, repoRoot } from "@amulets/testing";
import { startConsul } from "../../../packages/worlds/src/testing/consul.js";
import { expect, expectAccessible } from "./support/fixture.js";
import { button, enterAs, painted, test, vitals, type WorldFiles } from "./support/worlds.js";

const STORY = "<img src=x> is not a picture.";

function stillMonster(id: number, name: string, damage: number): string {
  return `
    kinds {
      id: ${id} name: "${name}" level: 3 max_health: ${damage > 1 ? 100_000 : 20} experience: 120
      fight { damage: ${damage} swing_ms: 500 hit_ms: 300 reach: 1.8 sight: 2 leash: 3 wander: 0 }
      look { model: "troll" height: 2 tint: 0x7FB069FF }
    }
    spawns { kind: ${id} land: "Meadows" x: -3 z: 2 }`;
}

function smallWorld({ swordLength = 1, monsters = "" } = {}): WorldFiles {
  return {
    items: `
      starting_weapon: 1
      items {
        id: 1 name: "Sword"
        weapon { damage: 10 swing_ms: 400 hit_ms: 200 reach: 1.6 }
        look { model: "broadsword" length: ${swordLength} grip: 0.15 }
      }`,
    monsters,
    npcs: `
      kinds { id: 1 name: "<b>Bard</b>" talks: true look { color: 0xB78AE0FF radius: 0.5 } lines: "${STORY}" }
      spawns { kind: 1 land: "Meadows" x: 0 z: -3 }`,
  };
}

/** What each browser says of a world that is down. */
const NO_CONNECTION =
  /^(WebSocket connection to|Firefox can’t establish a connection to the server at) '?ws:/;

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
