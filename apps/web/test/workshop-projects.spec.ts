import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeZip } from "@amulets/content/zip";
import { mergeTests, type Page } from "@playwright/test";
import { PNG, smallGame } from "../../../packages/workshop/src/small-game.test-support.js";
import { expect, expectAccessible } from "./support/fixture.js";
import { test as hostTest } from "./support/plain-host.js";
import {
  button,
  editorOf,
  expectSameFigures,
  expectText,
  openFile,
  save,
  test,
  typeOver,
  write,
} from "./support/workshop.js";

const MONSTERS = smallGame.files["monsters.txt"]!;
const NEWT = "[monster]\nid = newt\nhp = 20\n";

async function choose(page: Page, start: RegExp) {
  await button(page, /^Projects:/).click();
  await button(page, start).click();
}

async function compare(page: Page) {
  await page.getByRole("tab", { name: "Measure" }).click();
  await typeOver(page.getByLabel("Seeds", { exact: true }), "2");
  await button(page, "Compare").click();
  const { base, candidate } = await expectSameFigures(page);
  expect(candidate.rulesHash).not.toBe(base.rulesHash);
}

test("the command for a copied game gives the same figures, and so it does once reopened", async ({
  page,
  workshop: _,
}) => {
  await choose(page, /^Edit the whole game/);
  await write(page, MONSTERS.replace("hp = 4", "hp = 30"));
  await compare(page);

  await openFile(page, "reopened.zip", readFileSync(await save(page, "Download")));
  await expect(page.getByText("Opened reopened as a whole game.")).toBeVisible();
  await write(page, MONSTERS.replace("hp = 4", "hp = 40"));
  await compare(page);
  await write(page, MONSTERS);
  await expect(page.getByText("Compare again for the command")).toBeVisible();
});

test("a mod over one's own game is measured against that game as it was, until it takes another base", async ({
  page,
  workshop: _,
}) => {
  await openFile(
    page,
    "warren.zip",
    writeZip({ ...smallGame.files, "monsters.txt": MONSTERS.replace("hp = 3", "hp = 7") }),
  );
  await expect(page.getByText("Opened warren")).toBeVisible();
  await choose(page, /^New mod over warren/);
  await write(page, NEWT);
  await choose(page, /^warren a whole game/);
  await write(page, MONSTERS.replace("hp = 3", "hp = 11"));
  await choose(page, /^my-mod a mod over warren/);
  await compare(page);

  await button(page, /^Projects:/).click();
  await page.getByLabel("Its base").selectOption("warren, as it is now");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "The game").click();
  await expect(editorOf(page)).toContainText("hp = 11");
});

test("pictures are listed, replaced and deleted, and a huge zip is refused", async ({
  page,
  workshop: _,
}) => {
  const file = (name: string, bytes: Uint8Array | string) => ({
    name,
    mimeType: "image/png",
    buffer: Buffer.from(bytes),
  });
  await openFile(page, "notes.png", Buffer.from("hello"));
  await expect(page.getByRole("alert")).toContainText("notes.png isn't a PNG");
  await button(page, "Pictures and sounds").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Add some").setInputFiles([file("newt.png", "GIF89a"), file("vole.png", PNG)]);
  await expect(dialog.getByRole("listitem")).toHaveText([/^newt.png not used/, /^vole.png not used/]);
  await dialog.getByLabel("Replace newt.png").setInputFiles(file("notes.png", "hello"));
  await expect(dialog.getByRole("alert")).toContainText("Couldn't replace newt.png");
  await dialog.getByLabel("Replace newt.png").setInputFiles(file("redrawn.png", PNG));
  await expect(dialog.locator("img").first()).toHaveJSProperty("naturalWidth", 1);
  await expectAccessible(page);
  await button(page, "Delete vole.png").click();
  await button(page, "Delete it for good").click();
  await expect(dialog.getByRole("listitem")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toBeVisible();
  await page.keyboard.press("Escape");

  test.skip(
    test.info().project.use.browserName === "webkit",
    "This browser's driver can't hand over a path.",
  );
  // It is sparse, so it takes no room.
  const huge = test.info().outputPath("huge.zip");
  writeFileSync(huge, "PK");
  truncateSync(huge, 3 * 2 ** 30);
  await button(page, "Open").click();
  await page.getByLabel("Files or a zip").setInputFiles(huge);
  await expect(page.getByRole("alert")).toContainText("over the limit of 256 MiB");
  rmSync(huge);
});

test("a site serves a picture whose name macOS has decomposed", async ({ page, serveSite, game }) => {
  writeFileSync(join(game, "tiles.txt"), "[tile]\nid = newt\nimage = épée.png\n".normalize("NFC"));
  writeFileSync(join(game, "épée.png".normalize("NFD")), PNG);
  await page.goto(`${await serveSite("--data", game)}workshop.html`);
  await choose(page, /^Edit the whole game/);
  await button(page, "Pictures and sounds 1").click();
  await expect(page.getByRole("dialog").locator("img")).toHaveJSProperty("naturalWidth", 1);
});

test("two tabs undo only their own typing, and one is told of what the other deletes", async ({
  page,
  context,
  workshop,
}) => {
  await write(page, NEWT);
  await expect(page.getByText("Saved in this browser")).toBeVisible();
  await page.reload();
  const other = await context.newPage();
  await other.goto(workshop);
  await editorOf(page).press("ControlOrMeta+Home");
  await page.keyboard.insertText("# mine\n");
  await expectText(other, `# mine\n${NEWT}`);
  await editorOf(other).press("ControlOrMeta+End");
  await other.keyboard.insertText("# theirs\n");
  await expectText(page, `# mine\n${NEWT}# theirs\n`);
  await editorOf(page).press("ControlOrMeta+z");
  await editorOf(page).press("ControlOrMeta+z");
  await expectText(other, `${NEWT}# theirs\n`);

  await button(other, /^Projects:/).click();
  await button(other, "Delete my-mod").click();
  await button(other, "Delete it for good").click();
  await expect(page.getByRole("alert")).toContainText("my-mod was deleted in another tab");
  await expect(page.getByText("Not saved")).toBeVisible();
  await button(page, "Keep it").click();
  await expect(button(other, "my-mod a mod")).toBeVisible();
});

const testOnAHost = mergeTests(test, hostTest);

testOnAHost(
  "the first release's projects are carried over, and outlive a move to another path",
  async ({ page, context, host, game }) => {
    const site = host.upload("42", "--data", game);
    await page.route("**/blank", (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await page.goto(`${site}blank`);
    await page.evaluate(async (text) => {
      const name = "amulets-workshop /html/41/ burrow";
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => {
        const store = opening.result.createObjectStore("projects", { keyPath: "id" });
        for (const id of ["first", "last"]) {
          const project = { id, name: id, kind: "mod", files: { "monsters.txt": text }, assets: {} };
          store.put({ formatVersion: 1, id, revision: "1", project });
        }
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      localStorage.setItem(`${name} last`, "last");
    }, NEWT);
    await context.addInitScript(() => {
      if (self.StorageManager)
        StorageManager.prototype.persist = async () => !sessionStorage.setItem("asked to persist", "yes");
    });

    await page.goto(`${site}workshop.html`);
    await expect(button(page, /^Projects: last/)).toBeVisible();
    await expectText(page, NEWT);
    await write(page, "# later\n");
    await expect.poll(() => page.evaluate(() => sessionStorage.getItem("asked to persist"))).toBe("yes");

    await page.goto(`${host.upload("43", "--data", game)}workshop.html`);
    await expectText(page, "# later\n");
  },
);
