import { expect } from "./support/fixture.js";
import { expectStored, test } from "./support/plain-host.js";
import { button, expectTurn, heading, press } from "./support/playing.js";
import { saveAfter } from "./support/saves.js";
import { SMALL_GAME, smallData, writeFolder } from "./support/small-game.js";

test.use({ reducedMotion: "reduce" });

const small = (name = "small") => ["--data", writeFolder(name, SMALL_GAME)];

test("a save from the first release follows its game to each new upload, and no other game", async ({
  page,
  host,
}) => {
  const other = host.upload("7", ...small("other"));
  await page.goto(other);
  await page.evaluate(
    async (save) => {
      const request = indexedDB.open("amulets /100/", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files").put(save, "small/save.json");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      request.result.close();
    },
    await saveAfter(smallData, { seed: 3, classId: "ranger" }, [{ type: "wait" }]),
  );

  await page.goto(host.upload("101", ...small()));
  await expect(button(page, "Continue")).toContainText("turn 1");
  await press(page, "c", ".", "Escape", "q");
  await expect(button(page, "Continue")).toContainText("turn 2");
  await page.goto(host.upload("102", ...small()));
  await expect(button(page, "Continue")).toContainText("turn 2");

  await page.goto(other);
  await expect(button(page, "New game")).toBeVisible();
  await expect(button(page, "Continue")).toHaveCount(0);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("every page works offline after any first page or an update, and when the host fails", async ({
    page,
    host,
    problems,
  }) => {
    const address = host.upload("pond", ...small(), "--title", "First");
    const expectWorkshop = async (path: string) => {
      await page.goto(address + path);
      await expect(page.locator(".cm-editor")).toBeVisible();
    };
    await expectWorkshop("workshop.html");
    await expectStored(page, "content/game.json", "First");
    host.failure = "silence";
    await expectWorkshop("workshop.html");

    host.failure = undefined;
    host.upload("pond", ...small(), "--title", "Second");
    await page.goto(address);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expectStored(page, "content/game.json", "Second");
    host.failure = "silence";
    await expectWorkshop("workshop");

    for (const status of [502, 404]) {
      host.failure = status;
      await page.goto(address);
      await expect(heading(page, "Second")).toBeVisible();
    }
    await press(page, "n", "1");
    await expectTurn(page, 0);
    // The browser's own look for a newer worker.
    problems.splice(0, Infinity, ...problems.filter((text) => !text.includes("when fetching the script")));
  });
});
