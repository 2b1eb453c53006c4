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
  await expect(here(page)).toHaveText("On the causeway");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(here(page)).toHaveText("In the boat shed");

  await type(page, "w", "w", "dance");
  await expect(page.getByRole("heading", { name: "The end" })).toBeVisible();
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
  await expect(page.getByRole("status")).toContainText("None of those is a rooms file");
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
