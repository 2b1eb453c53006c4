import { join } from "node:path";
import { loadAdventure, solve } from "@amulets/adventure";
import { readAdventureFiles } from "@amulets/adventure/node";
import { repoRoot } from "@amulets/testing";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixture.js";

async function type(page: Page, ...commands: string[]) {
  for (const command of commands) {
    await page.getByLabel("Command").fill(command);
    await page.keyboard.press("Enter");
    await expect(page.locator(".command").last()).toHaveText(command);
  }
}

const here = (page: Page) => page.locator("[aria-current=location]");
const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const cave = (down: string) =>
  file(
    "CaveRooms.txt",
    `Attic\nAttic\n-----\nDOWN: ${down}/ROPE\nDOWN: Attic\n\nPit\nPit\n-----\nUP: Attic\nOUT: EXIT\n`,
  );
const rope = file("CaveItems.txt", "ROPE\na rope\nPLAYER");

test("plays our adventure with history, undo, a map and a save", async ({ page }) => {
  await page.goto("./adventure.html");
  await type(page, "n", "e", "get hook");
  await expect(page.getByRole("log")).toContainText("Taken.");
  await expect(page.getByRole("listitem")).toHaveCount(3);
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByLabel("Command")).toHaveValue("e");
  await expectAccessible(page);

  await page.reload();
  await expect(page.locator(".carried")).toContainText("BOATHOOK");
  await page.getByRole("button", { name: "Start again" }).click();
  await page.keyboard.press("Enter");
  await expect(here(page)).toHaveText("In the boat shed");
  await page.getByRole("button", { name: "Start again" }).click();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Start again" }).click();
  await expect(here(page)).toHaveText("On the causeway");
  await page.reload();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(here(page)).toHaveText("In the boat shed");

  await type(page, "w", "w", "nroth", "w");
  await expect(page.getByRole("heading", { name: "You have lost" })).toBeVisible();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(here(page)).toHaveText("On the flats");
});

test("shows the mistakes in the user's own files, then plays and keeps them", async ({ page }) => {
  const rooms = (to: string) =>
    file(
      "MineRooms.txt",
      `Attic\n<b>Attic</b>\n<img src=x onerror=alert(1)>\n-----\nDOWN: ${to}\n\nLanding\nLanding\n-----\nUP: Attic\n`,
    );
  await page.goto("./adventure.html");
  const chooser = page.getByLabel("Open your files");
  await chooser.setInputFiles(file("notes.txt", ""));
  await expect(page.getByRole("status")).toContainText("notes.txt wasn't used");
  await chooser.setInputFiles(rooms("Landnig"));
  await expect(page.locator(".findings")).toContainText("MineRooms.txt:5: no room is called 'Landnig'");
  await expectAccessible(page);

  await chooser.setInputFiles([rooms("Landing"), file("MineSynonyms.txt", "D=DOWN")]);
  await expect(page.getByRole("log")).toContainText("<img src=x onerror=alert(1)>");
  await type(page, "d");
  await expect(here(page)).toHaveText("Landing");
  await expectAccessible(page);
  await page.reload();
  await expect(here(page)).toHaveText("Landing");
});

test("a second tab can't overwrite the first's game", async ({ page, context }) => {
  await page.goto("./adventure.html");
  await expect(here(page)).toHaveText("On the causeway");
  const other = await context.newPage();
  await other.goto("./adventure.html");
  await type(other, "n", "n");
  await expectAccessible(other);

  await page.getByLabel("Command").fill("s");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("status")).toContainText("another tab");
  await expect(here(page)).toHaveText("In the gatehouse");
});

test("our adventure takes GO, maps its hold around the flats, and ends in a win", async ({ page }) => {
  await page.goto("./adventure.html");
  await page.getByLabel("Command").fill("go north");
  await page.keyboard.press("Enter");
  await expect(here(page)).toHaveText("At the landing");
  const { adventure } = loadAdventure(readAdventureFiles(join(repoRoot, "data/adventures")));
  const solution = solve(adventure!, "Victory");
  for (const command of "commands" in solution ? solution.commands.slice(1) : []) {
    await page.keyboard.insertText(command);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "You have won" })).toBeVisible();

  const crossed = await page.locator(".room-map").evaluate((map) => {
    const corner = map.querySelector("svg")!.getBoundingClientRect();
    return [...map.querySelectorAll<SVGGeometryElement>("svg > *")].flatMap((way) => {
      const points = Array.from({ length: 101 }, (_, step) =>
        way.getPointAtLength((way.getTotalLength() * step) / 100),
      );
      const touched = [...map.querySelectorAll("li")].filter((room) => {
        const { left, right, top, bottom } = room.getBoundingClientRect();
        return points.some(
          ({ x, y }) =>
            x + corner.x > left && x + corner.x < right && y + corner.y > top && y + corner.y < bottom,
        );
      });
      return touched.length === 2 ? [] : touched.map(({ textContent }) => textContent);
    });
  });
  expect(crossed).toEqual([]);
});

test("files opened one at a time add up, in any tab, and none is passed over in silence", async ({
  page,
  context,
}) => {
  await context.addInitScript(() => {
    if (self.StorageManager)
      StorageManager.prototype.persist = async () => Boolean(sessionStorage.setItem("asked", "yes"));
  });
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto("./adventure.html");
  const chooser = page.getByLabel("Open your files");
  await chooser.setInputFiles(rope);
  await expect(page.getByRole("status")).toContainText("CaveItems.txt is waiting");
  await chooser.setInputFiles([cave("Pitt"), file("MySynonyms.txt", "U=UP")]);
  await expect(page.locator(".findings")).toContainText("'Pitt'");
  await expect(page.getByRole("status")).toContainText("MySynonyms.txt is waiting");
  expect(await page.evaluate(() => sessionStorage.getItem("asked"))).toBe("yes");

  await other.getByLabel("Open your files").setInputFiles(file("CaveSynonyms.txt", "D=DOWN"));
  await expect(other.getByRole("heading", { name: "Cave" })).toBeVisible();
  await chooser.setInputFiles(cave("Pit"));
  await type(page, "d");
  await expect(here(page)).toHaveText("Pit");
});

test("an edit that replays a game is announced, and an adventure can be removed", async ({ page }) => {
  await page.goto("./adventure.html");
  const chooser = page.getByLabel("Open your files");
  await chooser.setInputFiles([cave("Pit"), rope]);
  await expect(here(page)).toHaveText("Attic");
  await type(page, "down", "up", "look");
  await chooser.setInputFiles([cave("Pit"), rope]);
  await expect(page.getByRole("status")).toContainText("Opened");
  await expect(page.getByRole("alert")).toBeHidden();

  await chooser.setInputFiles([cave("EXIT"), rope]);
  await expect(page.getByRole("alert")).toContainText("have changed");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("have changed");
  await expect(page.getByRole("heading", { name: "The end" })).toBeVisible();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("heading", { name: "The end" })).toBeHidden();
  await expect(page.getByRole("alert")).toBeHidden();
  await type(page, "look");

  await page.getByRole("button", { name: "Remove" }).click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("heading", { name: "The Long Ebb" })).toBeVisible();
  await page.reload();
  await expect(here(page)).toHaveText("On the causeway");
  await expect(page.getByRole("combobox")).toBeHidden();
  await chooser.setInputFiles([cave("Pit"), rope]);
  await expect(here(page)).toHaveText("Attic");
  await expect(page.locator(".command")).toHaveCount(0);
});

test("what the first release stored opens, and takes a mended file", async ({ page }) => {
  await page.goto("./index.html");
  const stored = ({ name, buffer }: ReturnType<typeof file>) => ({ name, content: String(buffer) });
  const book = {
    id: "own/CaveRooms.txt",
    title: "Cave",
    files: { rooms: stored(cave("Pit")), items: stored(rope) },
  };
  await page.evaluate(async (kept) => {
    const opening = indexedDB.open("amulets-adventures", 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("books", { keyPath: "id" }).put(kept);
      opening.result.createObjectStore("saves").put({ revision: 1, commands: ["down"] }, kept.id);
      opening.result.createObjectStore("settings").put(kept.id, "lastBook");
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, book);
  await page.goto("./adventure.html");
  await expect(here(page)).toHaveText("Pit");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.getByLabel("Open your files").setInputFiles(cave("Attic"));
  await expect(page.getByRole("alert")).toContainText("have changed");
  await expect(page.locator(".carried")).toContainText("ROPE");
});
