import { execFileSync } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { record } from "@amulets/testing/files";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectInstallable } from "./support/fixture.js";
import { expectStored, test } from "./support/plain-host.js";
import { button, download, expectTurn, findStandoff, heading, openFile, press } from "./support/playing.js";
import { AMULETS, serveBy } from "./support/serve.js";
import { SMALL_GAME, writeFolder } from "./support/small-game.js";

test.use({ reducedMotion: "reduce" });

const standoff = `?seed=${findStandoff().seed}&class=ranger`;
const inSight = (page: Page) => page.getByRole("region", { name: "In sight" });
const square = (color: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8H0z" fill="${color}"/></svg>`;

function edit(folder: string, file: string, from: string, to: string) {
  writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
}

test("dev brings each saved file to the run in progress, which outlasts any mistake", async ({ page }) => {
  const game = writeFolder("small", { ...SMALL_GAME, "me.svg": square("#f0f") });
  const server = await serveBy([AMULETS, "dev", "--port", "0"], game);
  const notice = page.getByRole("complementary", { name: "Your last change" });
  try {
    await page.goto(server.url + standoff);
    await expectTurn(page, 0);
    await press(page, ".");
    await expectTurn(page, 1);
    const loadedAt = await page.evaluate(() => performance.timeOrigin);

    edit(game, "monsters.txt", "name = newt", "name = eft");
    await expect(inSight(page)).toContainText("eft");
    await expectTurn(page, 1);

    edit(game, "monsters.txt", "hp = 6", "hp = <b>six</b>");
    await expect(notice).toContainText(/The content has a mistake.*monsters\.txt:\d+: .*<b>six/s);
    await expectAccessible(page);
    await press(page, ".");
    await expectTurn(page, 2);
    edit(game, "monsters.txt", "<b>six</b>", "6");
    await expect(notice).toHaveCount(0);

    writeFileSync(join(game, "tiles.txt"), record("tile", { id: "ranger", image: "me.svg" }));
    const shown = () =>
      page.locator("img").evaluate(async (image: HTMLImageElement) => (await fetch(image.src)).text());
    await expect.poll(shown).toContain("#f0f");
    const address = await page.locator("img").getAttribute("src");
    writeFileSync(join(game, "me.svg"), square("#0ff"));
    await expect(page.locator("img")).not.toHaveAttribute("src", address!);
    expect(await shown()).toContain("#0ff");

    edit(game, "monsters.txt", "id = newt", "id = toad");
    await expect(notice).toContainText(/The run can't take this change.*newt/s);
    await expectTurn(page, 2);
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
    await button(page, "Leave the run").click();
    await expect(button(page, "New game")).toBeVisible();
    await expect(notice).toHaveCount(0);
  } finally {
    await page.goto("about:blank");
    await server.stop();
  }
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a published update keeps its players' saves, whatever it is renamed or moved to", async ({
    page,
    host,
  }) => {
    const amulets = (cwd: string, ...args: string[]) =>
      execFileSync(process.execPath, [AMULETS, ...args], { cwd, stdio: "pipe" });
    const top = test.info().outputPath();
    amulets(top, "init", "first", "--from", writeFolder("small", SMALL_GAME));
    amulets(join(top, "first"), "publish", "--out", "../site");
    const address = host.offer("100", join(top, "site"));
    await page.goto(address + standoff);
    await expectTurn(page, 0);
    await press(page, ".", "Escape");
    const save = await download(page, "Export the save");
    await press(page, "q");
    await expectStored(page, "content/play.json", "First");
    await expectInstallable(page);

    const game = join(top, "second");
    renameSync(join(top, "first"), game);
    edit(game, "game.txt", "First", "Second");
    edit(game, "monsters.txt", "hp = 6", "hp = 7");
    const mod = writeFolder("efts", { "monsters.txt": record("monster", { id: "newt", name: "eft" }) });
    amulets(game, "publish", "--out", "../site", "--mod", mod);
    await page.reload();
    await expect(heading(page, "Second")).toBeVisible();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expectStored(page, "content/play.json", "Second");

    host.failure = "silence";
    await page.reload();
    await button(page, "Continue").click();
    await expect(inSight(page)).toContainText("eft");
    await press(page, ".", "Escape", "q");
    await expect(button(page, "Continue")).toContainText("turn 2");

    host.failure = undefined;
    await page.goto(host.offer("101", join(top, "site")));
    await expect(button(page, "Continue")).toContainText("turn 2");
    await openFile(page, save);
    await expect(page.getByText("You have a run in progress")).toBeVisible();
  });
});
